package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// sequenceFiles returns the rows of SequenceFile and MapFile.
func sequenceFiles() []class {
	const (
		file    = ioPackage + "SequenceFile"
		options = "hadoop.WithFile($1.Qualify($3)), hadoop.WithKeyClass($4), hadoop.WithValueClass($5)"
	)
	open := func(java, template string) method {
		return method{Java: java, Go: template, Throws: readFailure + ",FileNotFoundException", Fresh: true, Changes: outside}
	}
	// These run the methods of their arguments.
	onRecord := func(java, template string, changes library.Operands) method {
		return method{Java: java, Go: template, Throws: readFailure, Changes: this | outside | changes, Calls: library.Args}
	}
	closing := acting("close()", "$this.Close()", ioFailure)
	get := onRecord("get(WritableComparable,Writable)", "$this.Get($1, $2)", arg2)
	get.Result, get.Aliases = library.MayBeNil, arg2
	return slices.Concat(
		sharing("hadoop.FileOption", library.Value, file+"$Reader$Option", file+"$Writer$Option", ioPackage+"MapFile$Writer$Option"),
		[]class{
			{Java: file, Methods: []method{
				open("createWriter(Configuration,Option[])", "hadoop.CreateSequenceFile($ctx, $1, ${2...})"),
				open("createWriter(FileSystem,Configuration,Path,Class,Class)", "hadoop.CreateSequenceFile($ctx, $2, "+options+")"),
				open("createWriter(FileSystem,Configuration,Path,Class,Class,CompressionType)",
					"hadoop.CreateSequenceFile($ctx, $2, "+options+", hadoop.WithCompression($6, compress.Default))"),
				open("createWriter(FileSystem,Configuration,Path,Class,Class,CompressionType,CompressionCodec)",
					"hadoop.CreateSequenceFile($ctx, $2, "+options+", hadoop.WithCompression($6, ${7:nullable}.Or(compress.Default)))"),
			}},
			{
				Java: file + "$CompressionType", Go: "seqfile.Compression", Kind: library.Value,
				Fields: []library.Field{
					{Java: "NONE", Go: "seqfile.NoCompression"}, {Java: "RECORD", Go: "seqfile.RecordCompression"}, {Java: "BLOCK", Go: "seqfile.BlockCompression"},
				},
				Methods: []method{
					pure("toString()", "string($this)"),
					pure("name()", "string($this)"),
					{Java: "valueOf(String)", Go: "hadoop.CompressionTypeOf($1)", Throws: badArgument, Pure: true},
				},
			},
			{Java: file + "$Writer", Go: "*hadoop.SequenceFileWriter", Kind: library.Pointer, Methods: []method{
				pure("file(Path)", "hadoop.WithFile($1)"),
				pure("keyClass(Class)", "hadoop.WithKeyClass($1)"),
				pure("valueClass(Class)", "hadoop.WithValueClass($1)"),
				pure("compression(CompressionType)", "hadoop.WithCompression($1, compress.Default)"),
				pure("compression(CompressionType,CompressionCodec)", "hadoop.WithCompression($1, ${2:nullable}.Or(compress.Default))"),
				onRecord("append(Writable,Writable)", "$this.Append($1, $2)", 0),
				pure("getLength()", "$this.Length()"),
				acting("sync()", "$this.Sync()", ioFailure),
				closing,
			}},
			{Java: file + "$Reader", Go: "*hadoop.SequenceFileReader", Kind: library.Pointer, Methods: []method{
				pure("file(Path)", "hadoop.WithFile($1)"),
				open("new(Configuration,Option[])", "hadoop.OpenSequenceFile($ctx, $1, ${2...})"),
				open("new(FileSystem,Path,Configuration)", "hadoop.OpenSequenceFile($ctx, $3, hadoop.WithFile($1.Qualify($2)))"),
				onRecord("next(Writable)", "$this.Next($1, nil)", arg1),
				onRecord("next(Writable,Writable)", "$this.Next($1, $2)", arg1|arg2),
				onRecord("getCurrentValue(Writable)", "$this.CurrentValue($1)", arg1),
				pure("getKeyClassName()", "$this.Header().KeyClass"),
				pure("getValueClassName()", "$this.Header().ValueClass"),
				pure("getKeyClass()", "lang.ClassNamed($this.Header().KeyClass)"),
				pure("getValueClass()", "lang.ClassNamed($this.Header().ValueClass)"),
				pure("getCompressionType()", "$this.Header().Compression"),
				pure("isCompressed()", "$this.Header().Compression != seqfile.NoCompression"),
				pure("isBlockCompressed()", "$this.Header().Compression == seqfile.BlockCompression"),
				pure("getPosition()", "$this.Position()"),
				acting("seek(long)", "$this.SeekTo($1)", readFailure),
				closing,
			}},
			{Java: ioPackage + "MapFile$Writer", Go: "*hadoop.MapFileWriter", Kind: library.Pointer, Methods: []method{
				pure("keyClass(Class)", "hadoop.WithKeyClass($1)"),
				pure("valueClass(Class)", "hadoop.WithValueClass($1)"),
				pure("compression(CompressionType)", "hadoop.WithCompression($1, compress.Default)"),
				open("new(Configuration,Path,Option[])", "hadoop.CreateMapFile($ctx, $1, $2, ${3...})"),
				open("new(Configuration,FileSystem,String,Class,Class)",
					"hadoop.CreateMapFile($ctx, $1, hadoop.NewPath($3), hadoop.WithKeyClass($4), hadoop.WithValueClass($5))"),
				onRecord("append(WritableComparable,Writable)", "$this.Append($1, $2)", 0),
				closing,
			}},
			{Java: ioPackage + "MapFile$Reader", Go: "*hadoop.MapFileReader", Kind: library.Pointer, Methods: []method{
				choosing(open("new(Path,Configuration,Option[])", "hadoop.OpenMapFile($ctx, $2, $1)"), func(call library.Call) (string, error) {
					if len(call.Args()) > 2 {
						return "", hole(call, "options of MapFile.Reader", "Use mapfile.OpenFunc for a comparator.")
					}
					return "hadoop.OpenMapFile($ctx, $2, $1)", nil
				}),
				open("new(FileSystem,String,Configuration)", "hadoop.OpenMapFile($ctx, $3, hadoop.NewPath($2))"),
				get,
				onRecord("next(WritableComparable,Writable)", "$this.Next($1, $2)", arg1|arg2),
				pure("getKeyClass()", "lang.ClassNamed($this.Header().KeyClass)"),
				pure("getValueClass()", "lang.ClassNamed($this.Header().ValueClass)"),
				closing,
			}},
		},
	)
}

// codecs returns the rows of the codecs, which are all values of one type.
func codecs() []class {
	const in = ioPackage + "compress."
	rows := []class{
		{Java: in + "CompressionCodec", Go: "compress.Codec", Kind: library.Value, Methods: []method{
			pure("getDefaultExtension()", "$this.Extension()"),
			wrapping("createInputStream(InputStream)", "hadoop.Decompress($this, $1)"),
			wrapping("createOutputStream(OutputStream)", "stream.NewFilter($1, $this.NewWriter($1))"),
		}},
		{Java: in + "CompressionCodecFactory", Go: "struct{}", Kind: library.Value, Methods: []method{
			pure("new(Configuration)", "struct{}{}"),
			giving(library.CommaOK, pure("getCodec(Path)", "hadoop.CodecOf($1)")),
			pure("removeSuffix(String,String)", "strings.TrimSuffix($1, $2)"),
		}},
	}
	for _, codec := range [][2]string{
		{"Default", "Default"}, {"Deflate", "Deflate"}, {"Gzip", "Gzip"}, {"BZip2", "BZip2"}, {"Snappy", "Snappy"}, {"Lz4", "LZ4"}, {"ZStandard", "Zstd"},
	} {
		rows = append(rows, class{Java: in + codec[0] + "Codec", Go: "compress.Codec", Kind: library.Value, Methods: []method{
			pure("new()", "compress."+codec[1]),
			pure("setConf(Configuration)", ""),
		}})
	}
	return rows
}
