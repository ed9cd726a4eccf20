// Package compress reads and writes what Hadoop's compression codecs do, as
// org.apache.hadoop.io.compress does.
//
// Name a [Codec] by its constant, or find it with [ByName] or [ByExtension]. For
// a file, use [Codec.NewReader] and [Codec.NewWriter]. For a record or a block in
// memory, use [Codec.Compress] and [Codec.Decompress].
//
// Streams that are joined end to end read as one. Data that is cut short, damaged
// or followed by anything else gives an error that wraps [ErrCorrupt], also where
// Hadoop stops in silence. Snappy and LZ4 have no checksum and no end mark, so they
// cannot show a changed literal, or a cut exactly between two blocks.
package compress

import (
	"errors"
	"fmt"
	"path"
	"strings"
)

// Codec is the counterpart of CompressionCodec. Its methods may be called
// concurrently. They panic on a value that is not one of the constants.
type Codec uint8

// The codecs.
const (
	None    Codec = iota // leaves data as it is; Java has null for it
	Default              // DefaultCodec: zlib streams, in .deflate files
	Deflate              // DeflateCodec: another name for the same
	Gzip                 // GzipCodec: .gz
	BZip2                // BZip2Codec: .bz2
	Snappy               // SnappyCodec: raw Snappy in Hadoop's blocks, in .snappy files
	LZ4                  // Lz4Codec: raw LZ4 in Hadoop's blocks, in .lz4 files
	Zstd                 // ZStandardCodec: .zst
)

const javaPackage = "org.apache.hadoop.io.compress."

var codecs = [...]struct {
	name, class, extension string

	newDecoder func() decoder
	newEncoder func() encoder // for Compress unless blocks is set, and for a Writer unless newPieces is
	newPieces  func() pieceFormat
	blocks     *blockFormat // set if the codec uses Hadoop's block framing
}{
	None:    {name: "none"},
	Default: {"default", javaPackage + "DefaultCodec", ".deflate", newZlibDecoder, newZlibEncoder, newZlibPieces, nil},
	Deflate: {"deflate", javaPackage + "DeflateCodec", ".deflate", newZlibDecoder, newZlibEncoder, newZlibPieces, nil},
	Gzip:    {"gzip", javaPackage + "GzipCodec", ".gz", newGzipDecoder, newGzipEncoder, newGzipPieces, nil},
	BZip2:   {"bzip2", javaPackage + "BZip2Codec", ".bz2", newBZip2Decoder, newBZip2Encoder, newBZip2Pieces, nil},
	Snappy:  {"snappy", javaPackage + "SnappyCodec", ".snappy", snappyBlocks.newDecoder, nil, snappyBlocks.newPieces, &snappyBlocks},
	LZ4:     {"lz4", javaPackage + "Lz4Codec", ".lz4", lz4Blocks.newDecoder, nil, lz4Blocks.newPieces, &lz4Blocks},
	Zstd:    {"zstd", javaPackage + "ZStandardCodec", ".zst", newZstdDecoder, newZstdEncoder, nil, nil},
}

// String returns a short name such as "gzip", which [ByName] takes for all but [None].
func (c Codec) String() string {
	if int(c) >= len(codecs) {
		return fmt.Sprintf("Codec(%d)", c)
	}
	return codecs[c].name
}

// JavaClass returns the full name of the Java class, or "" for [None].
func (c Codec) JavaClass() string { return codecs[c].class }

// Extension is getDefaultExtension: a suffix such as ".gz", or "" for [None].
func (c Codec) Extension() string { return codecs[c].extension }

// ByName is CompressionCodecFactory.getCodecByName. It takes the full name of a
// Java class or, in any case, a short one such as "GzipCodec" or "gzip". Any other
// name gives an error that wraps [errors.ErrUnsupported].
func ByName(name string) (Codec, error) {
	for c := Default; int(c) < len(codecs); c++ {
		simple := strings.TrimPrefix(c.JavaClass(), javaPackage)
		if name == c.JavaClass() || strings.EqualFold(name, c.String()) ||
			strings.EqualFold(name, simple) || strings.EqualFold(name+"Codec", simple) {
			return c, nil
		}
	}
	return None, unsupportedError(fmt.Sprintf("compression codec %q", name))
}

// ByExtension is CompressionCodecFactory.getCodec: it returns the codec that the
// extension of a file's name stands for, in any case, or else [None]. The extensions
// of LZO give an error that wraps [errors.ErrUnsupported], so that such a file is not
// taken for plain data.
func ByExtension(fileName string) (Codec, error) {
	extension := strings.ToLower(path.Ext(fileName))
	if extension == ".lzo" || extension == ".lzo_deflate" {
		return None, unsupportedError("LZO compression (" + extension + ")")
	}
	for c := range Codec(len(codecs)) {
		if extension == c.Extension() {
			return c, nil
		}
	}
	return None, nil
}

// unsupportedError names a codec that this package lacks.
type unsupportedError string

func (e unsupportedError) Error() string {
	return string(e) + " is not supported: the codecs are DefaultCodec, DeflateCodec, GzipCodec, " +
		"BZip2Codec, SnappyCodec, Lz4Codec and ZStandardCodec"
}

func (unsupportedError) Unwrap() error { return errors.ErrUnsupported }
