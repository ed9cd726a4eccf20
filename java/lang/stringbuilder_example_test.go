package lang_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/lang"
)

func ExampleStringBuilder() {
	var line lang.StringBuilder
	for _, word := range []string{"crème", "brûlée"} {
		line.Append(word)
		line.AppendChars(',')
	}
	line.SetLength(line.Length() - 1)
	fmt.Println(line.String(), line.Length())
	// Output: crème,brûlée 12
}
