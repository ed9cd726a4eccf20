package jdk

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// The maps, sets and queues of package collection are made for ports by hand, so they copy the arrays that they
// store, take nil for a value, and refuse keys that have no hashCode. This file steers translated code around that.

// making marks constructors that keep their arguments.
func making(group rows) rows {
	return each(fresh(group), func(m *row) { m.Keeps, m.Calls = library.Args, library.Args })
}

// sorted marks the constructors of a sorted collection. In a template, «» are around what makes it, before it is filled.
func sorted(group rows) rows {
	return each(making(group), func(m *row) {
		template := m.Go
		m.Go, m.Func = "", func(call library.Call) (row, error) {
			types := call.Result().Args
			hasComparator := len(call.Args()) > 0 && call.Args()[len(call.Args())-1].Type().Extends("java.util.Comparator")
			isShared := len(types) == 0 || hasComparator || !isNeverNil(call, types[0]) || mayBeArray(types[len(types)-1])
			return row{Go: withCapacity(call, 1, sharedIf(isShared, template))}, nil // Only a queue takes a capacity.
		}
	})
}

// sharedIf puts collection.Shared around the part of a template that is in «», or leaves those out.
func sharedIf(isShared bool, template string) string {
	if isShared {
		return strings.NewReplacer("«", "collection.Shared(", "»", ")").Replace(template)
	}
	return strings.NewReplacer("«", "", "»", "").Replace(template)
}

// mayBeArray tells whether a variable of a type can hold an array.
func mayBeArray(t *tree.Type) bool {
	return t.Kind != tree.Declared || t.IsObject() || t.Is("java.io.Serializable") || t.Is("java.lang.Cloneable")
}

// lacks tells whether a type is Class, or a class of the program's that has one of Object's methods only from Object.
func lacks(t *tree.Type, signature string) bool {
	declares := func(c *tree.Class) bool { return c.HasSource() && c.Method(signature) != nil }
	return t.Is("java.lang.Class") || t.Kind == tree.Declared && t.Class.HasSource() && !slices.ContainsFunc(t.Class.Ancestors(), declares)
}

func hasIdentityOnly(t *tree.Type) bool { return lacks(t, "hashCode()") || lacks(t, "equals(Object)") }

// hashable matches the classes of libraries whose Go types have Java's hashCode and equals.
var hashable = regexp.MustCompile(`^(java\.lang\.(String|Boolean|Byte|Short|Character|Integer|Long|Float|Double|Class)|` +
	`java\.util\.(Date|UUID|BitSet|.*(List|Set|Map|Entry))|java\.math\.Big\w+|java\.net\.URI|java\.time\.\w+|org\.apache\.hadoop\.io\.\w+)$`)

// keyAdvice returns why a type cannot be the key of a hash table, or "".
func keyAdvice(call library.Call, key *tree.Type) string {
	if key.Kind == tree.Array {
		return arrayAdvice
	}
	if key.Kind == tree.Declared && !key.Class.HasSource() && !hashable.MatchString(key.Class.Name) {
		if class := call.Table().Class(key.Class.Name); class != nil && (class.Kind == library.Value || class.Kind == library.Pointer) {
			return "In Go, a " + key.SimpleName() + " has no equals and hashCode. Use its toString()."
		}
	}
	return ""
}

// hashConstructors returns those of a HashMap, a HashSet or their linked kin. The kind is "Map" or "Set".
func hashConstructors(kind, typeArgs string, linked bool) rows {
	source, fill, copied := "Collection", "collection.Filled(%s, $1)", "«collection.NewHashSetFrom[$T1](${1:seq})»"
	if kind == "Map" {
		source, fill, copied = "Map", "collection.FilledMap(%s, $1)", "collection.FilledMap(«collection.NewHashMap[$T1, $T2]()», $1)"
	}
	// The usual constructor gives Java's order. Where that cannot show, it is enough to fill an empty one.
	choose := func(usual, fromEmpty string) chooser {
		return func(call library.Call) (row, error) {
			types := call.Result().Args
			isShared, byIdentity := len(types) == 0 || slices.ContainsFunc(types, mayBeArray), false
			if len(types) > 0 {
				if advice := keyAdvice(call, types[0]); advice != "" {
					return refuse(call, advice)
				}
				byIdentity = hasIdentityOnly(types[0])
			}
			empty := sharedIf(isShared, "«collection.NewLinkedHash"+kind+typeArgs+"()»")
			if byIdentity {
				empty = fmt.Sprintf("collection.NewObject%s%s(%t)", kind, typeArgs, linked)
			} else if !linked {
				return row{Go: sharedIf(isShared, usual)}, nil
			}
			return row{Go: withCapacity(call, 0, fmt.Sprintf(fromEmpty, empty))}, nil
		}
	}
	made := "«collection.NewHash" + kind
	return panicking(illegalArgument, making(rows{
		{Java: "new()", Func: choose(made+typeArgs+"()»", "%s")},
		{Java: "new(int)", Func: choose(made+"Sized"+typeArgs+"(${1:int}, 0.75)»", "%s")},
		{Java: "new(int,float)", Func: choose(made+"Sized"+typeArgs+"(${1:int}, $2)»", "%s")},
		{Java: "new(" + source + ")", Func: choose(copied, fill)},
	}))
}

func newIdentityMap(call library.Call) (row, error) {
	if keys := call.Result().Args; len(keys) == 0 || !lacks(keys[0], "hashCode()") || !lacks(keys[0], "equals(Object)") {
		return refuse(call, "Only keys without equals and hashCode are compared by their identity. Give each key a number.")
	}
	return row{Go: withCapacity(call, 0, "collection.NewObjectMap[$T1, $T2](false)")}, nil
}
