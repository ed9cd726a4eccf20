package javafmt_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

func TestADecimalIsTheNumberOfTheText(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		v := math.Ldexp(float64(r.Int64()>>r.IntN(64)), r.IntN(120)-90)
		for _, jdk := range []javafmt.JDK{0, 17} {
			for bitSize, text := range map[int][]byte{64: jdk.AppendDouble(nil, v), 32: jdk.AppendFloat(nil, float32(v))} {
				x := v
				if bitSize == 32 {
					x = float64(float32(v))
				}
				d := jdk.Decimal(-x, bitSize)
				got, _ := new(big.Rat).SetString(fmt.Sprint(d.Digits, "e", d.Exponent))
				want, _ := new(big.Rat).SetString(string(text))
				if got.Cmp(want) != 0 || d.Digits%10 == 0 && d != (javafmt.Decimal{}) {
					t.Fatalf("on JDK %d, %s is %+v", jdk, text, d)
				}
			}
		}
	}
}

// These are the answers of JDK 20 and 21 to String.format("%.2f", 2e23).
func TestFixedDigitsChangeWithJDK21(t *testing.T) {
	for jdk, want := range map[javafmt.JDK]string{20: "199999999999999980000000.00", 21: "200000000000000000000000.00"} {
		if got := jdk.AppendFixed(nil, 2e23, 2); string(got) != want {
			t.Errorf("JDK %d gives %s, want %s", jdk, got, want)
		}
	}
}

func BenchmarkDigits(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, scale := range []float64{1e-5, 1e3, 1e18, 1e30} {
		var inputs [1024]float64
		for i := range inputs {
			inputs[i] = scale * r.Float64()
		}
		for _, jdk := range []javafmt.JDK{17, 21} {
			b.Run(fmt.Sprint(scale, "/JDK", jdk), func(b *testing.B) {
				b.ReportAllocs()
				buf := make([]byte, 0, 32)
				for i := uint(0); b.Loop(); i++ {
					jdk.AppendDouble(buf, inputs[i%uint(len(inputs))])
				}
			})
		}
	}
}
