package jopt_test

import (
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/java/options/jopt"
)

func ExampleParser() {
	var parser jopt.Parser
	parser.Accepts("input", "what to read").WithRequiredArg().Required()
	set, err := parser.Parse([]string{"--in=logs", "out"})
	if err != nil {
		log.Fatal(err)
	}
	input, err := set.ValueOf("input")
	fmt.Println(input.Get(), err, set.NonOptionArguments())
	fmt.Print(parser.Help())
	// Output:
	// logs <nil> [out]
	// Options:
	//  --input <arg>  what to read (required)
}
