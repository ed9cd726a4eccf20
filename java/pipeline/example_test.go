package pipeline_test

import (
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/java/pipeline"
)

func Example() {
	odd := pipeline.Filter(pipeline.Range[int32](0, 100), func(n int32) bool { return n%2 == 1 })
	squares := pipeline.Map(odd, func(n int32) int32 { return n * n })
	fmt.Println(slices.Collect(pipeline.Limit(squares, 3)))
	// Output: [1 9 25]
}

func ExampleSumDoubles() {
	tenths := slices.Repeat([]float64{0.1}, 10)
	fmt.Println(pipeline.SumDoubles(slices.Values(tenths), 17))
	// Output: 1
}
