package floats

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
)

var numberProbe = hadoop.Probe{Class: "NumberProbe", Extras: []string{"floats"}}

// calls is a question for NumberProbe: one function, and the arguments of many calls.
type calls struct {
	Function string
	X        numbers
	Y        numbers `json:",omitempty"`
}

type numbers []float64

func (n numbers) MarshalText() ([]byte, error) {
	texts := make([]string, len(n))
	for i, x := range n {
		texts[i] = bitsOf(x)
	}
	return []byte(strings.Join(texts, " ")), nil
}

// bitsOf has one text for all NaNs, as Double.doubleToLongBits does.
func bitsOf(x float64) string {
	if math.IsNaN(x) {
		return "7ff8000000000000"
	}
	return strconv.FormatUint(math.Float64bits(x), 16)
}

func unary(f func(float64) float64) func(x, y float64) string {
	return func(x, _ float64) string { return bitsOf(f(x)) }
}

var counterparts = map[string]func(x, y float64) string{
	"Double.toString": func(x, _ float64) string { return java.JDK17.FormatDouble(x) },
	"Float.toString":  func(x, _ float64) string { return java.JDK17.FormatFloat(float32(x)) },
	"%.2f":            func(x, _ float64) string { return java.JDK17.FormatFixed(x, 2) },
	"%.30f":           func(x, _ float64) string { return java.JDK17.FormatFixed(x, 30) },

	"log":   unary(java.Log),
	"log10": unary(java.Log10),
	"exp":   unary(java.Exp),
	"pow":   func(x, y float64) string { return bitsOf(java.Pow(x, y)) },
}

// difference is a call to which Java and Go have given other answers.
type difference struct {
	x, y         float64
	theirs, ours string
}

func (c calls) differences(t *testing.T, answer string, counterpart func(x, y float64) string) (found []difference) {
	t.Helper()
	results := strings.Fields(answer)
	if len(results) != len(c.X) {
		t.Fatalf("%s: %d results of %d calls", c.Function, len(results), len(c.X))
	}
	for i, x := range c.X {
		var y float64
		if c.Y != nil {
			y = c.Y[i]
		}
		if ours := counterpart(x, y); ours != results[i] {
			found = append(found, difference{x, y, results[i], ours})
		}
	}
	return found
}

func wantSameAnswers(t *testing.T, questions []calls, answers []string) {
	t.Helper()
	for i, q := range questions {
		found := q.differences(t, answers[i], counterparts[q.Function])
		for _, d := range found[:min(len(found), 10)] {
			t.Errorf("%s of %v, %v is %s in Java, and %s here", q.Function, d.x, d.y, d.theirs, d.ours)
		}
	}
}

func draw(count int, next func() float64) numbers {
	drawn := make(numbers, count)
	for i := range drawn {
		drawn[i] = next()
	}
	return drawn
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
