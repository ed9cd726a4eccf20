package regex

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

var (
	seed        = flag.Uint64("seed", 1, "the seed of the random expressions")
	expressions = flag.Int("expressions", 4000, "how many random expressions to try")
)

type generator struct{ *rand.Rand }

func (g generator) pick(pieces ...string) string { return pieces[g.IntN(len(pieces))] }

func (g generator) expression(depth int) string {
	var s strings.Builder
	for range 1 + g.IntN(4) {
		switch n := g.IntN(40); {
		case n < 10 && depth > 0:
			s.WriteString(g.pick("(", "(", "(?:") + g.expression(depth-1) + ")")
		case n < 13 && depth > 0:
			s.WriteString(g.pick("(?>", "(?=", "(?!", "(?<=", "(?<!", "(?i:") + g.expression(depth-1) + ")")
		case n < 22:
			s.WriteString(g.pick(".", ".", "[ab]", "[^a]", `\w`, `\S`, "[^ ,]", `\pL`, "[aé]", "[^è]", `[b\x{c0}-\x{5000}]`, "(?s:.)", "(.)", "(a|b)", "(?:a|é| )"))
		case n < 32:
			s.WriteString(g.pick("a", "a", "b", " ", ",", "é", "ab", "aaaaaaaab"))
		case n < 35:
			s.WriteString(g.pick("^", "$", "$", "(?m:^)", "(?m:$)", `\b`, `\B`, `\z`, `\1`, "(?<=ab)", "(?<!é)", `(?<!\w)`, "(?<=[aé])"))
		default:
			s.WriteString(g.pick("|", "a|", "b|"))
			continue
		}
		if g.IntN(2) == 0 {
			s.WriteString(g.pick("*", "*", "*", "+", "+", "?", "{2}", "{0,2}", "{1,3}", "{2,}") + g.pick("", "", "", "?", "?", "+"))
		}
	}
	return s.String()
}

// input is often long enough to be read by the word, and sometimes to fill a row of a memo.
func (g generator) input() string {
	rare := g.pick("A", "\t", "\n", "\r\n", "\x00", "\u0085", "\u2028", "\u0301", "è", "×", "я", "中", "用", "😀")
	var s strings.Builder
	for range g.IntN(1 + []int{4, 10, 10, 20, 60}[g.IntN(5)]) {
		s.WriteString(g.pick("a", "a", "a", "b", "b", " ", ",", "é", rare, rare, "aaaaaaaa"))
	}
	return s.String()
}

// groups returns the groups of the match of m, or nil if it has found none.
func groups(m *Machine, found bool) (bounds [][2]int) {
	for group := 0; found && group <= m.program.Groups; group++ {
		start, end := m.Group(group)
		bounds = append(bounds, [2]int{start, end})
	}
	return bounds
}

// referenceAnswers lists the results of the calls that machineAnswers makes.
func referenceAnswers(p *Program, input string) (answers [][][2]int, ok bool) {
	r := newReference(p, input)
	for from := 0; ; {
		match := r.search(from, len(input), false)
		if answers = append(answers, match); match == nil {
			break
		}
		from = max(match[0][1], match[0][0]+1)
	}
	return append(answers, r.search(0, 0, true), r.search(0, 0, false)), !r.gaveUp()
}

func machineAnswers(m *Machine, input string) (answers [][][2]int) {
	for m.Reset(input); m.Find(); {
		answers = append(answers, groups(m, true))
	}
	return append(answers, nil, groups(m, m.MatchStart(true)), groups(m, m.MatchStart(false)))
}

// compare runs a machine under limits that make it change to careful code at different
// times. It reports whether the reference could answer.
func compare(t *testing.T, m *Machine, input string) bool {
	p := m.program
	want, ok := referenceAnswers(p, input)
	if !ok {
		return false
	}
	if last := len(want) - 1; want[last] != nil && p.RulesOut(input, false) || want[0] != nil && p.RulesOut(input, true) {
		t.Fatalf("%#q is said not to match %q, and gives %v", p.source, input, want)
	}
	eager, midway, forgetful := statedLimits, statedLimits, statedLimits
	eager.patience, eager.patiencePerByte = -1, 0
	midway.patience, midway.patiencePerByte = 0, 1
	forgetful.patience, forgetful.patiencePerByte, forgetful.memoBytes = -1, 0, 64
	for _, p.limits = range []limits{statedLimits, eager, midway, forgetful} {
		if p.limits == forgetful && p.leaks {
			continue // What Java remembers is part of the result.
		}
		if got := machineAnswers(m, input); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%#q on %q with the limits %+v:\n got %v\nwant %v", p.source, input, p.limits, got, want)
		}
	}
	return true
}

func TestMachineAgreesWithReference(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(*seed, 0))}
	const inputs = 4
	compared, unused := 0, map[opcode]bool{}
	for op := range opReturn {
		unused[op] = true
	}
	for range *expressions {
		expr := g.expression(g.IntN(4))
		if g.IntN(50) == 0 {
			expr = g.pick(`\w+`, `\W+`, `\pL+`, ".+", "[ ,]")
		}
		p, err := Compile(expr)
		if err != nil {
			continue
		}
		m := p.NewMachine()
		for range inputs {
			if compare(t, m, g.input()) {
				compared++
			}
		}
		for _, in := range slices.Concat(p.code(0).instructions, p.code(careful).instructions) {
			delete(unused, in.op)
		}
	}
	if compared < *expressions*inputs/2 || len(unused) > 0 {
		t.Errorf("only %d inputs were compared, and no expression has the opcodes %v", compared, unused)
	}
}

func FuzzMachine(f *testing.F) {
	f.Add(`(.*) (.*?),(\w+\s?){1,3}$`, "a b c,de f g")
	f.Add(`(?:(?=(a|é))\pL|\b)+?(?<!b)(a|b)*`, "aéb ab\u0301")
	f.Fuzz(func(t *testing.T, expr, input string) {
		if len(expr) > 60 || len(input) > 200 || !utf8.ValidString(expr) || !utf8.ValidString(input) {
			return
		}
		if p, err := Compile(expr); err == nil && p.Size < 1000 {
			compare(t, p.NewMachine(), input)
		}
	})
}
