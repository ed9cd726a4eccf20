package java

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
)

func TestANewMatcherForEachRecordNeedNotAllocate(t *testing.T) {
	const expr, line = `(\S+) \[(.*?)\] "(\S+) (.*)" (\d+|-)`, `10.0.0.1 [1 Jan] "GET /é b" 200`
	p, bytes := MustCompile(expr), []byte(line)
	for name, call := range map[string]func() bool{
		"string":      func() bool { m := NewMatcher(p, line); return m.Matches() && m.Group(5) == "200" },
		"bytes":       func() bool { m := NewMatcher(p, bytes); return m.Find() && m.End(4) == 26 },
		"MustCompile": func() bool { return Matches(line, MustCompile(expr)) },
	} {
		ok := false
		if n := testing.AllocsPerRun(20, func() { ok = call() }); n != 0 || !ok {
			t.Errorf("%s allocates %v times, and its result is %v", name, n, ok)
		}
	}
}

// The text behind the matcher is spoilt as it goes. To count from the start again would
// give other indexes, and would make such a loop quadratic.
func TestStartAndEndDoNotReadTheLineAgain(t *testing.T) {
	const unit, units, count = "é😀 ab ", 7, 2000
	for _, expr := range []string{`\w+`, `(a)(b)`} {
		line := []byte(strings.Repeat(unit, count))
		m := NewMatcher(MustCompile(expr), line)
		for i := range count {
			if !m.Find() || m.End(0) != i*units+6 || m.Start(0) != i*units+4 {
				t.Fatalf("match %d of %s is from %d to %d", i, expr, m.Start(0), m.End(0))
			}
			if i > 0 {
				copy(line[(i-1)*len(unit):], strings.Repeat("-", len(unit)))
			}
		}
	}
}

func TestASearchPastTheLimitIsAnError(t *testing.T) {
	// Each round keeps eight groups on the stack.
	p, line := MustCompile(`((((((((a|bc))))))))*`), strings.Repeat("a", 1<<20)
	_, err := ReplaceAll(line, p, "")
	const want = "regular expression `((((((((a|bc))))))))*` on 1048576 bytes of text: " +
		"the match exceeds a limit: it needs more than 96 MiB for backtracking"
	if !errors.Is(err, ErrMatchLimit) || err.Error() != want {
		t.Errorf("ReplaceAll returns %v", err)
	}
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, ErrMatchLimit) {
			t.Errorf("Find panics with %v", err)
		}
	}()
	NewMatcher(p, line).Find()
}

func TestCompileKeepsExpressionsApart(t *testing.T) {
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for n := range 1000 { // The cache holds fewer.
				if expr := fmt.Sprint(n); MustCompile(expr).String() != expr {
					t.Errorf("%s is taken for another expression", expr)
				}
			}
		})
	}
	group.Wait()

	const large = `(?:a|bc){1000}`
	if first := MustCompile(large); first == MustCompile(large) {
		t.Error("the cache keeps a large pattern")
	}
}
