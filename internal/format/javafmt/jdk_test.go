package javafmt_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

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
