package jobs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// formatRegistrars has the function of package driver for each kind of format. The first that fits a class serves.
var formatRegistrars = []struct{ java, ownMethod, function string }{
	{oldAPI + "InputFormat", "getRecordReader", "RegisterOldInputFormat"},
	{oldAPI + "InputFormat", "", "RegisterInputFormat"},
	{newAPI + "InputFormat", "", "RegisterInputFormat"},
	{oldAPI + "FileOutputFormat", "getRecordWriter", "RegisterOldOutputFormat"},
	{oldAPI + "lib.MultipleOutputFormat", "", "RegisterMultipleOutputFormat"},
	{newAPI + "lib.output.FileOutputFormat", "getRecordWriter", "RegisterOutputFormat"},
}

// registerFormat returns the statement that registers an input or output format, or "" if c is none.
// The maker is Go of the type func() *T.
func (j *Jobs) registerFormat(c *tree.Class, maker string) string {
	for _, r := range formatRegistrars {
		if c.Extends(r.java) && (r.ownMethod == "" || hasOwnMethod(c, r.ownMethod)) {
			return fmt.Sprintf("%s(%s, %s)", driver(r.function), j.literal(c), maker)
		}
	}
	return ""
}

// hasOwnMethod reports whether c or one of its superclasses has the source of a method.
func hasOwnMethod(c *tree.Class, name string) bool {
	return slices.ContainsFunc(c.Ancestors(), func(ancestor *tree.Class) bool {
		return ancestor.HasSource() && slices.ContainsFunc(ancestor.Methods, func(m *tree.Method) bool { return m.Name == name })
	})
}

// registerPieceReader returns the statement that registers a reader for CombineFileRecordReader, if c is one.
func (j *Jobs) registerPieceReader(c *tree.Class) gocode.Block {
	constructor := c.Method("new(CombineFileSplit,TaskAttemptContext,Integer)")
	if constructor == nil || !c.Extends(newAPI+"RecordReader") || !layout.IsConcrete(c) || c.Inner {
		return nil
	}
	callee, err := j.plan.StaticScope(constructor, &layout.Signature{}).New(c.Type, constructor, layout.Object{})
	if err != nil {
		return nil // The class is a hole, and a job that names it fails.
	}
	var args []string
	for _, param := range callee.Params {
		switch {
		case param.Index == 2 && param.Form == gocode.Nullable:
			args = append(args, gocode.Lang("Some")+"(index)")
		case param.Index >= 0:
			args = append(args, []string{"split", "task", "index"}[param.Index])
		case param.Context:
			args = append(args, "task")
		default:
			args = append(args, param.Value)
		}
	}
	results := callee.Func + "(" + strings.Join(args, ", ") + ")"
	if !callee.Error {
		results += ", nil"
	}
	return gocode.Block{
		fmt.Sprintf("%s(%s, func(split *%s, task %s, index int32) (%s, error) {", driver("RegisterPieceReader"), j.literal(c),
			gocode.Name(gocode.Module+"/mapreduce/input", "CombineFileSplit"), gocode.Name(gocode.Module+"/mapreduce", "TaskContext"), driver("RecordReader")),
		"return " + results,
		"})",
	}
}
