package elementary_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/java/internal/elementary"
)

// These tests compare with arithmetic of 200 bits. Those in compat_test/floats compare with a JVM.

func exact(x float64) *big.Float { return new(big.Float).SetPrec(200).SetFloat64(x) }

// exactExp sums the series for x / 2^20, and squares the sum 20 times.
func exactExp(x *big.Float) *big.Float {
	const halvings = 20
	small, term, total := exact(0).SetMantExp(x, -halvings), exact(1), exact(1)
	for n := range 16 {
		term.Quo(term.Mul(term, small), exact(float64(n+1)))
		total.Add(total, term)
	}
	for range halvings {
		total.Mul(total, total)
	}
	return total
}

// exactLog improves a rough logarithm by Newton's method.
func exactLog(x float64) *big.Float {
	fraction, exponent := math.Frexp(x)
	log := exact(math.Log(fraction) + float64(exponent)*math.Ln2)
	for range 2 {
		log.Add(log, exact(0).Sub(exact(0).Quo(exact(x), exactExp(log)), exact(1)))
	}
	return log
}

// isNearest allows the other neighbour if want lies within slack, in units of the last place, of halfway.
func isNearest(got float64, want *big.Float, slack float64) bool {
	nearest, _ := want.Float64()
	if got == nearest {
		return true
	}
	units, _ := exact(0).Quo(exact(0).Sub(exact(got), want), exact(got-nearest)).Float64()
	return math.Nextafter(nearest, got) == got && units < 0.5+slack
}

func TestLogarithmsAreCorrectlyRounded(t *testing.T) {
	r, logOfTen := rand.New(rand.NewPCG(1, 2)), exactLog(10)
	for range 1000 {
		for _, x := range []float64{0.7 + r.Float64(), 1 + math.Ldexp(r.Float64()-0.5, -r.IntN(45)), math.Ldexp(1+r.Float64(), r.IntN(2097)-1074)} {
			want := exactLog(x)
			if got := elementary.Log(x); !isNearest(got, want, 1e-3) {
				t.Fatalf("Log(%v) = %v, want %v", x, got, want)
			}
			if got := elementary.Log10(x); !isNearest(got, want.Quo(want, logOfTen), 1e-3) {
				t.Fatalf("Log10(%v) = %v, want %v", x, got, want)
			}
		}
	}
}

func TestExpIsCorrectlyRounded(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		subnormal, huge := -708-39*r.Float64(), 709+r.Float64()
		for _, x := range []float64{math.Ldexp(r.Float64()-0.5, 10-r.IntN(70)), 1400 * (r.Float64() - 0.5), subnormal, huge} {
			if got, want := elementary.Exp(x), exactExp(exact(x)); !isNearest(got, want, 1e-3) {
				t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
			}
		}
	}
}

func TestPowIsCorrectlyRounded(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 1000 {
		for _, x := range []float64{1000 * r.Float64(), 1 + (r.Float64()-0.5)/50} {
			log := exactLog(x)
			rough, _ := log.Float64()
			y := math.Ldexp(1500*(r.Float64()-0.5), -r.IntN(10)) / rough
			// A large y magnifies the error of the logarithm.
			if got, want := elementary.Pow(x, y), exactExp(log.Mul(log, exact(y))); !isNearest(got, want, 0.05) {
				t.Fatalf("Pow(%v, %v) = %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestCubesThatLieHalfwayRoundToEven(t *testing.T) {
	for n := int64(208_065); n < 1<<18; n += 2 {
		if got, want := elementary.Pow(float64(n), 3), float64(n*n*n); got != want {
			t.Fatalf("Pow(%d, 3) = %v, want %v", n, got, want)
		}
	}
}

func BenchmarkFunctions(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	var inputs [1024]float64
	for i := range inputs {
		inputs[i] = 100 * r.Float64()
	}
	run := func(name string, f func(float64) float64) {
		b.Run(name, func(b *testing.B) {
			for i := uint(0); b.Loop(); i++ {
				f(inputs[i%uint(len(inputs))])
			}
		})
	}
	run("Log/java", elementary.Log)
	run("Log/math", math.Log)
	run("Log10/java", elementary.Log10)
	run("Log10/math", math.Log10)
	run("Exp/java", elementary.Exp)
	run("Exp/math", math.Exp)
	run("Pow/java", func(x float64) float64 { return elementary.Pow(x, 0.75) })
	run("Pow/math", func(x float64) float64 { return math.Pow(x, 0.75) })
}
