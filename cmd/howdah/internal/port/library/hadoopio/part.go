// Package hadoopio holds the rows for Writables, settings and files: Hadoop's packages io, conf, fs and util, its
// input and output formats as users extend them, and java.io.
package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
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
			"os":         "os",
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

// pure returns the row of a method that changes nothing, and whose result is a primitive or immutable.
func pure(java, template string) method { return method{Java: java, Go: template, Pure: true} }

// fresh returns the row of a constructor, or of a method that changes nothing and makes its result.
func fresh(java, template string) method {
	return method{Java: java, Go: template, Pure: true, Fresh: true}
}

// changing returns the row of a method that changes its receiver, and keeps nothing.
func changing(java, template string) method { return method{Java: java, Go: template, Changes: this} }

// acting returns the row of a method that works on a stream or a file.
func acting(java, template, throws string) method {
	return method{Java: java, Go: template, Throws: throws, Changes: this | outside}
}

// giving returns a row with another kind of result.
func giving(result library.Result, row method) method {
	row.Result = result
	return row
}

// ranged returns a row whose template calls stream.Range.
func ranged(row method) method {
	row.Panics = outOfBounds
	return row
}

// overloads returns a copy of a row for each further signature.
func overloads(row method, signatures ...string) []method {
	rows := []method{row}
	for _, row.Java = range signatures {
		rows = append(rows, row)
	}
	return rows
}

// sharing returns rows for classes that have one Go type, and no members of their own.
func sharing(goType string, kind library.Kind, names ...string) []class {
	rows := make([]class, len(names))
	for i, name := range names {
		rows[i] = class{Java: name, Go: goType, Kind: kind}
	}
	return rows
}

// constantText returns the value of a String that is a constant.
func constantText(e tree.Expr) (string, bool) {
	if constant := e.Const(); constant != nil {
		return constant.Text()
	}
	return "", false
}

// hole refuses a call.
func hole(call library.Call, missing, advice string) error {
	return &gocode.Hole{Pos: call.Pos(), Missing: missing, Advice: advice}
}
