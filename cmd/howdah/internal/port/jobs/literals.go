package jobs

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// ClassLiteral returns the *lang.Class for t.class, in the code of the class within.
func (j *Jobs) ClassLiteral(t *tree.Type, within *tree.Class) (gocode.Expr, error) {
	switch {
	case t.IsPrimitive() || t.Kind == tree.Void:
		return gocode.Expr{Text: classNamed(t.String())}, nil
	case t.Kind != tree.Declared:
		return gocode.Expr{}, &gocode.Hole{Missing: "the class literal of an array", Advice: "Use the Go type in place of its class."}
	case t.Class.HasSource():
		return gocode.Expr{Text: j.literal(t.Class)}, cmp.Or(j.checkCopies(t.Class), j.checkContexts(t.Class))
	}
	if err := j.checkCounterpart(t.Class); err != nil {
		return gocode.Expr{}, err
	}
	// A class that only an optional package can run is named through that package, which is thereby linked.
	if row := j.table.Field(&tree.Variable{Class: t.Class, Name: "class"}); row != nil && row.Go != "" && !t.Extends("java.lang.Throwable") {
		return gocode.Expr{Text: row.Go}, nil
	}
	return gocode.Expr{Text: j.plan.Global(within, literalName(t.Class, false), classNamed(t.Class.Name))}, nil
}

// literal returns the *lang.Class of a class with source.
func (j *Jobs) literal(c *tree.Class) string {
	if name, ok := j.literals[c]; ok {
		return name
	}
	return classNamed(c.Name)
}

// roles are the classes whose subclasses a job must be able to construct, if it names them.
var roles = []string{
	newAPI + "Mapper", newAPI + "Reducer", newAPI + "Partitioner", newAPI + "InputFormat", newAPI + "OutputFormat",
	oldAPI + "JobConfigurable", oldAPI + "InputFormat", oldAPI + "OutputFormat", oldAPI + "OutputCommitter",
	io + "RawComparator", io + "Writable", io + "compress.CompressionCodec",
}

// checkCounterpart refuses a library's class that a job would have to run, unless a row vouches for it.
func (j *Jobs) checkCounterpart(c *tree.Class) error {
	if c.IsInterface() || c.Is(tree.Abstract) || !slices.ContainsFunc(roles, c.Extends) {
		return nil
	}
	row := j.table.Class(c.Name)
	if row == nil {
		row = &library.Class{Refusal: "Howdah has no counterpart of this class. Give its source to howdah port, or write one in Go."}
	}
	if row.Refusal != "" {
		return &gocode.Hole{Missing: c.Name, Advice: row.Refusal, Blocked: row.Blocked}
	}
	return nil
}

// nameLiterals gives a variable to each class with source that a literal names.
func (j *Jobs) nameLiterals() {
	used, exported := map[*tree.Class]bool{}, map[*tree.Class]bool{}
	dropped := map[tree.Expr]bool{}
	for _, file := range j.program.Files {
		for _, top := range file.Classes {
			tree.Inspect(top, func(n tree.Node) bool {
				dropped[jarArgument(n)] = true
				if literal, ok := n.(*tree.ClassLiteral); ok && literal.Of.Kind == tree.Declared && !dropped[literal] {
					c := literal.Of.Class
					used[c] = true
					exported[c] = exported[c] || c.Package != top.Package
				}
				return true
			})
		}
	}
	for _, c := range j.program.Classes {
		if used[c] {
			j.literals[c] = j.plan.Reserve(c, literalName(c, exported[c]))
		}
	}
}

// jarArgument returns the argument that only tells Hadoop which jar to ship, if n has one. The translation drops it.
func jarArgument(n tree.Node) tree.Expr {
	switch n := n.(type) {
	case *tree.Call:
		if n.Method.Name == "setJarByClass" && !n.Method.Class.HasSource() {
			return n.Args[0]
		}
	case *tree.New:
		if n.Method.Class.Name == oldAPI+"JobConf" && len(n.Args) > 0 {
			return n.Args[len(n.Args)-1]
		}
	}
	return nil
}

// literalName returns textClass for Text, and uriClass for URI.
func literalName(c *tree.Class, exported bool) string {
	name := strings.NewReplacer("$", "", "_", "").Replace(c.Simple) + "Class"
	letters := []rune(name)
	if letters[0] = unicode.ToUpper(letters[0]); !unicode.IsUpper(letters[0]) {
		letters = []rune("X" + name)
	}
	if exported {
		return string(letters)
	}
	for i, letter := range letters {
		startsWord := i > 0 && i+1 < len(letters) && unicode.IsLower(letters[i+1])
		if !unicode.IsUpper(letter) || startsWord {
			break
		}
		letters[i] = unicode.ToLower(letter)
	}
	return string(letters)
}
