//go:build linux

// Librarybench times the calls that a ported job makes for each record, in Go and on a warmed JVM,
// checks that both give the same results, and prints the ratio of their speeds.
//
//	go run ./compat_test/librarybench [-run REGEXP]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/compat_test/internal/javabench"
)

func main() {
	only := flag.String("run", "", "measure only the operations whose names match this `regexp`")
	flag.Parse()
	filter, err := regexp.Compile(*only)
	if err != nil {
		log.Fatal(err)
	}
	cases := slices.DeleteFunc(javabench.Cases(), func(c javabench.Case) bool { return !filter.MatchString(c.Name) })
	if len(cases) == 0 {
		log.Fatalf("no operation matches %q", *only)
	}

	fmt.Println("| Operation | Howdah | JVM | Times as fast |\n| --- | --- | --- | --- |")
	for _, c := range cases {
		row, err := c.Measure(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		name := strings.ReplaceAll(row.Name, "|", `\|`)
		fmt.Printf("| %s | %.1f ns | %.1f ns | %.2f |\n", name, row.Go, row.Java, row.Ratio())
	}
}
