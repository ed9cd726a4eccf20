package args4j_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/options/args4j"
)

func ExampleParser() {
	input, reducers := "", int32(1)
	var parser args4j.Parser
	parser.String(args4j.Option{Name: "-input", Required: true, Usage: "what to read"}, func(value string) { input = value })
	parser.Int(args4j.Option{Name: "-reducers", Usage: "how many"}, func(value int32) { reducers = value })

	err := parser.Parse([]string{"-input", "logs", "-reducers", "4"})
	fmt.Println(input, reducers, err)
	fmt.Print(parser.Usage())
	// Output:
	// logs 4 <nil>
	//  -input VAL   what to read
	//  -reducers N  how many
}
