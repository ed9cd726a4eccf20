// Package sysprop stands in for the -Dname=value options of a JVM, which define the
// system properties that a setting may refer to as ${name}.
//
// A client has the options that the hadoop script would give its JVM: those in
// $HADOOP_OPTS, and then those in $HADOOP_CLIENT_OPTS. A task has the options on its
// command line, which the application master wrote for a JVM.
package sysprop

import (
	"os"
	"slices"
	"strings"
	"sync/atomic"
)

// taskOptions is nil in a client.
var taskOptions atomic.Pointer[[]string]

// A task's package-level variables are set before its main function runs, and may
// already depend on a property, as a format of dates does on user.timezone.
func init() {
	if _, isTask := TaskArguments(os.Args); isTask {
		UseCommandLine(os.Args[1:])
	}
}

// TaskClass is the main class on the command line of a task.
const TaskClass = "org.apache.hadoop.mapred.YarnChild"

// TaskArguments returns the four arguments that follow the JVM's options and
// [TaskClass], or false if the command line is not that of a task.
func TaskArguments(args []string) (own []string, found bool) {
	const count = 4
	if len(args) <= count || args[len(args)-count-1] != TaskClass {
		return nil, false
	}
	return args[len(args)-count:], true
}

// UseCommandLine makes a task's arguments the options of this process, in place of
// those in the environment.
func UseCommandLine(args []string) { taskOptions.Store(&args) }

// Lookup returns the value that the options give to a property. If several define it,
// the last one wins.
func Lookup(name string) (value string, defined bool) { return LookupIn(options(), name) }

// LookupIn is [Lookup] for other options than those of this process.
func LookupIn(options []string, name string) (value string, defined bool) {
	for _, option := range slices.Backward(options) {
		definition, isProperty := strings.CutPrefix(option, "-D")
		if key, value, _ := strings.Cut(definition, "="); isProperty && key == name {
			return value, true
		}
	}
	return "", false
}

func options() []string {
	if args := taskOptions.Load(); args != nil {
		return *args
	}
	// The script leaves it to bash to cut the variables into words, so quotes in them
	// have no meaning.
	text := os.Getenv("HADOOP_OPTS") + " " + os.Getenv("HADOOP_CLIENT_OPTS")
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\t' || r == '\n' })
}
