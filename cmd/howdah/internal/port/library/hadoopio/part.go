// Package hadoopio holds the rows for Writables, settings and files: Hadoop's packages io, conf, fs and util, its
// input and output formats as users extend them, and java.io.
package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// Part returns the rows.
func Part() library.Part {
	return library.Part{
		Imports: map[string]string{
			"binary":     "encoding/binary",
			"bytes":      "bytes",
			"context":    "context",
			"hex":        "encoding/hex",
			"io":         "io",
			"math":       "math",
			"md5":        "crypto/md5",
			"slices":     "slices",
			"strings":    "strings",
			"time":       "time",
			"bloom":      gocode.Module + "/io/bloom",
			"charset":    gocode.Module + "/java/charset",
			"collection": gocode.Module + "/java/collection",
			"compress":   gocode.Module + "/io/compress",
			"conf":       gocode.Module + "/conf",
			"driver":     gocode.Module + "/mapreduce/driver",
			"filesystem": gocode.Module + "/io/filesystem",
			"format":     gocode.Module + "/java/format",
			"hadoop":     gocode.Module + "/java/hadoop",
			"input":      gocode.Module + "/mapreduce/input",
			"java":       gocode.Module + "/java",
			"join":       gocode.Module + "/mapreduce/join",
			"lang":       gocode.Module + "/java/lang",
			"mapreduce":  gocode.Module + "/mapreduce",
			"output":     gocode.Module + "/mapreduce/output",
			"seqfile":    gocode.Module + "/io/seqfile",
			"stream":     gocode.Module + "/java/stream",
			"writable":   gocode.Module + "/io/writable",
		},
		Classes: slices.Concat(
			writables(), byteStrings(), containers(), data(), configuration(), paths(), fileSystems(), utilities(),
			inputs(), outputs(), files(), sequenceFiles(), codecs(), bloomFilters(),
			inputFormats(), splits(), recordReaders(), outputFormats(), joins(), openFile(),
		),
	}
}

const (
	ioPackage   = "org.apache.hadoop.io."
	fsPackage   = "org.apache.hadoop.fs."
	utilPackage = "org.apache.hadoop.util."

	// What the rows throw.
	ioFailure   = "IOException"
	readFailure = "IOException,EOFException"
	fileFailure = "IOException,FileNotFoundException"
	outOfBounds = "ArrayIndexOutOfBoundsException"
	badArgument = "IllegalArgumentException"

	this    = library.This
	arg1    = library.Arg1
	arg2    = library.Arg2
	arg3    = library.Arg3
	outside = library.Outside
)

type (
	class    = library.Class
	method   = library.Method
	override = library.Override
)
