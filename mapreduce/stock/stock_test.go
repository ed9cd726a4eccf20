package stock_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// Output is compared with Hadoop's in compat_test.

func TestRegexMapperFailsAtOnceAndNamesTheCause(t *testing.T) {
	const pattern, group = stock.RegexPatternKey, stock.RegexGroupKey
	for want, settings := range map[string]map[string]string{
		"needs a regular expression in " + pattern:           {},
		pattern + ": regular expression `(a`: Unclosed":      {pattern: "(a"},
		`\R is not supported`:                                {pattern: `a\R`},
		group:                                                {pattern: "a", group: "first"},
		group + ": No group 1 in `a`":                        {pattern: "a", group: "1"},
		group + ": No group -1 in `a`":                       {pattern: "a", group: "-1"},
		"group 1 of `(a)|b` took no part in the match \"b\"": {pattern: "(a)|b", group: "1"},
	} {
		c := conf.New()
		for key, value := range settings {
			c.Set(key, value)
		}
		_, err := run(matchCount, c, "a\nb\n")
		failure, ok := errors.AsType[*mapreduce.TaskError](err)
		if !ok || !strings.HasSuffix(failure.AttemptID, "_0") || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q from the first attempt", settings, err, want)
		}
	}
}

func TestNoAllocationPerRecord(t *testing.T) {
	const lines = 100_000
	text, c := strings.Repeat("to be or not\n", lines), conf.New()
	c.Set(stock.RegexPatternKey, `\w+`)
	for _, job := range []*mapreduce.Definition{wordCount, matchCount, lineIndex} {
		allocations := testing.AllocsPerRun(1, func() {
			if _, err := run(job, c, text); err != nil {
				t.Fatal(err)
			}
		})
		if allocations > lines/10 {
			t.Errorf("%s: %v allocations for %d lines", job.Name(), allocations, lines)
		}
	}
}
