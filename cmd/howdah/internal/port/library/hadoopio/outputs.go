package hadoopio

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/jdk"
)

// outputs returns the rows of the output streams and writers of java.io and of Hadoop.
func outputs() []class {
	const (
		buffered = "stream.NewBuffered($1, stream.DefaultBufferSize)"
		writer   = "stream.NewWriter($value, lang.UTF8)"
	)
	out := func(name string, rows ...method) class {
		return class{Java: name, Go: "*stream.Output", Kind: library.Pointer, Methods: rows}
	}
	dataOut := func(name string, rows ...method) class {
		row := out(name, rows...)
		row.Upcasts = map[string]string{"java.io.DataOutput": "$this.DataOutput()"}
		return row
	}
	flush, closing := acting("flush()", "$this.Flush()", ioFailure), acting("close()", "$this.Close()", ioFailure)
	finish := acting("finish()", "$this.Finish()", ioFailure)
	inMemory, reset := fresh("new()", "stream.NewByteArrayOutput()"), changing("reset()", "$this.Reset()")
	return []class{
		{Java: "java.lang.System", Fields: []library.Field{
			{Java: "in", Go: "stream.Stdin"}, {Java: "out", Go: "stream.Stdout"}, {Java: "err", Go: "stream.Stderr"},
		}},
		out("java.io.OutputStream", flush, closing,
			acting("write(int)", "$this.WriteSignedByte(int8($1))", ioFailure),
			acting("write(byte[])", "$this.WriteBytes($1)", ioFailure),
			ranged(acting("write(byte[],int,int)", "$this.WriteBytes(stream.Range($1, $2, $3))", ioFailure)),
		),
		out("java.io.FileOutputStream", creating("")...),
		out("java.io.BufferedOutputStream", wrapping("new(OutputStream)", buffered), wrapping("new(OutputStream,int)", "stream.NewBuffered($1, $2)")),
		out("java.util.zip.GZIPOutputStream", finish, wrapping("new(OutputStream)", "stream.NewGzipOutput($1)")),
		out(ioPackage+"compress.CompressionOutputStream", finish),
		out("java.io.ByteArrayOutputStream", inMemory, reset,
			fresh("new(int)", inMemory.Go),
			fresh("toByteArray()", "slices.Clone($this.Bytes())"),
			giving(library.Int, pure("size()", "len($this.Bytes())")),
			pure("toString()", "java.ToString($this.Bytes())"),
			pure("toString(Charset)", "$1.Decode($this.Bytes())"),
		),
		dataOut("java.io.DataOutputStream",
			wrapping("new(OutputStream)", "stream.NewBuffered($1, 0)"),
			pure("size()", "int32(min($this.Size(), math.MaxInt32))"),
		),
		dataOut(fsPackage+"FSDataOutputStream",
			pure("getPos()", "$this.Size()"),
			acting("hflush()", flush.Go, ioFailure),
			acting("hsync()", flush.Go, ioFailure),
		),
		dataOut(ioPackage+"DataOutputBuffer", inMemory, giving(library.Receiver, reset),
			fresh("new(int)", inMemory.Go),
			padded("getData()", "$this.Bytes()", "Arrays.copyOf"),
			giving(library.Int, pure("getLength()", "len($this.Bytes())")),
		),
		out("java.io.PrintStream", append(printing(),
			wrapping("new(OutputStream)", "stream.NewPrinter($1, false)"),
			opening("new(String)", "stream.NewFile($1).Create(false)", "stream.NewPrinter($value, false)"),
			opening("new(File)", "$1.Create(false)", "stream.NewPrinter($value, false)"),
		)...),

		out("java.io.Writer", flush, closing,
			acting("write(String)", "$this.WriteText($1)", ioFailure),
			acting("write(int)", "$this.WriteChar(uint16($1))", ioFailure),
			giving(library.Receiver, acting("append(CharSequence)", "$this.WriteText(${1:text})", ioFailure)),
			giving(library.Receiver, acting("append(char)", "$this.WriteChar($1)", ioFailure)),
		),
		out("java.io.OutputStreamWriter", inCharsets("OutputStream", "stream.NewWriter")...),
		out("java.io.FileWriter", creating(writer)...),
		out("java.io.StringWriter", inMemory, pure("toString()", "string($this.Bytes())")),
		out("java.io.BufferedWriter",
			wrapping("new(Writer)", buffered),
			wrapping("new(Writer,int)", "stream.NewBuffered($1, $2)"),
			acting("newLine()", `$this.WriteText("\n")`, ioFailure),
		),
		out("java.io.PrintWriter", append(printing(),
			wrapping("new(Writer)", "stream.NewPrinter($1, false)"),
			wrapping("new(Writer,boolean)", "stream.NewPrinter($1, $2)"),
			wrapping("new(OutputStream)", "stream.NewPrinter(stream.NewWriter($1, lang.UTF8), false)"),
			wrapping("new(OutputStream,boolean)", "stream.NewPrinter(stream.NewWriter($1, lang.UTF8), $2)"),
			opening("new(String)", "stream.NewFile($1).Create(false)", "stream.NewPrinter("+writer+", false)"),
			opening("new(File)", "$1.Create(false)", "stream.NewPrinter("+writer+", false)"),
			acting("write(String)", "$this.Print($1)", ""),
		)...),
	}
}

// creating returns the constructors of FileOutputStream or FileWriter.
func creating(then string) []method {
	return []method{
		opening("new(String)", "stream.NewFile($1).Create(false)", then),
		opening("new(String,boolean)", "stream.NewFile($1).Create($2)", then),
		opening("new(File)", "$1.Create(false)", then),
		opening("new(File,boolean)", "$1.Create($2)", then),
	}
}

// printing returns the rows that PrintStream and PrintWriter have in common. Their objects are not said to
// change, since tasks may share System.out.
func printing() []method {
	printer := func(java, template string) method {
		return method{Java: java, Go: template, Changes: outside, Calls: library.Args}
	}
	printf := printer("printf(String,Object[])", "")
	printf.Result, printf.Panics = library.Receiver, "IllegalFormatException"
	printf = choosing(printf, func(call library.Call) (string, error) {
		text, err := jdk.Formatted(call, 0)
		return "$this.PrintFormatted(" + text + ")", err
	})
	return append(overloads(printf, "format(String,Object[])"),
		printer("print(*)", "$this.Print(${1:text})"),
		printer("println(*)", "$this.Println(${1:text})"),
		printer("println()", `$this.Println("")`),
		giving(library.Receiver, printer("append(CharSequence)", "$this.Print(${1:text})")),
		giving(library.Receiver, printer("append(char)", "$this.Print(${1:text})")),
		printer("checkError()", "$this.CheckError()"),
		printer("flush()", "_ = $this.Flush()"),
		printer("close()", "_ = $this.Close()"),
	)
}
