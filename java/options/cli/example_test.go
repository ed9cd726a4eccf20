package cli_test

import (
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/java/options/cli"
)

func ExampleParser_Parse() {
	var options cli.Options
	options.Add(&cli.Option{Name: "i", LongName: "input", HasArg: true, Description: "what to read"})
	line, err := cli.GnuParser.Parse(&options, []string{"--input", "logs", "out"})
	if err != nil {
		log.Fatal(err)
	}
	input, _ := line.OptionValue("i")
	fmt.Println(input, line.Args())
	fmt.Print(options.Help("count [options] OUT"))
	// Output:
	// logs [out]
	// usage: count [options] OUT
	//  -i,--input <arg>  what to read
}
