package avro

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

const (
	file      = root + "file."
	ioFailure = "IOException"
)

var closing = method{Java: "close()", Go: "$this.Close()", Throws: ioFailure, Changes: this | outside}

func files() []class { return slices.Concat(readers(), writers()) }

func readers() []class {
	opening := func(java, template string) method {
		return method{Java: java, Go: template, Throws: ioFailure, Fresh: true, Changes: arg1 | arg2 | outside, Keeps: arg1}
	}
	reading := []method{
		closing,
		pure("getSchema()", "$this.Schema()"),
		giving(library.CommaOK, pure("getMetaString(String)", "$this.MetaString($1)")),
		{Java: "hasNext()", Go: "$this.HasNext()", Changes: this | outside},
		{Java: "next()", Go: "$this.Next(nil)", Changes: this | outside, Panics: "NoSuchElementException,ClassCastException"},
		{Java: "next(Object)", Go: "$this.Next(${1:any})", Changes: this | arg1 | outside, Aliases: arg1, Panics: "NoSuchElementException,ClassCastException"},
		{Java: "iterator()", Go: "$this.Iterator()", Pure: true, Aliases: this},
	}
	reader := func(name string, methods ...method) class {
		return class{
			Java: file + name, Go: "*avrodriver.FileReader[$T1]", Kind: library.Pointer, Elements: "$this.Iterator().All()",
			Upcasts: map[string]string{"java.util.Iterator": "$this.Iterator()"}, Methods: append(methods, reading...),
		}
	}
	seekable := func(name string, methods ...method) class {
		return class{Java: name, Go: "io.ReadSeekCloser", Kind: library.Interface, Methods: append(methods, closing)}
	}
	expecting := func(java, fields string) method {
		return method{Java: java, Go: "&avrodriver.DatumReader{" + fields + "}", Pure: true, Fresh: true}
	}
	return append(
		pointer("DatumReader", []string{generic + "GenericDatumReader", root + "io.DatumReader"},
			expecting("new()", ""), expecting("new(Schema)", "Expected: ${1:nullable}"), expecting("new(Schema,Schema)", "Expected: ${2:nullable}")),
		reader("FileReader"),
		reader("DataFileStream", opening("new(InputStream,DatumReader)", "avrodriver.NewStreamReader[$T1]($1, $2)")),
		reader("DataFileReader",
			opening("new(File,DatumReader)", "avrodriver.OpenFile[$T1]($1, $2)"),
			opening("new(SeekableInput,DatumReader)", "avrodriver.NewFileReader[$T1]($1, $2)"),
			opening("openReader(File,DatumReader)", "avrodriver.OpenFile[$M1]($1, $2)"),
			opening("openReader(SeekableInput,DatumReader)", "avrodriver.NewFileReader[$M1]($1, $2)")),
		seekable(file+"SeekableInput"),
		seekable(root+"mapred.FsInput",
			method{Java: "new(Path,Configuration)", Go: "filesystem.Open($ctx, $2, $1)", Throws: ioFailure, Fresh: true, Changes: outside}),
	)
}

func writers() []class {
	setting := func(java, template string) method {
		return method{Java: java, Go: template, Changes: this, Aliases: this, Panics: wrongUse}
	}
	creating := func(java, template string) method {
		return method{Java: java, Go: template, Throws: ioFailure, Changes: this | arg2 | outside, Keeps: arg2, Aliases: this, Panics: wrongUse}
	}
	codec := func(java, name, level string) method {
		return pure(java, `avrodriver.Codec{Name: "`+name+`", Level: `+level+"}")
	}
	datumWriter := func(name string, methods ...method) class {
		return class{Java: name, Go: "avrodriver.DatumWriter", Kind: library.Value, Methods: methods}
	}
	return append(
		pointer("FileWriter", []string{file + "DataFileWriter"},
			method{Java: "new(DatumWriter)", Go: "new(avrodriver.FileWriter)", Pure: true, Fresh: true},
			setting("setCodec(CodecFactory)", "$this.SetCodec($1)"),
			setting("setMeta(String,String)", "$this.SetMeta($1, $2)"),
			creating("create(Schema,File)", "$this.CreateFile($1, $2)"),
			creating("create(Schema,OutputStream)", "$this.Create($1, $2)"),
			method{
				Java: "append(Object)", Go: "$this.Append(${1:any})", Changes: this | outside,
				Throws: ioFailure + "," + file + "DataFileWriter$AppendWriteException", Panics: wrongUse,
			},
			closing),
		datumWriter(root+"io.DatumWriter"),
		datumWriter(generic+"GenericDatumWriter", pure("new()", "avrodriver.DatumWriter{}"), pure("new(Schema)", "avrodriver.DatumWriter{}")),
		class{Java: file + "CodecFactory", Go: "avrodriver.Codec", Kind: library.Value, Methods: []method{
			codec("nullCodec()", "null", "-1"), codec("snappyCodec()", "snappy", "-1"), codec("bzip2Codec()", "bzip2", "-1"),
			codec("deflateCodec(int)", "deflate", "${1:int}"), codec("xzCodec(int)", "xz", "${1:int}"),
			codec("zstandardCodec(int)", "zstandard", "${1:int}"),
		}},
	)
}
