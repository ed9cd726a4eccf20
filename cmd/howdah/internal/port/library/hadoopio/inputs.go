package hadoopio

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// inputs returns the rows of the streams and readers of java.io and of Hadoop.
func inputs() []class {
	const input, reader = "*stream.Input", "*stream.Reader"
	in := func(name string, rows ...method) class {
		return class{Java: name, Go: input, Kind: library.Pointer, Methods: rows}
	}
	dataIn := func(name string, rows ...method) class {
		row := in(name, rows...)
		row.Upcasts = map[string]string{"java.io.DataInput": "$this.DataInput()"}
		return row
	}
	// Inputs and Readers have buffers already.
	same := func(java string) method { return method{Java: java, Go: "$1", Pure: true, Aliases: arg1} }
	closer := func(name string) class {
		return class{
			Java: name, Go: "io.Closer", Kind: library.Interface, Extensible: true,
			Methods:   calling([]method{acting("close()", "$this.Close()", ioFailure)}),
			Overrides: []override{{Java: "close()", Name: "Close", Error: true}},
		}
	}
	return []class{
		closer("java.io.Closeable"),
		closer("java.lang.AutoCloseable"),
		{Java: "java.io.Serializable", Go: "any", Kind: library.Interface, Extensible: true},
		in("java.io.InputStream",
			acting("read()", "$this.Next()", ioFailure),
			filling(acting("read(byte[])", "$this.Fill($1)", ioFailure)),
			filling(ranged(acting("read(byte[],int,int)", "$this.Fill(stream.Range($1, $2, $3))", ioFailure))),
			acting("readAllBytes()", "io.ReadAll($this)", ioFailure),
			acting("skip(long)", "$this.Skip($1)", ioFailure),
			acting("available()", "$this.Available()", ioFailure),
			acting("close()", "$this.Close()", ioFailure),
		),
		in("java.io.FileInputStream", opening("new(String)", "stream.NewFile($1).Open()", ""), opening("new(File)", "$1.Open()", "")),
		in("java.io.BufferedInputStream", same("new(InputStream)"), same("new(InputStream,int)")),
		in("java.io.ByteArrayInputStream",
			wrapping("new(byte[])", "stream.NewByteArrayInput($1)"),
			wrapping("new(byte[],int,int)", "stream.NewByteArrayInput($1[$2:min(${2:int}+${3:int}, len($1))])"),
		),
		in("java.util.zip.GZIPInputStream", overloads(method{
			Java: "new(InputStream)", Go: "stream.NewGzipInput($1)", Throws: readFailure, Fresh: true, Changes: arg1 | outside, Keeps: arg1,
		}, "new(InputStream,int)")...),
		in("java.util.zip.InflaterInputStream", wrapping("new(InputStream)", "stream.NewInflaterInput($1)")),
		dataIn("java.io.DataInputStream",
			same("new(InputStream)"),
			method{Java: "skipBytes(int)", Go: "$this.Skip(int64($1))", Then: "int32($value)", Throws: ioFailure, Changes: this | outside},
		),
		dataIn(fsPackage+"FSDataInputStream",
			acting("seek(long)", "$this.SeekTo($1)", readFailure),
			pure("getPos()", "$this.Position()"),
		),
		dataIn(ioPackage+"DataInputBuffer",
			fresh("new()", "stream.NewByteArrayInput(nil)"),
			ranged(method{Java: "reset(byte[],int)", Go: "$this.Reset(stream.Range($1, 0, $2), 0)", Changes: this, Keeps: arg1}),
			ranged(method{Java: "reset(byte[],int,int)", Go: "$this.Reset(stream.Range($1, 0, $2 + $3), $2)", Changes: this, Keeps: arg1}),
			pure("getPosition()", "int32($this.Position())"),
		),
		in(ioPackage + "compress.CompressionInputStream"),

		{Java: "java.io.Reader", Go: reader, Kind: library.Pointer, Methods: []method{
			acting("read()", "$this.Next()", ioFailure),
			filling(acting("read(char[])", "$this.Fill($1)", ioFailure)),
			acting("ready()", "$this.Ready()", ioFailure),
			acting("close()", "$this.Close()", ioFailure),
		}},
		{Java: "java.io.BufferedReader", Go: reader, Kind: library.Pointer, Methods: []method{
			same("new(Reader)"),
			same("new(Reader,int)"),
			giving(library.CommaOK, acting("readLine()", "$this.ReadLine()", ioFailure)),
		}},
		{Java: "java.io.InputStreamReader", Go: reader, Kind: library.Pointer, Methods: inCharsets("InputStream", "stream.NewReader")},
		{Java: "java.io.StringReader", Go: reader, Kind: library.Pointer, Methods: []method{fresh("new(String)", "stream.NewStringReader($1)")}},
		{Java: "java.io.FileReader", Go: reader, Kind: library.Pointer, Methods: []method{
			opening("new(String)", "stream.NewFile($1).Open()", "stream.NewReader($value, lang.UTF8)"),
			opening("new(File)", "$1.Open()", "stream.NewReader($value, lang.UTF8)"),
			opening("new(String,Charset)", "stream.NewFile($1).Open()", "stream.NewReader($value, $2)"),
			opening("new(File,Charset)", "$1.Open()", "stream.NewReader($value, $2)"),
		}},
		scanner(),
	}
}

func scanner() class {
	const closed, missing = "IllegalStateException", "NoSuchElementException,InputMismatchException"
	asking := func(java, template, throws string) method {
		return method{Java: java, Go: template, Throws: throws, Panics: closed, Changes: this | outside}
	}
	nextInt := asking("nextInt()", "$this.NextInteger(32)", missing)
	nextInt.Then = "int32($value)"
	return class{Java: "java.util.Scanner", Go: "*stream.Scanner", Kind: library.Pointer, Methods: []method{
		fresh("new(String)", "stream.NewStringScanner($1)"),
		wrapping("new(InputStream)", "stream.NewScanner($1)"),
		opening("new(File)", "$1.Open()", "stream.NewScanner($value)"),
		asking("hasNextLine()", "$this.HasNextLine()", ""),
		asking("hasNext()", "$this.HasNext()", ""),
		asking("hasNextInt()", "$this.HasNextInteger(32)", ""),
		asking("hasNextLong()", "$this.HasNextInteger(64)", ""),
		asking("hasNextDouble()", "$this.HasNextDouble()", ""),
		asking("nextLine()", "$this.NextLine()", missing),
		asking("next()", "$this.Next()", missing),
		nextInt,
		asking("nextLong()", "$this.NextInteger(64)", missing),
		asking("nextDouble()", "$this.NextDouble()", missing),
		acting("close()", "stream.CloseQuietly($this)", ""),
	}}
}

// opening returns the row of a constructor that opens a file.
func opening(java, template, then string) method {
	return method{Java: java, Go: template, Then: then, Throws: "FileNotFoundException", Fresh: true, Changes: outside}
}

// wrapping returns the row of a constructor that keeps its first argument, to which its object passes on what it is asked.
func wrapping(java, template string) method {
	return method{Java: java, Go: template, Pure: true, Keeps: arg1, Aliases: arg1}
}

// inCharsets returns the constructors of InputStreamReader or OutputStreamWriter.
func inCharsets(stream, construct string) []method {
	byName := choosing(wrapping("new("+stream+",String)", ""), func(call library.Call) (string, error) {
		if name, _ := tree.ConstantText(call.Args()[1]); slices.Contains([]string{"UTF-8", "UTF8"}, strings.ToUpper(name)) {
			return construct + "($1, lang.UTF8)", nil
		}
		return construct + "($1, charset.ForName($2))", nil
	})
	return []method{
		wrapping("new("+stream+")", construct+"($1, lang.UTF8)"),
		wrapping("new("+stream+",Charset)", construct+"($1, $2)"),
		byName,
	}
}
