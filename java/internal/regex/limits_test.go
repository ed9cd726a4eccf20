package regex

import (
	"errors"
	"strings"
	"testing"
	"unsafe"
)

func machineFor(t *testing.T, expr, input string) *Machine {
	t.Helper()
	p, err := Compile(expr)
	if err != nil {
		t.Fatal(err)
	}
	m := p.NewMachine()
	m.Reset(input)
	return m
}

// limitError returns the error that search panics with, or nil.
func limitError(search func() bool) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = value.(error)
		}
	}()
	search()
	return nil
}

// A plain backtracking matcher takes exponential or quadratic time on each of these.
func TestStepsGrowOnlyWithTheInput(t *testing.T) {
	for _, test := range []struct{ expr, unit, tail string }{
		{`(\w+\s?){1,30}`, "a", "!"},
		{`(\w+\s?){1,30}$`, "a", "!"},
		{`^(\w+\s?)*$`, "word ", "!"},
		{`(a+)+c`, "a", "!c"},
		{`((a*)*)*c`, "a", "!c"},
		{`(a|aa)*?c`, "a", "!c"},
		{`(?:a?){25}a{25}c`, "a", "!c"},
		{`(?:a{1,3}){1,20}c`, "a", "!c"},
		{`(?:(?=(a))a+)+c`, "a", "!c"},
		{`(?:(?>(a))|a)*?\d`, "a", "!"},
		{`(.*) (.*) (.*) (.*)!\d`, "a ", "!"},
		{`(.*?),(.*?),(.*?),\d`, "a,", ""},
		{`\b?\w+\d!`, "a", "!"},
		{`\s+$`, " ", "x"},
		{`a.*z|a`, "a", ""},
		{`\B\d|\b`, "\u0301", ""},
	} {
		steps := func(units int) int64 {
			m := machineFor(t, test.expr, strings.Repeat(test.unit, units)+test.tail)
			m.program.limits.steps = 50_000_000 // A fault should not take long to show.
			m.MatchStart(true)
			for m.Find() {
				continue
			}
			return m.work / stepBytes
		}
		if short, long := steps(1000), steps(8000); long > 10*short {
			t.Errorf("%s takes %d steps for 1,000 times %q, and %d for 8,000 times", test.expr, short, test.unit, long)
		}
	}
}

func TestNestedRepetitionOnAShortLineIsCheap(t *testing.T) {
	for _, expr := range []string{`(\w+\s?){1,30}`, `(?=(\w+\s?){1,30}$).*`, `(?>(?:\w+\s?){1,30}$)`} {
		m := machineFor(t, expr, strings.Repeat("a", 24)+"!")
		if m.MatchStart(true) || m.work/stepBytes > 20_000 {
			t.Errorf("%s matches, or takes too many steps: %d", expr, m.work/stepBytes)
		}
	}
}

func TestStepLimitEndsWhatNoMemoCanHelp(t *testing.T) {
	letters := strings.Repeat("a", 60)
	for expr, input := range map[string]string{
		`(\w+\s?){1,30}\1!`:             letters + "?!",
		`(?!(\w+\s?){1,30}\1!)a`:        letters,
		`(?<=b(?:a{1,2}){1,30}c)!`:      "b" + letters + "!",
		`(?:(?=(a))a+){1,30}b|a+!`:      letters + "!",
		`(?:(?=a*!)a)*\d`:               strings.Repeat(letters, 100) + "!",
		`(?:(?:a?|b?){2}){1,9}(?!)\1()`: letters,
	} {
		m := machineFor(t, expr, input)
		m.program.limits.steps = 100_000
		m.Reset(input)
		err := limitError(m.Find)
		if !errors.Is(err, ErrLimit) || !strings.Contains(err.Error(), expr) || !strings.Contains(err.Error(), "more than 100000 steps") {
			t.Errorf("%s gives the error %v", expr, err)
		}
		if steps := m.work / stepBytes; steps > 220_000 {
			t.Errorf("%s goes on for %d steps", expr, steps)
		}
		if err := limitError(m.Find); !errors.Is(err, ErrLimit) {
			t.Errorf("%s gives the error %v when it is asked again", expr, err)
		}
	}
}

func stackBytes(m *Machine) int { return len(m.deepStack) * int(unsafe.Sizeof(choice{})) }

func TestMemoryOnALongLine(t *testing.T) {
	line := strings.Repeat("ab", 1<<19)
	for expr, most := range map[string]int{
		`(a|b)*`:          0,
		`(?:[^"\\]|\\.)*`: 0,
		`(.)+?`:           statedLimits.stackBytes / 2,
		`(a|b|cd)*`:       statedLimits.stackBytes / 2,
		`((a)|(b)|ab)*`:   statedLimits.stackBytes,
	} {
		m := machineFor(t, expr, line)
		if !m.MatchStart(true) || stackBytes(m) > most {
			t.Errorf("%s does not match, or its stack takes %d bytes", expr, stackBytes(m))
		}
		if m.Release(); stackBytes(m) > 0 {
			t.Errorf("after %s, a released machine keeps %d bytes", expr, stackBytes(m))
		}
	}
}

func TestStackAndMemoKeepTheirLimits(t *testing.T) {
	m := machineFor(t, `(a|ab)*`, strings.Repeat("a", 100_000))
	m.program.limits.stackBytes = 1 << 20
	if err := limitError(m.Find); !errors.Is(err, ErrLimit) || !strings.Contains(err.Error(), "more than 1 MiB") || stackBytes(m) > 1<<20 {
		t.Errorf("the stack takes %d bytes, and the error is %v", stackBytes(m), err)
	}

	// The memo cannot hold this input, and must move along it.
	m = machineFor(t, `(\w+\s?){1,30}!\d`, strings.Repeat(strings.Repeat("a", 40)+"!", 200))
	m.program.limits.memoBytes, m.program.limits.steps = 8<<10, 5_000_000
	if m.Find() || 8*cap(m.memo.bits) > 8<<10 {
		t.Errorf("the expression matches, or its memo takes %d bytes", 8*cap(m.memo.bits))
	}
}
