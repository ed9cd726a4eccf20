// Package hadoopjob holds the rows for jobs and their drivers: Hadoop's packages mapreduce and mapred, with Tool and
// the comparators. Most of them lead to package mapreduce/driver.
package hadoopjob

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// Part returns the rows.
func Part() library.Part {
	return library.Part{
		Imports: map[string]string{
			"context":    "context",
			"slices":     "slices",
			"collection": gocode.Module + "/java/collection",
			"conf":       gocode.Module + "/conf",
			"counters":   gocode.Module + "/mapreduce/counters",
			"driver":     gocode.Module + "/mapreduce/driver",
			"hadoop":     gocode.Module + "/java/hadoop",
			"lang":       gocode.Module + "/java/lang",
			"mapreduce":  gocode.Module + "/mapreduce",
			"partition":  gocode.Module + "/mapreduce/partition",
			"rand":       "math/rand",
			"stock":      gocode.Module + "/mapreduce/stock",
			"tool":       gocode.Module + "/mapreduce/tool",
			"writable":   gocode.Module + "/io/writable",
			"io":         "io",
		},
		Classes: slices.Concat(
			tools(), jobs(), oldJobs(), contexts(), identifiers(), tasks(), oldTasks(), stockClasses(), partitioners(),
			comparators(), counterRows(), formats(), multiples(), chains(), caches(), controls(), refusals(),
		),
	}
}

// Hadoop's Java packages.
const (
	newAPI     = "org.apache.hadoop.mapreduce."
	newLibrary = newAPI + "lib."
	oldAPI     = "org.apache.hadoop.mapred."
	oldLibrary = oldAPI + "lib."
	ioPackage  = "org.apache.hadoop.io."
)

const (
	ioFailure   = "IOException"
	badArgument = "IllegalArgumentException"
	badState    = "IllegalStateException"
	badSetting  = badState + ",NumberFormatException"
	// anything is for a call that runs the user's own code.
	anything = "Exception"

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
	param    = library.Param
)

// reading returns the row of a getter, whose result is a primitive or immutable.
func reading(java, template string, result library.Result) method {
	return method{Java: java, Go: template, Result: result, Pure: true, Panics: badSetting}
}

// setting returns the row of a setter, which keeps no object.
func setting(java, template string) method {
	return method{Java: java, Go: template, Changes: this, Panics: badState}
}

// configuring returns the row of a static method that changes the job in its first argument.
func configuring(java, template string) method {
	return method{Java: java, Go: template, Changes: arg1, Panics: badState}
}

// ignored returns the row of a method that has no effect on what a job computes.
func ignored(java string) method { return method{Java: java, Pure: true} }

func failing(throws string, row method) method {
	row.Throws = throws
	return row
}

// classSetters returns the rows of methods that take a class, and have Java's names in Go.
func classSetters(names ...string) []method {
	rows := make([]method, len(names))
	for i, name := range names {
		rows[i] = setting("set"+name+"(Class)", "$this.Set"+name+"($1)")
	}
	return rows
}

// named returns rows for classes that a job can name by their literals.
func named(prefix string, names ...string) []class {
	rows := make([]class, len(names))
	for i, name := range names {
		rows[i] = class{Java: prefix + name}
	}
	return rows
}

// also returns a row, and a copy of it for each further class.
func also(row class, names ...string) []class {
	rows := []class{row}
	for _, row.Java = range names {
		rows = append(rows, row)
	}
	return rows
}

func hole(missing, advice string) error { return &gocode.Hole{Missing: missing, Advice: advice} }
