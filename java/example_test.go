package java_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

func ExampleSplit() {
	comma := java.MustCompile(",")
	fmt.Printf("%q\n", java.Split("a,b,,", comma, 0))
	fmt.Printf("%q\n", java.Split("a,b,,", comma, -1))
	fmt.Printf("%q\n", java.Split(" a b", java.MustCompile(`\s+`), 0))
	// Output:
	// ["a" "b"]
	// ["a" "b" "" ""]
	// ["" "a" "b"]
}

func ExampleMatcher() {
	setting := java.MustCompile(`(\w+)=(\d+)(?=;|$)`)
	for m := java.NewMatcher(setting, writable.Text("a=1;b=2x;c=3\n")); m.Find(); {
		fmt.Println(m.Group(1), m.Group(2))
	}
	// Output:
	// a 1
	// c 3
}

func ExampleReplaceAll() {
	fmt.Println(java.ReplaceAll("ab", java.MustCompile("(a)"), "$1x"))
	// Output: axb <nil>
}

func ExampleRandom() {
	r := java.NewRandom(42)
	fmt.Println(r.NextInt(), r.NextIntN(10), r.NextIntN(16), r.NextLong(), r.NextDouble(), r.NextGaussian())
	// Output: -1170105035 3 10 884324181205335268 0.9420735430282128 0.2669736057242196
}
