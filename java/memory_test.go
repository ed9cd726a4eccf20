package java_test

import (
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// The answers themselves are compared with Java's in compat_test.

func TestAMapperNeedNotAllocate(t *testing.T) {
	line, number := writable.Text(" 1949-10-01 Zürich, Kloten and all the stations around it,36.5 "), writable.Text("-1949")
	comma, word := java.MustCompile(","), java.MustCompile(`(\w|-)+(?=,)`)
	matcher, buf := java.NewMatcher(word, line), make([]byte, 0, 64)
	var fields []writable.Text
	for name, call := range map[string]func(){
		"Tokens": func() {
			for token := range java.Tokens(line, java.Whitespace) {
				fields = append(fields[:0], token)
			}
		},
		"StringTokenizer": func() {
			for tokenizer := java.NewStringTokenizer(line, ",ü"); tokenizer.HasMoreTokens(); {
				_, _ = tokenizer.NextToken()
			}
		},
		"Matcher": func() {
			for matcher.Reset(line); matcher.Find(); {
				matcher.Group(1)
			}
		},
		"AppendSplit":  func() { fields = java.AppendSplit(fields[:0], line, comma, 0) },
		"Split":        func() { fields = append(fields[:0], java.Split(line, comma, 0)[1]) },
		"Substring":    func() { _, _ = java.Substring(java.Trim(line), 11, 17) },
		"CompareTo":    func() { java.CompareTo(line, number) },
		"Hash":         func() { java.Hash(java.HashCode(line), 1) },
		"ParseInt":     func() { _, _ = java.ParseInt(number) },
		"ParseDouble":  func() { _, _ = java.ParseDouble(number) },
		"AppendDouble": func() { java.AppendDouble(buf, 1.5e20) },
		"AppendFixed":  func() { java.AppendFixed(buf, 99.999, 2) },
	} {
		if n := testing.AllocsPerRun(20, call); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

func TestAppendingToAResultSparesTheInput(t *testing.T) {
	const text = " a,b c "
	line, comma := []byte(text), java.MustCompile(",")
	results := append(java.Split(line, comma, 0), java.Trim(line), java.ToLowerCase(line[:2]))
	for token := range java.Tokens(line, java.Whitespace) {
		results = append(results, token)
	}
	if m := java.NewMatcher(comma, line); m.Find() {
		results = append(results, m.Group(0))
	}
	for _, result := range results {
		if longer := append(result, '!'); string(line) != text {
			t.Fatalf("making %q changed the line to %q", longer, line)
		}
	}
}

func TestErrorsAndStringsOutliveTheirInput(t *testing.T) {
	line := writable.Text("1x")
	_, intErr := java.ParseInt(line)
	_, doubleErr := java.ParseDouble(line)
	s := java.ToString(line)
	copy(line, "??")
	const want = `NumberFormatException: For input string: "1x"`
	if intErr.Error() != want || doubleErr.Error() != want || s != "1x" {
		t.Errorf("got %v, %v and %q", intErr, doubleErr, s)
	}
}
