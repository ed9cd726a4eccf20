package diff

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// model is an output in memory: the lines of each part.
type model [][]string

func (m model) files() files {
	contents := make([]string, len(m))
	for i, part := range m {
		contents[i] = strings.Join(append(slices.Clone(part), ""), "\n")
	}
	return parts(contents...)
}

// tally counts the records by what id makes of them.
func (m model) tally(id func(part int, key, line string) string) map[string]int64 {
	counts := make(map[string]int64)
	for i, part := range m {
		for _, line := range part {
			key, _, _ := strings.Cut(line, "\t")
			counts[id(i, key, line)]++
		}
	}
	return counts
}

// surplus counts the records of a that b lacks.
func surplus(a, b model, id func(part int, key, line string) string) (n int64) {
	inB := b.tally(id)
	for id, count := range a.tally(id) {
		n += max(count-inB[id], 0)
	}
	return n
}

func keyOnly(_ int, key, _ string) string      { return key }
func lineOnly(_ int, _, line string) string    { return line }
func withPart(part int, _, line string) string { return fmt.Sprint(part, " ", line) }

func (r *report) count(ks ...kind) (n int64) {
	for _, d := range r.Differences {
		if slices.ContainsFunc(ks, func(k kind) bool { return kinds[k].name == d.Kind }) {
			n += d.Count
		}
	}
	return n
}

// checkAgainstModel wants what follows from counting in maps.
func checkAgainstModel(t *testing.T, a, b model) *report {
	t.Helper()
	r := diffOf(t, a.files(), b.files())
	equal := slices.EqualFunc(a, b, slices.Equal)
	reordered := maps.Equal(a.tally(withPart), b.tally(withPart))
	sameLines := maps.Equal(a.tally(lineOnly), b.tally(lineOnly))
	changed := r.count(otherValue, itemOrder, rounding, spelling)
	for law, holds := range map[string]bool{
		"the verdict":             r.Same == equal,
		"the totals":              r.A.Records == int64(len(slices.Concat(a...))) && r.B.Records == int64(len(slices.Concat(b...))),
		"lines that B lacks":      r.count(missing)+changed == surplus(a, b, lineOnly),
		"lines that A lacks":      r.count(extra)+changed == surplus(b, a, lineOnly),
		"lines that only moved":   !sameLines || r.count(otherPart) == surplus(a, b, withPart),
		"lines only out of order": !reordered || equal != (r.count(keyOrder, valueOrder) > 0),
	} {
		if !holds {
			t.Fatalf("wrong in %s:\n%s", law, r)
		}
	}
	return r
}

func TestAgainstAComparisonInMemory(t *testing.T) {
	for seed := range uint64(300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			records := 1 + random.IntN(20)
			if seed%50 == 0 {
				records = 10_000 // so that the sorts spill
			}
			keys := 1 + random.IntN(4*records)
			value := func() string { return fmt.Sprint("\t", random.IntN(3), []string{"", ".0"}[random.IntN(2)]) }
			line := func() string { return fmt.Sprint("k", random.IntN(keys), value()) }
			a := make(model, 1+random.IntN(3))
			for range records {
				i := random.IntN(len(a))
				a[i] = append(a[i], line())
			}
			var b model
			for _, part := range a {
				if seed%2 == 0 {
					slices.Sort(part)
				}
				b = append(b, slices.Clone(part))
			}

			faults := 1 + random.IntN(5) // how many of the kinds below may occur
			for range random.IntN(2 + records/2) {
				from, to := random.IntN(len(b)), random.IntN(len(b))
				if len(b[from]) == 0 {
					continue
				}
				i := random.IntN(len(b[from]))
				taken := b[from][i]
				insert := func(part int, line string) { b[part] = slices.Insert(b[part], random.IntN(len(b[part])+1), line) }
				switch b[from] = slices.Delete(b[from], i, i+1); random.IntN(faults) {
				case 0:
					insert(from, taken)
				case 1:
					insert(to, taken)
				case 2:
					key, _, _ := strings.Cut(taken, "\t")
					b[from] = slices.Insert(b[from], i, key+value())
				case 3:
					insert(to, line())
				}
			}
			if r := checkAgainstModel(t, a, b); r.count(missing) != surplus(a, b, keyOnly) || r.count(extra) != surplus(b, a, keyOnly) {
				t.Errorf("wrong in the keys of one side:\n%s", r)
			}
		})
	}
}

func FuzzDiff(f *testing.F) {
	f.Add("a\t1\nb\t2|c\t1.0", "b\t2\na\t1\r|c\t1\n")
	f.Add("1.0\tx y\n1.0\t0.3||\xff", "|1\tx y\n1.0\ty x|\t")
	f.Fuzz(func(t *testing.T, a, b string) {
		parse := func(s string) model {
			m := make(model, 3)
			for i, part := range strings.SplitN(s, "|", len(m)) {
				m[i] = strings.Split("text\n"+part, "\n") // so that it is taken for no other format
			}
			return m
		}
		r := checkAgainstModel(t, parse(a), parse(b))
		if strings.ContainsAny(r.String(), "\x00\r\x1b") {
			t.Errorf("the report has control characters: %q", r)
		}
		if err := r.writeJSON(new(strings.Builder)); err != nil {
			t.Error(err)
		}
	})
}
