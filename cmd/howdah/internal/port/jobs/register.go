package jobs

import (
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Declarations returns what to add to the Go file of a Java file: the variables for its classes' literals,
// and an init function that lets a task find each class by its name.
func (j *Jobs) Declarations(file *tree.File) gocode.Block {
	var variables, statements, all gocode.Block
	for _, c := range j.program.Classes {
		if c.At.File != file {
			continue
		}
		if name, ok := j.literals[c]; ok {
			variables.Addf("%s = %s", name, classNamed(c.Name))
		}
		statements.Add(j.register(c)...)
		statements.Add(j.registerPieceReader(c)...)
	}
	switch {
	case len(variables) == 1:
		all.Add("", "var "+variables[0])
	case len(variables) > 1:
		all.Add(slices.Concat([]string{"", "var ("}, variables, []string{")"})...)
	}
	if len(statements) > 0 {
		all.Add("", "// As in Hadoop, settings and files name classes, which a task then finds by their names.")
		all.Nest("func init()", statements)
	}
	return all
}

// registrars has the function of package driver for the subclasses of each of Hadoop's classes.
var registrars = []struct{ java, function string }{
	{newAPI + "Mapper", "RegisterMapper"},
	{newAPI + "Reducer", "RegisterReducer"},
	{oldAPI + "Mapper", "RegisterOldMapper"},
	{oldAPI + "Reducer", "RegisterOldReducer"},
	{newAPI + "Partitioner", "RegisterPartitioner"},
	{oldAPI + "Partitioner", "RegisterPartitioner"},
	{io + "WritableComparator", "RegisterComparator"},
	{io + "RawComparator", "RegisterComparator"},
	{"org.apache.hadoop.fs.PathFilter", "RegisterPathFilter"},
}

// register returns the statements that register a class in each of its roles.
func (j *Jobs) register(c *tree.Class) (statements gocode.Block) {
	if c.Kind != tree.OrdinaryClass || c.Is(tree.Abstract) || c.Inner || c.Nesting > tree.MemberClass || c.Method("new()") == nil {
		return nil // Hadoop could not construct it either.
	}
	maker, err := j.plan.Maker(c)
	if err != nil || j.checkCopies(c) != nil || j.checkContexts(c) != nil {
		return nil // The class is a hole, and a job that names it is refused.
	}
	if c.Extends(io + "Writable") {
		statements.Add(j.registerWritable(c)...)
	}
	if j.hasJobs() {
		for _, r := range registrars {
			if c.Extends(r.java) {
				statements.Addf("%s(%s, %s)", driver(r.function), j.literal(c), maker)
			}
		}
		if j.needsWatching(c) {
			statements.Addf("%s(%s)", driver("WatchInput"), j.literal(c))
		}
		if statement := j.registerFormat(c, maker); statement != "" {
			statements.Add(statement)
		}
	}
	if _, isNamed := j.literals[c]; j.usesReflection() && (isNamed || len(statements) > 0) {
		statements.Addf("%s.WithConstructor(func() (any, error) { return %s(), nil })", j.literal(c), maker)
	}
	return slices.Compact(statements)
}

func (j *Jobs) registerWritable(c *tree.Class) (statements gocode.Block) {
	name, err := j.plan.StructType(c.Type.Erasure())
	if err != nil {
		return nil
	}
	if !j.hasJobs() {
		return gocode.Block{fmt.Sprintf("%s[%s]()", gocode.Name(gocode.Module+"/io/writable", "Register"), name)}
	}
	statements.Addf("%s[%s]()", driver("RegisterWritable"), name)
	for _, member := range c.Members {
		if block, ok := member.(*tree.Initializer); ok {
			if maker, ok := j.definedComparator(block); ok {
				statements.Addf("%s(%s, %s)", driver("DefineComparator"), j.literal(block.Class), maker)
			}
		}
	}
	return statements
}

// usesReflection tells whether the program constructs objects from their classes.
func (j *Jobs) usesReflection() bool {
	for _, name := range []string{"java.lang.Class", "java.lang.reflect.Constructor", "org.apache.hadoop.util.ReflectionUtils"} {
		c := j.program.Class(name)
		if c != nil && slices.ContainsFunc(c.Methods, func(m *tree.Method) bool { return m.Name == "newInstance" }) {
			return true
		}
	}
	return false
}
