package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// utilities returns the rows of Hadoop's static helpers, and of checksums.
func utilities() []class {
	copyBytes := func(java, closes string) method {
		return method{Java: java, Go: "hadoop.CopyBytes($1, $2, " + closes + ")", Throws: ioFailure, Changes: arg1 | arg2 | outside}
	}
	closing := func(java, streams string) method {
		return method{Java: java, Go: "stream.CloseQuietly(" + streams + ")", Changes: library.Args | outside, Calls: library.Args}
	}
	newChecksum := []method{fresh("new()", "new(stream.CRC32)")}
	return []class{
		{Java: ioPackage + "IOUtils", Methods: []method{
			copyBytes("copyBytes(InputStream,OutputStream,int)", "false"),
			copyBytes("copyBytes(InputStream,OutputStream,int,boolean)", "$4"),
			copyBytes("copyBytes(InputStream,OutputStream,Configuration)", "true"),
			copyBytes("copyBytes(InputStream,OutputStream,Configuration,boolean)", "$4"),
			ranged(method{
				Java: "readFully(InputStream,byte[],int,int)", Go: "hadoop.ReadFully($1, stream.Range($2, $3, $4))",
				Throws: ioFailure, Changes: arg1 | arg2 | outside,
			}),
			closing("closeStream(Closeable)", "${1:nullable}"),
			closing("closeStreams(Closeable[])", "${1...:nullable}"),
			closing("cleanupWithLogger(Logger,Closeable[])", "${2...:nullable}"),
		}},
		{Java: utilPackage + "LineReader", Go: "*hadoop.LineReader", Kind: library.Pointer, Methods: slices.Concat(
			overloads(method{Java: "new(InputStream)", Go: "hadoop.NewLineReader($1)", Fresh: true, Keeps: arg1},
				"new(InputStream,int)", "new(InputStream,Configuration)"),
			[]method{
				filling(acting("readLine(Text)", "$this.ReadLine($1, math.MaxInt32, math.MaxInt32)", ioFailure)),
				filling(acting("readLine(Text,int)", "$this.ReadLine($1, $2, math.MaxInt32)", ioFailure)),
				filling(acting("readLine(Text,int,int)", "$this.ReadLine($1, $2, $3)", ioFailure)),
				acting("close()", "$this.Close()", ioFailure),
			},
		)},
		{Java: utilPackage + "StringUtils", Methods: []method{
			pure("arrayToString(String[])", `strings.Join($1, ",")`),
			pure("join(CharSequence,String[])", "strings.Join($2, ${1:text})"),
			pure("join(char,String[])", "strings.Join($2, ${1:text})"),
			pure("byteToHexString(byte[])", "hex.EncodeToString($1)"),
			pure("toLowerCase(String)", "java.ToLowerCase($1)"),
			pure("toUpperCase(String)", "java.ToUpperCase($1)"),
			fresh("split(String,char)", "hadoop.Split($1, ${2:text})"),
			{Java: "stringifyException(Throwable)", Pure: true, Func: stringifyException},
		}},
		{Java: utilPackage + "ReflectionUtils", Methods: []method{
			{
				Java: "newInstance(Class,Configuration)", Go: "driver.NewInstance($ctx, $1, ${2:nullable})", Then: "driver.As[$R]($value)",
				Throws: "RuntimeException", Changes: arg2 | outside, Keeps: arg2, Calls: arg1,
			},
			{
				Java: "copy(Configuration,Object,Object)", Go: "hadoop.Copy($2, $3)",
				Throws: ioFailure, Changes: arg3, Aliases: arg3, Calls: arg2 | arg3,
			},
		}},
		{Java: utilPackage + "PriorityQueue", Extensible: true, Embed: "hadoop.PriorityQueue",
			Methods: []method{
				pure("super()", ""),
				{Java: "initialize(int)", Go: "$this.PriorityQueue.Initialize(${1:int}, $this.LessThan)", Changes: this},
				{Java: "super.initialize(int)", Go: "$this.PriorityQueue.Initialize(${1:int}, $this.LessThan)", Changes: this},
				{Java: "put(Object)", Go: "$this.PriorityQueue.Put(${1:any})", Panics: outOfBounds, Changes: this, Keeps: arg1, Calls: this},
				final(method{Java: "insert(Object)", Go: "$this.PriorityQueue.Insert(${1:any})", Changes: this, Keeps: arg1, Calls: this}),
				{Java: "top()", Go: "lang.Cast[$R]($this.PriorityQueue.Top())", Result: library.MayBeNil, Pure: true, Aliases: this},
				{Java: "pop()", Go: "lang.Cast[$R]($this.PriorityQueue.Pop())", Result: library.MayBeNil, Changes: this, Aliases: this, Calls: this},
				giving(library.Int, pure("size()", "$this.PriorityQueue.Size()")),
			},
			Overrides: []override{{Java: "lessThan(Object,Object)", Name: "LessThan"}},
		},
		{Java: utilPackage + "ExitUtil", Methods: []method{{Java: "terminate(int)", Go: "hadoop.Exit(${1:int})", Changes: outside}}},
		{Java: utilPackage + "Time", Methods: []method{
			{Java: "now()", Go: "time.Now().UnixMilli()", Changes: outside},
			{Java: "monotonicNow()", Go: "time.Now().UnixMilli()", Changes: outside},
		}},
		{Java: utilPackage + "PureJavaCrc32", Go: "*stream.CRC32", Kind: library.Pointer, Methods: newChecksum},
		{Java: "java.util.zip.CRC32", Go: "*stream.CRC32", Kind: library.Pointer, Methods: newChecksum},
		{Java: "java.util.zip.Checksum", Go: "*stream.CRC32", Kind: library.Pointer, Methods: []method{
			changing("reset()", "*$this = 0"),
			changing("update(byte[])", "$this.Update($1)"),
			ranged(changing("update(byte[],int,int)", "$this.Update(stream.Range($1, $2, $3))")),
			pure("getValue()", "int64(*$this)"),
		}},
	}
}

// stringifyException has no stack trace to give, so its text may only go to the console, a log or another exception.
func stringifyException(call library.Call) (method, error) {
	user := parentOf(call.Node(), call.Member())
	for {
		if _, concatenates := user.(*tree.Binary); !concatenates {
			break
		}
		user = parentOf(user, call.Member())
	}
	if !isForPeople(user) {
		return method{}, hole(call, "a stack trace as data", "Go has no stack trace of Java's. Use the error's text.")
	}
	return method{Go: `lang.LogDescribe($1) + "\n"`}, nil
}

func isForPeople(n tree.Node) bool {
	switch n := n.(type) {
	case *tree.New:
		return n.Type().Extends("java.lang.Throwable")
	case *tree.Call:
		field, isField := n.X.(*tree.Field)
		return isField && field.Var.Class.Name == "java.lang.System" || slices.Contains([]string{"Log", "Logger", "Category"}, n.Method.Class.Simple)
	}
	return false
}
