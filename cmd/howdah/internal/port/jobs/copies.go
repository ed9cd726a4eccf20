package jobs

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// checkCopies refuses a partitioner or an output format that could tell that a task's context copies each record.
// In Java it is given the very objects that the mapper or the reducer has written.
func (j *Jobs) checkCopies(c *tree.Class) error {
	var suspects []*tree.Method
	switch {
	case c.Extends(newAPI+"Partitioner") || c.Extends(oldAPI+"Partitioner"):
		suspects = overriders(c.Ancestors(), "getPartition", "Partitioner")
	case c.Extends(newAPI+"OutputFormat") || c.Extends(oldAPI+"OutputFormat"):
		// Which writer it makes is not known, so this takes those beside it.
		beside := slices.DeleteFunc(slices.Clone(j.program.Classes), func(other *tree.Class) bool { return other.Package != c.Package })
		suspects = overriders(beside, "write", "RecordWriter")
	}
	for _, m := range suspects {
		if slices.ContainsFunc(m.Params[:2], j.touches) {
			return &gocode.Hole{
				Missing: "a " + m.Name + " that keeps or changes its record",
				Advice:  "In Go, the method at " + m.At.String() + " is given copies, which the next record overwrites. Have it work on clones.",
			}
		}
	}
	return nil
}

// overriders returns the methods with source, in some classes, that override a method of a class of either API.
func overriders(classes []*tree.Class, method, class string) (found []*tree.Method) {
	isOfClass := func(m *tree.Method) bool { return m.Class.Name == newAPI+class || m.Class.Name == oldAPI+class }
	for _, c := range classes {
		for _, m := range c.Methods {
			if m.Name == method && m.Body != nil && slices.ContainsFunc(m.Overrides, isOfClass) {
				found = append(found, m)
			}
		}
	}
	return found
}

// needsWatching tells whether c is of the old API, and is a mapper that may keep its record, or a reducer that may
// keep or change its key.
func (j *Jobs) needsWatching(c *tree.Class) bool {
	keepsRecord := func(m *tree.Method) bool { return slices.ContainsFunc(m.Params[:2], j.facts.IsKept) }
	touchesKey := func(m *tree.Method) bool { return j.touches(m.Params[0]) }
	return c.Extends(oldAPI+"Mapper") && slices.ContainsFunc(overriders(c.Ancestors(), "map", "Mapper"), keepsRecord) ||
		c.Extends(oldAPI+"Reducer") && slices.ContainsFunc(overriders(c.Ancestors(), "reduce", "Reducer"), touchesKey)
}

func (j *Jobs) touches(parameter *tree.Variable) bool {
	return j.facts.IsKept(parameter) || j.facts.IsChanged(parameter)
}
