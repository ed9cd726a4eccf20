package classes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// hadoopPrefix starts the names that a translated program takes on trust.
const hadoopPrefix = "org.apache.hadoop."

// forName translates Class.forName, which in Go runs no static initializer.
func forName(call library.Call) (library.Method, error) {
	var acting []string
	for _, c := range call.Program().Classes {
		if call.ActsWhenInitialized(c) && !isConstructedAtOnce(call) {
			acting = append(acting, c.Name)
		}
	}
	if constant := call.Args()[0].Const(); constant != nil {
		name, _ := constant.Text()
		return forConstant(call, name, slices.Contains(acting, name)), nil
	}
	guard := ""
	if len(acting) > 0 {
		guard = "switch $1 {\ncase " + quoted(acting) + ":\n" +
			`lang.Unsupported("run the static initializers of " + $1 + " in Class.forName")` + "\n}\n"
	}
	return library.Method{Go: guard + "lang.ClassForName($1)"}, nil
}

func forConstant(call library.Call, name string, acts bool) library.Method {
	class := call.Program().ByName[name]
	switch {
	case acts:
		return library.Method{Refusal: "In Java this runs the static initializers of " + name + ". Call the Go function that initializes it."}
	case class != nil:
		return library.Method{Go: "lang.ClassNamed($1)"}
	case !strings.HasPrefix(name, hadoopPrefix):
		return library.Method{Refusal: "The class " + name + " is not part of this program. Give its source to howdah port, or leave this out."}
	case has(call.Member(), isCatch):
		return library.Method{Refusal: "Howdah cannot tell which classes your Hadoop has. Keep the branch that it takes."}
	}
	return library.Method{Go: "lang.ClassForName($1)"}
}

func isCatch(n tree.Node) bool {
	_, ok := n.(*tree.Catch)
	return ok
}

// isConstructedAtOnce reports whether the class that a call gives goes straight to newInstance, which initializes it.
func isConstructedAtOnce(call library.Call) bool {
	return has(call.Member(), func(n tree.Node) bool {
		link, ok := n.(*tree.Call)
		if !ok || link.Method.Name != "newInstance" {
			return false
		}
		for ok && !link.Method.Class.HasSource() && tree.Node(link) != call.Node() {
			link, ok = link.X.(*tree.Call)
		}
		return ok && tree.Node(link) == call.Node()
	})
}

func has(root tree.Node, found func(tree.Node) bool) bool {
	return found(root) || slices.ContainsFunc(tree.Children(root), func(n tree.Node) bool { return has(n, found) })
}

// asSubclass lists the classes that pass. Hadoop's cannot be listed, but a job refuses one that does not fit its role.
func asSubclass(call library.Call) (library.Method, error) {
	literal, ok := call.Args()[0].(*tree.ClassLiteral)
	if !ok || literal.Of.Kind != tree.Declared {
		return library.Method{Refusal: "Go knows the subclasses only of a class literal. Name the class."}, nil
	}
	var names []string
	for name, c := range call.Program().ByName {
		if c.Extends(literal.Of.Class.Name) && (literal.Of.Class.HasSource() || !strings.HasPrefix(name, hadoopPrefix)) {
			names = append(names, name)
		}
	}
	if !literal.Of.Class.HasSource() {
		names = append(names, hadoopPrefix)
	}
	slices.Sort(names)
	return library.Method{Go: "$this.AsSubclass(" + quoted(names) + ")"}, nil
}

func quoted(names []string) string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = strconv.Quote(name)
	}
	return strings.Join(list, ", ")
}
