package decl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// class writes a class: its statics, its type, and then its methods and nested classes in Java's order.
func (t *translator) class(c *tree.Class) {
	if c.Kind == tree.AnnotationClass {
		return
	}
	class := t.plan.Class(c)
	switch {
	case class.Hole != nil:
		t.out.add(nil, documented(c.Comments, t.leaveOut(c, class.Hole)...)...)
	case c.IsInterface():
		t.interfaceType(class)
	case t.plan.IsNamespace(c):
		t.out.add(nil, commentLines(c.Comments.Leading)...)
	default:
		t.structType(class)
	}
	t.statics(c)
	for _, member := range c.Members {
		if m, ok := member.(*tree.Method); ok && (class.Hole == nil || m.Is(tree.Static)) {
			t.method(m)
		}
		for _, inner := range classesIn(member) {
			t.class(inner)
		}
	}
	if class.Hole == nil && layout.IsConcrete(c) && !t.plan.IsNamespace(c) {
		t.inheritedMethods(class)
	}
	t.out.add(nil, commentLines(c.Footer)...)
}

// classesIn returns the member if it is a class, and else the local and anonymous classes in its code.
func classesIn(member tree.Member) []*tree.Class {
	var classes []*tree.Class
	tree.Inspect(member, func(n tree.Node) bool {
		c, isClass := n.(*tree.Class)
		if isClass {
			classes = append(classes, c)
		}
		return !isClass
	})
	return classes
}

// typeHeading returns "type Name[T any]".
func (t *translator) typeHeading(c *tree.Class, name string) string {
	return "type " + name + layout.DeclareTypeParams(t.plan.TypeParams(c))
}

// ownType returns the struct of a class that has no hole, as its own code names it.
func (t *translator) ownType(c *tree.Class) string {
	name, _ := t.plan.StructType(c.Type)
	return name
}

// methodHeading returns the start of a method of a class's struct, up to its name.
func (t *translator) methodHeading(c *tree.Class) string {
	return "func (" + t.plan.Class(c).Receiver + " *" + t.ownType(c) + ") "
}

func (t *translator) structType(class *layout.Class) {
	c := class.Java
	declaration := gocode.Block{t.typeHeading(c, class.Name) + " struct{}"}
	if fields := t.fields(class); len(fields) > 0 {
		declaration = nil
		declaration.Nest(t.typeHeading(c, class.Name)+" struct", fields)
	}
	t.out.add(c, documented(c.Comments, declaration...)...)

	if class.Any != "" {
		name := layout.Unmarked(class.Name)
		lines := gocode.Block{fmt.Sprintf("// %s is an object of %s or of a subclass.", layout.Unmarked(class.Any), name)}
		as := class.As + "() *" + t.ownType(c)
		lines.Nest(t.typeHeading(c, class.Any)+" interface", append(t.interfaceElements(c), as))
		t.out.add(c, lines...)
		t.out.add(c, t.methodHeading(c)+as+" { return "+class.Receiver+" }")
	}
	if class.Exception != "" {
		t.out.add(c, fmt.Sprintf("var %s = %s(%q, %s)", class.Exception, gocode.Lang("NewExceptionClass"), c.Name, t.exceptionClass(c.Superclass())))
	}
}

// exceptionClass returns the *lang.ExceptionClass of any class that an exception of the user's can extend.
func (t *translator) exceptionClass(c *tree.Class) string {
	if c.HasSource() {
		return t.plan.ExceptionClass(c)
	}
	return t.plan.Table.Field(&tree.Variable{Class: c, Name: "class"}).Go
}

// fields returns the lines between the braces of a class's struct.
func (t *translator) fields(class *layout.Class) gocode.Block {
	c := class.Java
	var lines gocode.Block
	if embedded, _ := t.plan.Embedded(c); embedded != "" {
		lines.Add(embedded, "")
	}
	if class.Outer != "" {
		outer, _ := t.plan.Type(c.Outer.Type)
		lines.Add(class.Outer + " " + outer)
	}
	for _, v := range c.Captures {
		if slot, err := t.plan.CaptureSlot(v); err == nil {
			lines.Add(class.Captures[v] + " " + slot.Go)
		}
	}
	own := slices.DeleteFunc(slices.Clone(c.Fields), func(v *tree.Variable) bool { return v.Is(tree.Static) })
	for _, v := range slices.Concat(t.plan.TaskFields(c), own) {
		if v.Comments.BlankBefore && len(lines) > 0 {
			lines.Add("")
		}
		if variable, err := t.plan.Variable(v); err != nil {
			lines.Add(t.leaveOut(v, err)...)
		} else {
			lines.Add(documented(v.Comments, variable.Name+" "+variable.Go)...)
		}
	}
	if t.plan.LateConstructor(c) != nil {
		lines.Add("", "constructed bool // false in a zero value, until ReadFields runs the constructor")
	}
	if len(lines) == 0 && !layout.ExtendsHadoop(c) {
		lines.Add("_ byte // gives each object an address of its own")
	}
	return lines
}

func (t *translator) interfaceType(class *layout.Class) {
	c := class.Java
	elements := t.interfaceElements(c)
	if class.Marker != "" {
		elements.Add(class.Marker + "() // lets a type assertion tell which classes say that they implement it")
	}
	var declaration gocode.Block
	declaration.Nest(t.typeHeading(c, class.Name)+" interface", elements)
	t.out.add(c, documented(c.Comments, declaration...)...)
	if class.Adapter != "" {
		t.adapter(class)
	}
}

// interfaceElements returns what the Go interface of a class or an interface embeds, and the methods that it adds.
func (t *translator) interfaceElements(c *tree.Class) gocode.Block {
	var lines gocode.Block
	for _, super := range c.Type.Supertypes() {
		name, err := t.plan.Type(super)
		if err == nil && name != "any" && t.plan.Kind(super) == layout.Interface && !slices.Contains(lines, name) {
			lines.Add(name)
		}
	}
	if layout.IsWritable(c) && !c.IsInterface() && !c.Superclass().HasSource() && !slices.Contains(lines, writableInterface) {
		lines.Add(writableInterface)
	}
	for _, m := range c.Methods {
		isInherited := slices.ContainsFunc(m.Overrides, func(o *tree.Method) bool {
			return o.Class.HasSource() && c.Extends(o.Class.Name) && t.plan.Class(o.Class).Hole == nil && !layout.RestatesObject(o)
		})
		if m.Is(tree.Static|tree.Private) || isInherited || layout.RestatesObject(m) {
			continue
		}
		signature, err := t.plan.Signature(m)
		switch {
		case err != nil && m.Body == nil:
			lines.Add(t.leaveOut(m, err)...)
		case err == nil && m.Body == nil:
			lines.Add(documented(m.Comments, signature.Name+signature.String())...)
		case err == nil:
			lines.Add(signature.Name + signature.String())
		}
	}
	for _, signature := range t.plan.InheritedSignatures(c) {
		lines.Add(signature.Name + signature.String())
	}
	return lines
}

var writableInterface = gocode.Name(gocode.Module+"/io/writable", "Writable")

// adapter writes the func type by which a lambda implements an interface.
func (t *translator) adapter(class *layout.Class) {
	c := class.Java
	for _, a := range layout.SourceAncestors(c) {
		for _, m := range a.Methods {
			if !m.Is(tree.Abstract) || layout.RestatesObject(m) || c.Implementation(m) != m {
				continue
			}
			signature, err := t.plan.SignatureIn(c.Type, m)
			if err != nil {
				return
			}
			own := class.Adapter + strings.TrimPrefix(t.ownType(c), class.Name)
			receiver := gocode.Unique("f", func(name string) bool { return slices.Contains(signature.Arguments(), name) })
			heading := "func (" + receiver + " " + own + ") "
			call := receiver + "(" + strings.Join(signature.Arguments(), ", ") + ")"
			t.out.add(c,
				fmt.Sprintf("// %s makes a %s of a func.", layout.Unmarked(class.Adapter), layout.Unmarked(class.Name)),
				t.typeHeading(c, class.Adapter)+" func"+signature.String(), "",
				heading+signature.Name+signature.String()+" { "+returning(signature, call)+" }")
			t.forwarders(c, heading, receiver)
			t.markers(c, heading)
			return
		}
	}
}

// returning returns the statement that makes a call and returns its results, if the signature has any.
func returning(signature *layout.Signature, call string) string {
	if signature.Result != nil || signature.Error {
		return "return " + call
	}
	return call
}
