package gocode

import (
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

// Module is the path of Howdah's module.
const Module = "github.com/howdah-mr/howdah"

// A marked name spells its package's path between these two letters, so that it is one identifier to Go's parser.
const (
	markOpen  = "ᐸ"
	markClose = "ᐳ"
)

var (
	pathToLetters = strings.NewReplacer("/", "ᐟ", ".", "ᐧ", "-", "ᐨ", "~", "ᐩ")
	lettersToPath = strings.NewReplacer("ᐟ", "/", "ᐧ", ".", "ᐨ", "-", "ᐩ", "~")
	marked        = regexp.MustCompile(markOpen + `[^` + markClose + `]*` + markClose)
)

// Name returns a name of the package with the given import path, marked so that [File.Finish] can qualify it, import
// the package, and keep local variables from hiding it. Mark the names of the file's own package too.
func Name(importPath, name string) string {
	return markOpen + pathToLetters.Replace(importPath) + markClose + name
}

// Lang returns a marked name of package java/lang.
func Lang(name string) string { return Name(Module+"/java/lang", name) }

// Java returns a marked name of package java.
func Java(name string) string { return Name(Module+"/java", name) }

// SplitName undoes [Name]. The path is empty if the identifier has no mark.
func SplitName(identifier string) (importPath, name string) {
	rest, ok := strings.CutPrefix(identifier, markOpen)
	if !ok {
		return "", identifier
	}
	letters, name, _ := strings.Cut(rest, markClose)
	return lettersToPath.Replace(letters), name
}

// Readable returns text with each mark as its package's usual name, for messages and tests.
func Readable(text string) string {
	return marked.ReplaceAllStringFunc(text, func(mark string) string {
		importPath, _ := SplitName(mark)
		return packageName(importPath) + "."
	})
}

// IsReserved reports whether name is a keyword or a predeclared name of Go, which translated code must not declare.
func IsReserved(name string) bool {
	return token.IsKeyword(name) || types.Universe.Lookup(name) != nil || name == "_"
}
