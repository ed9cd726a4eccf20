package join

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const exprKey = "mapreduce.join.expr"

// Expr says what to join, in the language of the setting mapreduce.join.expr:
//
//	expr   = table | join
//	table  = "tbl(" class "," quoted paths ")"
//	join   = ( "inner" | "outer" | "override" ) "(" expr { "," expr } ")"
//
// The class is one that [input.Registered] has. Between the double quotes, a backslash starts
// an escape as in a Java string.
type Expr string

// Op is a kind of join, by its name in an [Expr].
type Op string

// The kinds of join. See [Inner], [Outer] and [Override].
const (
	OpInner    Op = "inner"
	OpOuter    Op = "outer"
	OpOverride Op = "override"
)

// opTable stands where a join can, but joins nothing.
const opTable Op = "tbl"

// SetExpr sets mapreduce.join.expr. A job that joins needs no other input paths.
func SetExpr(c *conf.Configuration, expr Expr) { c.Set(exprKey, string(expr)) }

// Table is CompositeInputFormat.compose(format, path): one dataset, whose paths are as for
// [input.AddPaths]. A format of your own needs [input.Register], since a task finds it by name.
func Table(format input.Format, commaSeparated string) Expr {
	return Expr(string(opTable) + "(" + classOf(format) + `,"` + pathEscaper.Replace(commaSeparated) + `")`)
}

var pathEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`)

// Inner gives the keys that all the sources have, each with a value of every source.
func Inner(sources ...Expr) Expr { return call(OpInner, sources) }

// Outer gives the keys that any source has, each with a value of those that have it.
func Outer(sources ...Expr) Expr { return call(OpOuter, sources) }

// Override gives the keys that any source has, each with the values of the last source that
// has it. Those are plain values, not tuples, so all the sources must have the same types.
func Override(sources ...Expr) Expr { return call(OpOverride, sources) }

// Compose is CompositeInputFormat.compose(op, format, paths): it joins one [Table] for each path.
func Compose(op Op, format input.Format, paths ...string) Expr {
	var tables []Expr
	for _, path := range paths {
		tables = append(tables, Table(format, path))
	}
	return call(op, tables)
}

func call(op Op, sources []Expr) Expr {
	texts := make([]string, len(sources))
	for i, source := range sources {
		texts[i] = string(source)
	}
	return Expr(string(op) + "(" + strings.Join(texts, ",") + ")")
}

// unregisteredPrefix marks a Go type that stands in an expression for want of a Java class.
const unregisteredPrefix = "unregistered:"

// classOf returns the name under which format is registered, and prefers one of the new API.
// If there is none it returns the Go type, which the job will then refuse.
func classOf(format input.Format) string {
	registered := input.Registered()
	class := fmt.Sprintf("%q", fmt.Sprintf("%s%T", unregisteredPrefix, format))
	for _, name := range slices.Sorted(maps.Keys(registered)) {
		if !reflect.DeepEqual(withoutPointer(registered[name]), withoutPointer(format)) {
			continue
		}
		if class = name; strings.HasPrefix(name, classes.LibraryPackage) {
			break
		}
	}
	return class
}

// withoutPointer makes &input.Text{} the same format as input.Text{}.
func withoutPointer(format input.Format) any {
	if value := reflect.Indirect(reflect.ValueOf(format)); value.IsValid() {
		return value.Interface()
	}
	return nil
}
