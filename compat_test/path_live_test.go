//go:build hadoop

package compat

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// pathRandomText joins up to limit of the pieces, and at least one.
func pathRandomText(rng *rand.Rand, limit int, pieces ...string) string {
	var text strings.Builder
	for range 1 + rng.IntN(limit) {
		text.WriteString(pieces[rng.IntN(len(pieces))])
	}
	return text.String()
}

func TestPathPartsLive(t *testing.T) {
	rng := hadoop.Rand(t)
	questions := make([]string, 2000)
	for i := range questions {
		questions[i] = pathRandomText(rng, 1, "", "/", "file:", "file:/", "hdfs://nn:1/", "//nn/") + // No ".." leaves the root, which Java would keep.
			pathRandomText(rng, 6, "a", "b", "/", "a/./b", "a/b/../c", "a:b", " ", "%41", "*", "#", "?", `\`, "é", ",")
	}
	for i, want := range hadoop.Live[pathParts](t, pathProbe, questions) {
		if diff := cmp.Diff(want, pathPartsOf(questions[i])); diff != "" {
			t.Errorf("%q (-Hadoop +ours):\n%s", questions[i], diff)
		}
	}
}

func TestPathGlobLive(t *testing.T) {
	rng := hadoop.Rand(t)
	name := func() string { return pathRandomText(rng, 2, "a", "b", "1", " ", "-", "é", "^") }
	pattern := func() string {
		return pathRandomText(rng, 2, "*", "*", "?", "a", "b", "1", "[ab]", "[!a]", "[^1-b]", "{a,b}", "{a*,1,}", "{a/*,?}", "{*/{a,b},*/1}", `\-`)
	}
	questions := make([]pathGlobQuestion, 10)
	for i := range questions {
		q := &questions[i]
		q.Files = pathTree{}
		for range 30 {
			q.Files[name()+"/"+name()+"f"] = ""
			q.Files[name()+"/"+name()+"/"+name()] = ""
		}
		for range 100 {
			q.Patterns = append(q.Patterns, pattern(), pattern()+"/"+pattern())
		}
	}
	for i, answers := range hadoop.Live[[]pathGlobAnswer](t, pathGlobProbe, questions) {
		t.Run("", func(t *testing.T) { questions[i].check(t, answers) })
	}
}
