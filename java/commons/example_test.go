package commons_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/commons"
)

func ExampleSplit() {
	fmt.Printf("%q\n", commons.Split("a,,b;c,d", ",;", 3))
	fmt.Printf("%q\n", commons.SplitAll("a,,b,", ",", 0))
	// Output:
	// ["a" "b" "c,d"]
	// ["a" "" "b" ""]
}

func ExampleUnescapeHTML() {
	fmt.Println(commons.UnescapeHTML("caf&eacute; &#38; tea&apos;s"))
	// Output: café & tea&apos;s
}
