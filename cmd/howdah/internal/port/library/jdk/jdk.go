// Package jdk has the rows of Java's own library, but for java.io and java.nio.file.
//
// A row must have Java's exact meaning, or fail loudly. What the JVM throws for a mistake in the
// program, such as a bad index, is a panic. What it throws for bad data is an error.
package jdk

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

// Part returns the rows.
func Part() library.Part {
	return library.Part{Imports: packages, Classes: slices.Concat(
		objectClasses(), functionClasses(), systemClasses(), mathClasses(), boxClasses(), characterClasses(),
		stringClasses(), builderClasses(), regexClasses(), formatClasses(), byteClasses(),
		arrayClasses(), collectionClasses(), listClasses(), setClasses(), mapClasses(), utilClasses(),
		bigNumberClasses(), dateClasses(), javaTimeClasses(), netClasses(), streamClasses(), optionalClasses(), refusedClasses(),
	)}
}

var packages = map[string]string{
	"atomic": "sync/atomic", "base64": "encoding/base64", "big": "math/big", "bits": "math/bits", "cmp": "cmp",
	"hash": "hash", "iter": "iter", "math": "math", "md5": "crypto/md5", "os": "os",
	"rand": "math/rand", "runtime": "runtime", "sha1": "crypto/sha1", "sha256": "crypto/sha256", "sha512": "crypto/sha512",
	"slices": "slices", "strconv": "strconv", "strings": "strings", "time": "time", "unicode": "unicode", "utf16": "unicode/utf16",

	"charset":      gocode.Module + "/java/charset",
	"collection":   gocode.Module + "/java/collection",
	"date":         gocode.Module + "/java/date",
	"decimal":      gocode.Module + "/java/decimal",
	"format":       gocode.Module + "/java/format",
	"hadoop":       gocode.Module + "/java/hadoop",
	"java":         gocode.Module + "/java",
	"javatime":     gocode.Module + "/java/date/javatime",
	"lang":         gocode.Module + "/java/lang",
	"numberformat": gocode.Module + "/java/numberformat",
	"pipeline":     gocode.Module + "/java/pipeline",
	"url":          gocode.Module + "/java/url",
}
