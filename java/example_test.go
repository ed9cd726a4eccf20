package java_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

func ExampleTokens() {
	for word := range java.Tokens(writable.Text(" to be\tor\u00a0not "), java.Whitespace) {
		fmt.Printf("%q ", word)
	}
	// Output: "to" "be" "or\u00a0not"
}

func ExampleStringTokenizer() {
	fields := java.NewStringTokenizer("1949;,36", ",;")
	fmt.Println(fields.CountTokens())
	for range 3 {
		token, err := fields.NextToken()
		fmt.Printf("%q %v\n", token, err)
	}
	// Output:
	// 2
	// "1949" <nil>
	// "36" <nil>
	// "" NoSuchElementException: no more tokens
}

func ExampleHashCode() {
	key := writable.Text("hello")
	fmt.Println(java.HashCode(key), key.HashCode())
	// Output: 99162322 127791473
}

func ExampleHash() {
	var year, month int32 = 1949, 10
	fmt.Println(java.Hash(year, month))
	// Output: 61390
}

func ExampleCompareTo() {
	fmt.Println(java.CompareTo("apple", "cherry"), java.CompareTo("😀", "～") < 0, "😀" < "～")
	// Output: -2 true false
}

func ExampleSubstring() {
	fmt.Println(java.Substring("中国人", 0, 2))
	_, err := java.Substring("😀a", 0, 4)
	fmt.Println(err)
	// Output:
	// 中国 <nil>
	// StringIndexOutOfBoundsException: begin 0, end 4, length 3
}

func ExampleTrim() {
	fmt.Printf("%q\n", java.Trim("\x01 a\u3000\r\n"))
	// Output: "a\u3000"
}

func ExampleParseInt() {
	fmt.Println(java.ParseInt("+010"))
	fmt.Println(java.ParseInt("１２"))
	fmt.Println(java.ParseInt(" 5"))
	// Output:
	// 10 <nil>
	// 12 <nil>
	// 0 NumberFormatException: For input string: " 5"
}

func ExampleFormatDouble() {
	fmt.Println(java.FormatDouble(100), java.FormatDouble(12345678), java.FormatDouble(0.0001))
	// Output: 100.0 1.2345678E7 1.0E-4
}

func ExampleFormatFixed() {
	fmt.Printf("%s %.2f\n", java.FormatFixed(2.675, 2), 2.675)
	// Output: 2.68 2.67
}

func ExampleRound() {
	fmt.Println(java.Round(2.5), java.Round(-2.5))
	// Output: 3 -2
}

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
