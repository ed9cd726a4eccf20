// Package classes finds the Go counterparts of the Java classes that a job's settings
// name: its formats, its partitioner and its comparators. It stands in for Class.forName.
//
// Formats come from the registries of packages input and output, to which any program
// can add. Partitioners and comparators come from the two tables in shuffle.go.
package classes

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
)

// Hadoop's Java packages.
const (
	newPackage        = "org.apache.hadoop.mapreduce."
	LibraryPackage    = newPackage + "lib."
	OldPackage        = "org.apache.hadoop.mapred."
	oldLibraryPackage = OldPackage + "lib."
)

// classOf returns the counterpart of the Java class that a setting names, or fallback if
// it names none. known has the counterparts, by the full names of their classes.
func classOf[T any](c *conf.Configuration, key string, known map[string]T, fallback T) (T, error) {
	name, err := c.GetTrimmed(key, "")
	if err != nil || name == "" {
		return fallback, err
	}
	return counterpart(key, name, known)
}

// counterpart looks a Java class up. If it is unknown, the error starts with subject,
// which is the setting or the argument that has named it, and lists the choices.
func counterpart[T any](subject, name string, known map[string]T) (T, error) {
	class, ok := known[name]
	if ok {
		return class, nil
	}
	choices := slices.Sorted(maps.Keys(known))
	if pkg := missingImport(name, choices); pkg != "" {
		return class, fmt.Errorf("%s is %q, which has no counterpart in this program: those of its library need import _ %q", subject, name, pkg)
	}
	return class, fmt.Errorf("%s is %q, which has no counterpart in Go: choose one of\n\t%s", subject, name, strings.Join(choices, "\n\t"))
}

// optionalPackages has the packages below mapreduce that register the classes of a Java
// library, by how the names of those classes start.
var optionalPackages = map[string]string{
	"com.hadoop.":            "lzojob",
	"org.apache.avro.":       "avrojob",
	OldPackage + "join.":     "join",
	LibraryPackage + "join.": "join",
	"org.apache.orc.":        "orcjob",
	"org.apache.parquet.":    "parquetjob",
}

// missingImport returns the package for the library of a class, unless some of the
// library's classes are among the known ones already.
func missingImport(class string, known []string) string {
	for prefix, pkg := range optionalPackages {
		inLibrary := func(name string) bool { return strings.HasPrefix(name, prefix) }
		if inLibrary(class) && !slices.ContainsFunc(known, inLibrary) {
			return "github.com/howdah-mr/howdah/mapreduce/" + pkg
		}
	}
	return ""
}

// simpleName returns the name of a Java class without its package.
func simpleName(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }
