package job

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/script"
	"github.com/howdah-mr/howdah/conf"
)

// The Java classes that the command line chooses by other names.
const (
	AggregateReducer  = libraryPackage + "aggregate.ValueAggregatorReducer"
	AggregateCombiner = libraryPackage + "aggregate.ValueAggregatorCombiner"
)

const (
	libraryPackage = "org.apache.hadoop.mapred.lib."
	// scriptClass is what a role has in place of a class, if it has a command.
	scriptClass = "script"
	// noClass is that of a role which the command line leaves to the identity.
	noClass = ""
)

// classKey is our own, since Hadoop's would ask for a JVM.
func classKey(role script.Role) string { return fmt.Sprint("howdah.streaming.", role) }

// IsClass tells whether the value of -mapper, -combiner or -reducer names a class of Hadoop's.
// Any other is a command, since a file's name such as map.py could be that of a class too.
func IsClass(value string) bool { return strings.HasPrefix(value, "org.apache.hadoop.") }

// SetRole takes the value of -mapper, -combiner or -reducer.
func SetRole(c *conf.Configuration, role script.Role, value string) {
	if IsClass(value) {
		c.Set(classKey(role), value)
		return
	}
	c.Set(classKey(role), scriptClass)
	role.SetCommand(c, value)
}

// constructor makes a mapper or a reducer, and checks its settings.
type constructor[Step any] func(*conf.Configuration, script.Role) (Step, error)

func construct[Step any](c *conf.Configuration, role script.Role, classes map[string]constructor[Step]) (step Step, err error) {
	class, _ := c.GetRaw(classKey(role))
	if newStep, isKnown := classes[class]; isKnown {
		return newStep(c, role)
	}
	choices := slices.DeleteFunc(slices.Sorted(maps.Keys(classes)), func(name string) bool { return !IsClass(name) })
	return step, fmt.Errorf("the %v %s has no counterpart in Go: give a command, or one of\n\t%s", role, class, strings.Join(choices, "\n\t"))
}

// always is the constructor of a step that has no settings.
func always[Step any](step Step) constructor[Step] {
	return func(*conf.Configuration, script.Role) (Step, error) { return step, nil }
}
