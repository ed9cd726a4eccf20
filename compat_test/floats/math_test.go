package floats

import (
	"math"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// Java fixes these results, or they are exact, so they are the same on every JVM.
func TestSpecialCasesOfMath(t *testing.T) {
	specials := numbers{math.NaN()}
	for _, x := range []float64{0, 1, math.MaxFloat64, math.Inf(1)} {
		specials = append(specials, x, -x)
	}
	powers := calls{Function: "pow"}
	add := func(x, y float64) { powers.X, powers.Y = append(powers.X, x), append(powers.Y, y) }
	for _, special := range specials {
		for _, other := range append(numbers{0.25, -0.25, 4, -4}, specials...) {
			add(other, special)
		}
		if math.Abs(special) != math.MaxFloat64 {
			for _, y := range []float64{0.5, -0.5, 2, -2, 3, -3, 1<<53 - 1, 1 << 53} {
				add(special, y)
			}
		}
	}
	for _, pair := range [][2]float64{{10000, 0.75}, {-8, 1.0 / 3}, {-2, 5}, {-2, -6}, {2, 1023}, {2, 1024}, {2, -1022}, {2, -1074}, {2, -1076}, {3, 33}, {49, 0.5}} {
		add(pair[0], pair[1])
	}
	var tens numbers
	for n := range 23 {
		add(10, float64(n))
		tens = append(tens, math.Pow10(n))
	}
	questions := []calls{
		powers,
		{Function: "log", X: append(numbers{math.SmallestNonzeroFloat64, math.E}, specials...)},
		{Function: "log10", X: append(tens, specials...)},
		{Function: "exp", X: append(numbers{709.79, -745.1, -745.2, 1e-300}, specials[:3]...)},
		{Function: "exp", X: specials[5:]},
	}
	wantSameAnswers(t, questions, hadoop.Recorded[string](t, numberProbe, "math", questions))
}
