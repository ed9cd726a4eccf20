package date

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// A script is what a probe and its twin in Go both run. Each step is a name and its
// arguments, and gives a text. An unchecked exception ends the script.
type (
	script []step
	step   []any
)

func (s step) text(i int) string { return s[i].(string) }
func (s step) n(i int) int32     { return int32(s.long(i)) }
func (s step) long(i int) (n int64) {
	_, _ = fmt.Sscan(fmt.Sprint(s[i]), &n) // It is an integer of some type.
	return n
}

func join(values ...any) string { return strings.TrimSuffix(fmt.Sprintln(values...), "\n") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play takes a panic with an error for an exception.
func play(s script, run func(step) any) (results []string) {
	defer func() {
		if thrown := recover(); thrown != nil {
			results = append(results, fmt.Sprint(thrown))
		}
	}()
	for _, next := range s {
		results = append(results, fmt.Sprint(run(next)))
	}
	return results
}

// compare reports the first step of each script at which Go and Java differ, apart from
// what the expression ignored matches, if there is one.
func compare(t *testing.T, scripts []script, answers [][]string, twin func(script) []string, ignored *regexp.Regexp) {
	t.Helper()
	failures, steps := 0, 0
	for i, s := range scripts {
		got := twin(s)
		steps += len(answers[i])
		for j, want := range answers[i] {
			// Where Java's exception has no message, ours has one.
			isBare := j < len(got) && want == "IllegalArgumentException" && strings.HasPrefix(got[j], want)
			if isBare || j < len(got) && (got[j] == want || ignored != nil && ignored.ReplaceAllString(got[j], "…") == ignored.ReplaceAllString(want, "…")) {
				continue
			}
			if failures++; failures <= 12 {
				t.Errorf("%s\n got %q\nwant %q", must(json.Marshal(s[:j+1])), got[min(j, len(got)-1)], want)
			}
			break
		}
	}
	t.Logf("%d of %d scripts differ, in %d steps", failures, len(scripts), steps)
}
