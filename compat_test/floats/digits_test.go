package floats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// kindsOfNumbers each draw numbers for which the old digits follow a rule of their own, or nearly do.
var kindsOfNumbers = []func(r *rand.Rand) float64{
	// Any bits, of a double and of a float.
	func(r *rand.Rand) float64 { return math.Float64frombits(r.Uint64()) },
	func(r *rand.Rand) float64 { return float64(math.Float32frombits(r.Uint32())) },
	// Whole numbers, and numbers of everyday size.
	func(r *rand.Rand) float64 { return float64(r.Uint64() >> r.IntN(44)) },
	func(r *rand.Rand) float64 { return (r.Float64() - 0.5) * math.Pow10(r.IntN(60)-25) },
	// Powers of two, and numbers of few bits.
	func(r *rand.Rand) float64 { return math.Ldexp(1, r.IntN(2098)-1074) },
	func(r *rand.Rand) float64 { return math.Ldexp(float64(1+r.Uint64()>>(20+r.IntN(44))), r.IntN(280)-150) },
	// Subnormals.
	func(r *rand.Rand) float64 { return math.Float64frombits(r.Uint64() >> (12 + r.IntN(52))) },
	func(r *rand.Rand) float64 { return float64(math.Float32frombits(r.Uint32() >> (9 + r.IntN(23)))) },
	// Short decimals, and numbers just below a power of ten.
	func(r *rand.Rand) float64 {
		x, _ := strconv.ParseFloat(fmt.Sprint(r.Int64N(int64(math.Pow10(1+r.IntN(16)))), "e", r.IntN(90)-50), 64)
		return x
	},
	func(r *rand.Rand) float64 {
		return math.Pow10(r.IntN(90)-45) * (1 - math.Ldexp(r.Float64(), -3-r.IntN(50)))
	},
	// Numbers whose last digit may be cut.
	func(r *rand.Rand) float64 { return math.Ldexp(1+r.Float64(), 82+r.IntN(5)) },
	// The two neighbours of a short decimal that lies halfway between them.
	func(r *rand.Rand) float64 {
		fives := uint64(1)
		for range r.IntN(24) {
			fives *= 5
		}
		halfway := ((1<<53+r.Uint64N(1<<53))/fives | 1) * fives
		return math.Ldexp(float64(halfway/2+r.Uint64N(2)), r.IntN(90))
	},
}

func printings(x numbers) []calls {
	var questions []calls
	for _, function := range []string{"Double.toString", "Float.toString"} {
		questions = append(questions, calls{Function: function, X: x})
	}
	return questions
}

func TestOldDigits(t *testing.T) {
	known := numbers{
		5.0497541e9, -5.0497541e9, 2e23, 1e23, 2.82879384806159e17, 1.9400994884341945e25, 0x1p-44, 0x1p63, 0x1p-12, 1e-323,
		0, math.Copysign(0, -1), 1, 0.001, 0.002, 1e7, 9999999.5, 12345678.125, math.NaN(), math.Inf(1), math.Inf(-1),
		math.MaxFloat64, math.MaxFloat32, math.SmallestNonzeroFloat64, math.SmallestNonzeroFloat32,
	}
	questions := append(printings(known), calls{Function: "%.2f", X: known}, calls{Function: "%.30f", X: known})
	r := rand.New(rand.NewPCG(1, 1))
	for _, kind := range kindsOfNumbers {
		questions = append(questions, printings(draw(30, func() float64 { return kind(r) }))...)
	}
	wantSameAnswers(t, questions, hadoop.Recorded[string](t, numberProbe, "digits", questions))
}
