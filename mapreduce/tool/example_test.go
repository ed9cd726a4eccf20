package tool_test

import (
	"context"
	"fmt"
	"os"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/wordcount"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// This is the whole of a job's main function.
func ExampleForJob() {
	os.Exit(tool.ForJob(wordcount.Job).Main(os.Args[1:]))
}

// A driver with arguments of its own, or with several jobs, supplies Run.
func ExampleTool() {
	greet := tool.Tool{Args: "NAME", Run: func(_ context.Context, c *conf.Configuration, args []string) error {
		if len(args) != 1 {
			return tool.ErrUsage
		}
		greeting, err := c.Get("greeting", "Hello")
		fmt.Println(greeting, args[0])
		return err
	}}
	fmt.Println("exit code", greet.Main([]string{"-D", "greeting=Namaste", "elephant"}))
	// Output:
	// Namaste elephant
	// exit code 0
}

// A main function that does not call Main lets containers in first.
func ExampleRunTask() {
	if code, isTask := tool.RunTask(os.Args[1:]); isTask {
		os.Exit(code)
	}
	fmt.Println("this is the driver")
	// Output: this is the driver
}
