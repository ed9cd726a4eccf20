//go:build hadoop

package floats

import (
	"flag"
	"math"
	"math/rand/v2"
	"runtime"
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var count = flag.Int("numbers", 20_000, "how many numbers of each kind to draw")

func TestOldDigitsAtRandom(t *testing.T) {
	r := hadoop.Rand(t)
	var questions []calls
	for _, kind := range kindsOfNumbers {
		x := draw(*count, func() float64 { return kind(r) })
		questions = append(questions, printings(x)...)
		questions = append(questions, calls{Function: "%.2f", X: x[:len(x)/20]}, calls{Function: "%.30f", X: x[:len(x)/20]})
	}
	wantSameAnswers(t, questions, hadoop.Live[string](t, numberProbe, questions))
}

// sample is a way to draw the arguments of a function.
type sample struct {
	function, name string
	x, y           func() float64
}

func samples(r *rand.Rand) []sample {
	counts := func() float64 { return math.Floor(math.Pow(1e7, r.Float64())) }
	ratios := func() float64 { return counts() / counts() }
	between := func(low, high float64) func() float64 {
		return func() float64 { return low + (high-low)*r.Float64() }
	}
	probabilities := between(0, 1)
	anyBits := func() float64 { return math.Float64frombits(r.Uint64() >> 1) }
	var all []sample
	for _, function := range []string{"log", "log10"} {
		all = append(all, sample{function, "counts", counts, nil}, sample{function, "ratios", ratios, nil},
			sample{function, "probabilities", probabilities, nil}, sample{function, "random bits", anyBits, nil},
			sample{function, "near 1", between(0.99, 1.01), nil})
	}
	return append(all,
		sample{"exp", "counts", func() float64 { return -counts() / 1e5 }, nil},
		sample{"exp", "ratios", ratios, nil},
		sample{"exp", "probabilities", probabilities, nil},
		sample{"exp", "random bits", func() float64 { return math.Ldexp(between(-1, 1)(), 10-r.IntN(20)) }, nil},
		sample{"exp", "the whole range", between(-746, 710), nil},
		sample{"pow", "counts", counts, between(-2, 2)},
		sample{"pow", "ratios", ratios, between(-4, 4)},
		sample{"pow", "probabilities", probabilities, func() float64 { return float64(r.IntN(50)) }},
		sample{"pow", "random bits", anyBits, between(-1, 1)},
		sample{"pow", "whole numbers", counts, func() float64 { return float64(r.IntN(8)) }},
		sample{"pow", "interest", between(1, 1.1), between(0, 5000)},
	)
}

func (s sample) draw() calls {
	c := calls{Function: s.function, X: draw(*count, s.x)}
	if s.y != nil {
		c.Y = draw(*count, s.y)
	}
	return c
}

var ofPackageMath = map[string]func(x, y float64) string{
	"log": unary(math.Log), "log10": unary(math.Log10), "exp": unary(math.Exp), "sqrt": unary(math.Sqrt),
	"sin": unary(math.Sin), "cos": unary(math.Cos), "tan": unary(math.Tan),
	"asin": unary(math.Asin), "acos": unary(math.Acos), "atan": unary(math.Atan),
	"pow":   func(x, y float64) string { return bitsOf(math.Pow(x, y)) },
	"atan2": func(x, y float64) string { return bitsOf(math.Atan2(x, y)) },
}

func askAbout(t *testing.T, all []sample) (questions []calls, answers []string) {
	for _, s := range all {
		questions = append(questions, s.draw())
	}
	return questions, hadoop.Live[string](t, numberProbe, questions)
}

func percentAlike(found []difference) float64 { return 100 - 100*float64(len(found))/float64(*count) }

// unitsApart returns the greatest number of doubles by which two results differ.
func unitsApart(t *testing.T, found []difference) (most uint64) {
	for _, d := range found {
		theirs, err := strconv.ParseUint(d.theirs, 16, 64)
		must(t, err)
		ours, err := strconv.ParseUint(d.ours, 16, 64)
		must(t, err)
		most = max(most, max(theirs, ours)-min(theirs, ours))
	}
	return most
}

func TestMathAgreesWithHotSpot(t *testing.T) {
	all := samples(hadoop.Rand(t))
	questions, answers := askAbout(t, all)
	for i, s := range all {
		found := questions[i].differences(t, answers[i], counterparts[s.function])
		t.Logf("%-5s of %-15s %7.3f%% alike, and %5.1f%% with package math", s.function, s.name,
			percentAlike(found), percentAlike(questions[i].differences(t, answers[i], ofPackageMath[s.function])))
		if units := unitsApart(t, found); units > 1 {
			t.Errorf("%s of %s is up to %d units in the last place from Java's", s.function, s.name, units)
		}
		// On other processors HotSpot has other methods, which are less often correctly rounded.
		if runtime.GOARCH == "amd64" && percentAlike(found) < 99.5 {
			t.Errorf("%s of %s too often differs from Java's, as in %+v", s.function, s.name, found[0])
		}
	}
}

// This measures what docs/java.md says of the functions that package java lacks.
func TestTheRestOfPackageMath(t *testing.T) {
	r := hadoop.Rand(t)
	within := func(limit float64) func() float64 { return func() float64 { return limit * (2*r.Float64() - 1) } }
	all := []sample{
		{function: "sqrt", x: func() float64 { return math.Float64frombits(r.Uint64()) }},
		{function: "sin", x: within(math.Pi)}, {function: "cos", x: within(math.Pi)}, {function: "tan", x: within(math.Pi)},
		{function: "asin", x: within(1)}, {function: "acos", x: within(1)}, {function: "atan", x: within(10)},
		{function: "atan2", x: within(1), y: within(1)},
	}
	questions, answers := askAbout(t, all)
	for i, s := range all {
		found := questions[i].differences(t, answers[i], ofPackageMath[s.function])
		t.Logf("%-5s %5.1f%% alike, and at most %d units apart", s.function, percentAlike(found), unitsApart(t, found))
		if s.function == "sqrt" && len(found) > 0 {
			t.Errorf("sqrt differs from Java's, as in %+v", found[0])
		}
	}
}
