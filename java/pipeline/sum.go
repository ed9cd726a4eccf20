package pipeline

import (
	"iter"
	"math"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// Sum returns the sum of integers, which wraps around.
func Sum[N int32 | int64](numbers iter.Seq[N]) N {
	return Fold(numbers, 0, func(a, b N) N { return a + b })
}

// Average returns the mean of integers, if there are any. Their sum is a long.
func Average[N int32 | int64](numbers iter.Seq[N]) lang.Nullable[float64] {
	var sum, count int64
	for n := range numbers {
		sum += int64(n)
		count++
	}
	return lang.NullableOf(float64(sum)/float64(count), count > 0)
}

// SumDoubles returns the sum by Kahan's method, which makes up for rounding, as the given release of the JDK does.
func SumDoubles(numbers iter.Seq[float64], jdk java.JDK) float64 {
	sum, _ := compensatedSum(numbers, jdk)
	return sum
}

// AverageDoubles returns [SumDoubles] divided by the count, if there are any numbers.
func AverageDoubles(numbers iter.Seq[float64], jdk java.JDK) lang.Nullable[float64] {
	sum, count := compensatedSum(numbers, jdk)
	return lang.NullableOf(sum/float64(count), count > 0)
}

func compensatedSum(numbers iter.Seq[float64], jdk java.JDK) (sum float64, count int64) {
	var excess, plain float64 // what rounding has added to sum, and the sum without compensation
	for x := range numbers {
		corrected := x - excess
		next := sum + corrected
		sum, excess = next, (next-sum)-corrected
		plain += x
		count++
	}
	result := sum - excess
	if math.IsNaN(result) && math.IsInf(plain, 0) { // The compensation for an infinity is NaN.
		return plain, count
	}
	if 0 < jdk && jdk < 17 && !math.IsNaN(result) && sum+excess != result {
		lang.Unsupported("round this sum of a DoubleStream, on which the releases before JDK 17 do not agree")
	}
	return result, count
}
