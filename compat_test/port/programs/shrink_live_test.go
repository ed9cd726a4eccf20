//go:build hadoop

package programs

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// The planted fault is a port that cuts words as Go's strings.Fields does, at a vertical tab too.
func TestVerifyShrinksAPlantedDifference(t *testing.T) {
	t.Parallel()
	const lines, planted = 100_000, 31_416
	var text strings.Builder
	for i := 1; i <= lines; i++ {
		separator := " "
		if i == planted {
			separator = "\v"
		}
		fmt.Fprintf(&text, "word%d%sword%d\n", i%1000, separator, i%7)
	}
	const faulty = `tr '\v' ' ' < "$1"/words > "$2".cut && "$0" example wordcount "$2".cut "$2"`
	wordCount := program{class: examples + "WordCount", args: "{in} {out}", inputs: files("words", text.String())}
	report, code := wordCount.verify(t, quote("sh", "-c", faulty, howdah)+" {in} {out}")
	want := regexp.MustCompile(fmt.Sprintf(`(?s)still differ on 1 record:\n  \S+/words:%d\n.*Map output records: Java 1, Go 2`, planted))
	if code != 1 || !want.MatchString(report) {
		t.Errorf("exit code %d:\n%s", code, report)
	}
}
