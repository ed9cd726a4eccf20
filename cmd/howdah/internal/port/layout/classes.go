package layout

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Java's classes that have a special layout.
const (
	objectClass    = "java.lang.Object"
	enumClass      = "java.lang.Enum"
	recordClass    = "java.lang.Record"
	throwableClass = "java.lang.Throwable"
	writableClass  = "org.apache.hadoop.io.Writable"
)

// A Class is the layout of a class with source. The names of types, functions and package variables are marked.
type Class struct {
	Java    *tree.Class
	Package *Package
	// Hole says why the class has no Go type. Its static members are declared even so.
	Hole *gocode.Hole

	Name     string // of its struct, or of its interface
	Any      string // of the interface AnyT, if it is a class with subclasses
	As       string // of the method of AnyT that returns the *T
	Receiver string // of its methods' receiver

	Marker    string // for an interface that a cast tests: a method that only its implementations have
	Adapter   string // for an interface that lambdas implement: a func type with its methods
	Exception string // for an exception: its *lang.ExceptionClass

	Outer    string                    // the field that holds the enclosing instance, if the class needs one
	Captures map[*tree.Variable]string // the field for each of Java.Captures

	// Descendants are the class and all its subtypes with source.
	Descendants []*tree.Class

	erased  bool
	members map[string]bool // the names that its struct has, or must not have
}

// Class returns the layout of a class with source.
func (p *Plan) Class(c *tree.Class) *Class { return p.classes[c] }

// ClassName returns the marked name of the struct or interface of a class with source, without type arguments.
func (p *Plan) ClassName(c *tree.Class) string { return p.classes[c].Name }

// ExceptionClass returns the marked name of the *lang.ExceptionClass of an exception class with source.
func (p *Plan) ExceptionClass(c *tree.Class) string { return p.classes[c].Exception }

// IsExtended reports whether c is a class with source whose variables may hold objects of other classes.
func IsExtended(c *tree.Class) bool {
	return c.HasSource() && !c.IsInterface() && (len(c.Subclasses) > 0 || c.Is(tree.Abstract))
}

// IsConcrete reports whether there can be objects of exactly this class.
func IsConcrete(c *tree.Class) bool { return !c.IsInterface() && !c.Is(tree.Abstract) }

// IsWritable reports whether Hadoop can serialize the class's objects.
func IsWritable(c *tree.Class) bool { return c.Extends(writableClass) }

// IsNamespace reports whether a class only holds static members, and so needs no type.
func (p *Plan) IsNamespace(c *tree.Class) bool {
	hasObjects := func(member tree.Member) bool {
		switch member := member.(type) {
		case *tree.Method:
			_, statements := ChainedCall(member)
			return !member.Is(tree.Static) && (!member.IsConstructor() || len(member.Params)+len(statements) > 0)
		case *tree.Initializer:
			return !member.Static
		case *tree.Variable:
			return !member.Is(tree.Static)
		case *tree.Class:
			return member.Inner
		}
		return false
	}
	return c.Super != nil && c.Super.IsObject() && len(c.Interfaces) == 0 && !IsExtended(c) && !p.survey.held[c] &&
		!slices.ContainsFunc(c.Members, hasObjects)
}

// HasJavaClass reports whether a concrete class needs the method JavaClass.
func (p *Plan) HasJavaClass(c *tree.Class) bool {
	// It would inherit a method that gives the wrong name.
	if super := c.Superclass(); super != nil && super.HasSource() && p.HasJavaClass(super) {
		return true
	}
	// A mapper or its like is not what a program keeps in a variable of type Object.
	return IsWritable(c) || slices.ContainsFunc(c.Ancestors(), func(a *tree.Class) bool {
		return p.survey.needsName[a] && (a.Name != objectClass || !ExtendsHadoop(c))
	})
}

// ExtendsHadoop reports whether a class has a supertype of Hadoop's, so that Hadoop may make and call its objects.
func ExtendsHadoop(c *tree.Class) bool {
	return slices.ContainsFunc(c.Ancestors(), func(a *tree.Class) bool {
		return !a.HasSource() && strings.HasPrefix(a.Name, "org.apache.hadoop.")
	})
}

func (p *Plan) describeClasses() {
	for _, c := range p.Program.Classes {
		p.classes[c] = &Class{Java: c, erased: ExtendsHadoop(c) || p.survey.loose[c], members: map[string]bool{}}
	}
	for _, c := range p.Program.Classes {
		for _, a := range SourceAncestors(c) {
			p.classes[a].Descendants = append(p.classes[a].Descendants, c)
		}
	}
	p.spreadErasure()
}

// spreadErasure erases the generic classes that could otherwise not meet. The Box<T> of an erased T is a Box[any], which is
// no Box[string]. And a subclass with a type parameter fits no erased supertype's methods.
func (p *Plan) spreadErasure() {
	for changed := true; changed; {
		changed = false
		erase := func(c *tree.Class) {
			changed = changed || !p.classes[c].erased
			p.classes[c].erased = true
		}
		for param, classes := range p.survey.passedTo {
			for _, c := range classes {
				if p.isErased(param) {
					erase(c)
				} else if p.classes[c].erased && param.Class != nil && param.Class != c && param.Class.Extends(c.Name) {
					erase(param.Class)
				}
			}
		}
	}
}

// SourceAncestors returns the class and its supertypes, as far as they have source.
func SourceAncestors(c *tree.Class) []*tree.Class {
	return slices.DeleteFunc(c.Ancestors(), func(a *tree.Class) bool { return !a.HasSource() })
}

// libraryBase returns the type of a class's nearest superclass that is a library's, or nil for an interface.
func libraryBase(c *tree.Class) *tree.Type {
	for a := c; a != nil; a = a.Superclass() {
		if !a.HasSource() {
			return c.Type.AsSuper(a.Name)
		}
	}
	return nil
}

// needsOuter reports whether an inner class, or one within it, uses the enclosing instance.
func needsOuter(c *tree.Class) bool {
	if !c.Inner {
		return false
	}
	found := false
	tree.Inspect(c, func(n tree.Node) bool {
		if this, ok := n.(*tree.This); ok && !encloses(c, this.Class) {
			found = true
		}
		return !found
	})
	return found
}

// encloses reports whether inner is outer, or is declared within it.
func encloses(outer, inner *tree.Class) bool {
	for ; inner != nil; inner = inner.Outer {
		if inner == outer {
			return true
		}
	}
	return false
}

// Embedded returns the Go type that the struct of a class embeds for its superclass, or "".
func (p *Plan) Embedded(c *tree.Class) (string, error) {
	super := c.Superclass()
	switch {
	case super == nil || super.Name == objectClass || super.Name == recordClass:
		return "", nil
	case super.Name == enumClass:
		return gocode.Lang("Enum"), nil
	case super.HasSource():
		return p.StructType(c.Super)
	}
	row := p.Table.Class(super.Name)
	if row == nil || row.Refusal != "" {
		return "", refusal(super.Name, row)
	}
	if embedsPointer(row) {
		return p.expandType(row.Go, p.filled(c.Super))
	}
	if !row.Extensible && row.Embed == "" {
		return "", &gocode.Hole{Missing: "a subclass of " + super.Name, Advice: "Howdah's counterpart cannot be extended. Keep one in a field."}
	}
	if row.Embed == "" {
		return "", nil
	}
	return p.expandType(row.Embed, p.filled(c.Super))
}

// embedsPointer reports whether a subclass embeds the class's own Go type, which the rows of super(…) then set.
func embedsPointer(row *library.Class) bool {
	return row.Kind == library.Pointer && !row.Extensible && row.Embed == "" &&
		slices.ContainsFunc(row.Methods, func(m library.Method) bool { return m.Java == "super()" })
}

// EmbeddedField returns the name of the field that has an embedded type, such as Mapper for driver.Mapper[A, B].
func EmbeddedField(goType string) string {
	marked, _, _ := strings.Cut(strings.TrimPrefix(goType, "*"), "[")
	return Unmarked(marked)
}

// refusal returns the hole for a library's class that has no Go type.
func refusal(name string, row *library.Class) *gocode.Hole {
	if row != nil && row.Refusal != "" {
		return &gocode.Hole{Missing: name, Advice: row.Refusal, Blocked: row.Blocked}
	}
	return &gocode.Hole{Missing: name, Advice: "Howdah has no counterpart of this class. Give its source to howdah port, or write one in Go."}
}
