package fates

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
)

// internalKeys are those of our own that no user sets. One that ends in a dot is a prefix in the code.
const internalKeys = `howdah.driver. howdah.input.paths. howdah.job.definition howdah.job.old-api howdah.job.output.dir howdah.local. howdah.secret. howdah.streaming.
	howdah.streaming.in.place howdah.task.cache.dir howdah.yarn. howdah.yarn.client.commits howdah.yarn.go. howdah.yarn.java.side`

func TestEachKeyOfOurOwnIsInTheManualOrInternal(t *testing.T) {
	known := firstColumn(contents(t, "docs/settings.md"), "Howdah's own keys")
	known = append(known, strings.Fields(internalKeys)...)
	slices.Sort(known)
	if diff := gocmp.Diff(known, ownKeysInTheCode(t)); diff != "" {
		t.Errorf("-the page and internalKeys +the code:\n%s", diff)
	}
}

func ownKeysInTheCode(t *testing.T) (keys []string) {
	module, literal := os.DirFS(root), regexp.MustCompile(`"(howdah\.[a-z]+\.[a-z.-]*)"`)
	must(t, fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		switch {
		case name == "compat_test" || name == "examples":
			return fs.SkipDir
		case err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return err
		}
		code, err := fs.ReadFile(module, name)
		for _, match := range literal.FindAllSubmatch(code, -1) {
			keys = append(keys, string(match[1]))
		}
		return err
	}))
	slices.Sort(keys)
	return slices.Compact(keys)
}
