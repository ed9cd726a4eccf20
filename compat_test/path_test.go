package compat

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

var (
	pathProbe     = hadoop.Probe{Class: "PathProbe"}
	pathGlobProbe = hadoop.Probe{Class: "PathGlobProbe"}
)

type pathParts struct {
	Invalid                                       bool
	String, Scheme, Authority, Path, Name, Parent string
}

func pathPartsOf(text string) pathParts {
	p, err := filesystem.ParsePath(text)
	if err != nil {
		return pathParts{Invalid: true}
	}
	parts := pathParts{false, p.String(), p.Scheme(), p.Authority(), p.Path(), p.Name(), p.Parent().String()}
	if parts.Parent == "." { // Java prints the working directory as nothing.
		parts.Parent = ""
	}
	return parts
}

func TestPathParts(t *testing.T) {
	questions := []string{
		"", "/", "//", "///", "a", "a/b", "/a", "/a/b", "a/", "/a//b///", "///a", "./a", "a/./b", "a/../b", "../a", "../../a/b", "..",
		"file:/", "file://", "file:///", "file:/a", "file:///a/b", "file:////a", "FILE:/a", "file:a", "file:", ":a", ":/a", "1a:/b", "a b:/c",
		"hdfs://nn", "hdfs://nn/", "hdfs://nn:8020/a/b", "hdfs://me@nn:8020/a", "hdfs://[::1]:8020/a", "hdfs://name_service/a", "//nn/a",
		"s3a+x-y.z://bucket/a", "a:b", "/a:b", "a/b:c", "c:/a", `a\b`, "/a b/ c ", "/a%20b", "/100%", "/a?b#c", "/{a,b}/[c-d]*", "/é/日本/😀", "/a\nb",
	}
	for i, want := range hadoop.Recorded[pathParts](t, pathProbe, "path_parts", questions) {
		if diff := cmp.Diff(want, pathPartsOf(questions[i])); diff != "" {
			t.Errorf("%q (-Hadoop +ours):\n%s", questions[i], diff)
		}
	}
}

// pathTree holds contents by name. A name that ends in a slash is a directory.
type pathTree map[string]hadoop.Bytes

// enter makes the tree the working directory. It returns what writes the tree's
// own place as /ROOT, as PathTree.java does.
func (tree pathTree) enter(t *testing.T) (show func(string) string) {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(root)
	for name, data := range tree {
		dir, file := filepath.Split(name)
		err := os.MkdirAll(filepath.Join(root, dir), 0o755)
		if err == nil && file != "" {
			err = os.WriteFile(name, []byte(data), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return strings.NewReplacer(root, "/ROOT").Replace
}

func pathEmptyFiles(names ...string) pathTree {
	tree := pathTree{}
	for _, name := range names {
		tree[name] = ""
	}
	return tree
}

type pathGlobQuestion struct {
	Files    pathTree `json:"files"`
	Patterns []string `json:"patterns"`
}

type pathGlobAnswer struct {
	Illegal, Missing bool
	Matches          []string
}

func (q pathGlobQuestion) check(t *testing.T, answers []pathGlobAnswer) {
	show := q.Files.enter(t)
	for i, text := range q.Patterns {
		pattern, err := filesystem.ParsePath(text)
		if err != nil {
			t.Fatal(err)
		}
		fsys, _, err := filesystem.Get(t.Context(), conf.New(), pattern)
		if err != nil {
			t.Fatal(err)
		}
		matches, err := filesystem.Glob(t.Context(), fsys, pattern)
		got := pathGlobAnswer{Missing: errors.Is(err, fs.ErrNotExist)}
		if err != nil && !got.Missing {
			if got.Illegal = strings.HasPrefix(err.Error(), "Illegal file pattern"); !got.Illegal {
				t.Errorf("%q: %v", text, err)
			}
		}
		for _, match := range matches {
			got.Matches = append(got.Matches, show(match.Path.String()))
		}
		if diff := cmp.Diff(answers[i], got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%q (-Hadoop +ours):\n%s", text, diff)
		}
	}
}

func TestPathGlob(t *testing.T) {
	questions := []pathGlobQuestion{{
		pathEmptyFiles("a1", "a2", "b1", "ab", ".h", "_u", "d/x", "d/y", "d/s/x", "e/x", "empty/"),
		[]string{
			"a1", "nope", "d", "d/x", "nope/x", "a1/x", "*", "a*", "**1", "?1", "???", "z*", "*/x", "*/*", "*/*/*", "*/s/x", "nope/*", "a1/*", "empty/*",
			"a[12]", "a[1-2]", "a[^1]", "a[!1]", "[a-b][!a-z]", `a\d*`, `\a1`, `a[\d]`, "{b,a}1", "{a,a}1", "a{1,}", "a{}1", "{a{1,2},b1}", "{nope}",
			"{e/x,d/x}", "{d/x,d/x}", "{d/s,e}/x", "{d/{x,y},a1}", "{d/{x,s/x},{e,d}/x}", "{nope/x}", "{nope/x,no/y}", "{d/,}{x,a1}", "d/../a*", "./d//*/",
			"a[", "a[1", "a[]", "a[2-1]", "[[]", "./[[:alpha:]]1", "{a", "{a,{b}", "{d/x", `a\`, `a*\`, "a]", "a}", "a1,a2",
		},
	}, {
		pathEmptyFiles("a*", "a?", "a[", "a]", "a{", "a}", "a,", `a\`, "a.", "a+", "a(", "a|", "a$", "a^", "a!", "a-", "a b", "a%", "a\n", "a~", "aZ", "aé", "a😀", "a\uff21", "a\u00a0"),
		[]string{
			"*", "a?", `a\*`, `a\?`, `a\[`, `a\{`, `a\\`, "a]", "a}", "a,", "a%", "?.", "?+", "?(", "?|", "?$", "?^", "?!", "?}", "?]", "?,", `?\*`,
			"a[]]", "a[]-]", "a[!]]", "a[-]", "a[.+]", "a[Z^]", "a[Z!]", `a[\[\]]`, "a[é😀]", `a{\,,\}}`, "? b",
		},
	}, {
		pathEmptyFiles("a/x", "a-b/x", "a.b/x", "a0/x", "a b/x", "a!/x"),
		[]string{"*", "*/x"},
	}}
	for i, answers := range hadoop.Recorded[[]pathGlobAnswer](t, pathGlobProbe, "path_glob", questions) {
		t.Run("", func(t *testing.T) { questions[i].check(t, answers) })
	}
}
