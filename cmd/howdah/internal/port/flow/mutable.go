package flow

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// unchanging are the library's classes that are held by pointer, and that a job can share all the same.
var unchanging = []string{"Pattern", "Class", "Charset", "Locale", "Logger", "Log"}

// canChange reports whether objects of the type have any state that a program can change once they are made.
func (f *Facts) canChange(t *tree.Type) bool {
	if !t.IsReference() || t.Kind == tree.Null || f.isByValue(t) {
		return false
	}
	class := t.ErasedClass()
	switch {
	case class == nil:
		return true
	case class.HasSource():
		return f.mutable[class]
	}
	return class.Kind != tree.EnumClass && !slices.Contains(unchanging, class.Simple)
}

func (f *Facts) findMutable() {
	for _, r := range f.routines {
		r.inspect(func(n tree.Node) {
			field, ok := targetOf(n).(*tree.Field)
			if !ok {
				return
			}
			this, _ := field.X.(*tree.This)
			isConstruction := r.this != nil && (r.method == nil || r.isConstructor()) && this != nil && this.Class == r.class
			if !isConstruction {
				f.updated.add(field.Var)
			}
		})
	}
	// A library such as args4j sets the fields that are annotated for it.
	for _, class := range f.program.Classes {
		for _, field := range class.Fields {
			if !field.Is(tree.Final) && slices.ContainsFunc(field.Annotations, isLibrarysAnnotation) {
				f.updated.add(field)
			}
		}
	}
	for again := true; again; {
		again = false
		for _, class := range f.program.Classes {
			if !f.mutable[class] && (len(f.hierarchy.lambdas[class]) > 0 || slices.ContainsFunc(f.kindsOf(class), f.hasState)) {
				again = f.mutable.add(class)
			}
		}
	}
}

func isLibrarysAnnotation(a *tree.Annotation) bool { return !strings.HasPrefix(a.Name, "java.lang.") }

// kindsOf returns the class and the concrete classes beneath it.
func (f *Facts) kindsOf(class *tree.Class) []*tree.Class {
	return appendNew(slices.Clip(f.hierarchy.classes[class]), class)
}

func (f *Facts) hasState(class *tree.Class) bool {
	return slices.ContainsFunc(f.contentsOf(class), f.canChange) || slices.ContainsFunc(class.Ancestors(), func(ancestor *tree.Class) bool {
		return slices.ContainsFunc(ancestor.Fields, func(field *tree.Variable) bool { return !isStatic(field) && f.updated[field] })
	})
}

// contentsOf returns the types of all that an object of exactly this class refers to, and the library's class that it extends.
func (f *Facts) contentsOf(class *tree.Class) []*tree.Type {
	var types []*tree.Type
	for c := class; c != nil && c.HasSource(); c = c.Superclass() {
		for _, v := range slices.Concat(c.Fields, c.Captures) {
			if !isStatic(v) {
				types = append(types, v.Type)
			}
		}
		if c.Inner {
			types = append(types, c.Outer.Type)
		}
		if super := c.Superclass(); super != nil && !super.HasSource() && super.Package != "java.lang" {
			types = append(types, c.Super)
		}
	}
	return types
}

// A parts is the types of an object and of all that it can refer to.
type parts struct {
	*Facts
	types []*tree.Type
}

func (f *Facts) partsOf(static *tree.Variable) parts {
	p := parts{Facts: f}
	if array, ok := static.Init.(*tree.NewArray); ok && !static.Assigned && len(array.Elems) == 0 {
		if len(array.Dims) == 0 || isInt(array.Dims[0], 0) {
			return p
		}
	}
	// The class of a library's object that is made on the spot is none of the program's subclasses.
	if made, ok := static.Init.(*tree.New); ok && !static.Assigned && !made.Method.Class.HasSource() && made.Method.Class.Package == "java.util" {
		p.types = append(p.types, made.Type().Erasure())
		for _, element := range p.elementTypes(made.Type()) {
			p.add(element)
		}
		return p
	}
	p.add(static.Type)
	return p
}

var holdersOfWritables = []string{"ArrayWritable", "TwoDArrayWritable", "MapWritable", "SortedMapWritable", "GenericWritable"}

func (p *parts) add(t *tree.Type) {
	for _, element := range p.elementTypes(t) {
		p.add(element)
	}
	if t = t.Erasure(); !p.canChange(t) || slices.ContainsFunc(p.types, t.Equal) {
		return
	}
	p.types = append(p.types, t)
	if t.Kind != tree.Declared || t.IsObject() {
		return
	}
	for _, class := range p.kindsOf(t.Class) {
		for _, content := range p.contentsOf(class) {
			p.add(content)
		}
	}
	writable := p.program.Class("org.apache.hadoop.io.Writable")
	switch {
	case len(p.hierarchy.lambdas[t.Class]) > 0:
		p.add(p.program.Class(objectClass).Type)
	case writable != nil && slices.Contains(holdersOfWritables, t.Class.Simple):
		p.add(tree.ArrayOf(writable.Type))
	}
}

// mayInclude reports whether an object of type t may be one of the parts, or a view of one, such as a map's keys or a
// stream that writes to a buffer.
func (p parts) mayInclude(t *tree.Type) bool {
	return slices.ContainsFunc(p.types, func(part *tree.Type) bool {
		return p.overlap(part, t) || kinshipOf(part) != unrelated && kinshipOf(part) == kinshipOf(t)
	})
}

// A kinship is a set of types whose objects the library can make views of one another.
type kinship uint8

const (
	unrelated kinship = iota
	collections
	buffers
)

var collectionRoots = []string{"java.lang.Iterable", "java.util.Map", "java.util.Map$Entry", "java.util.Iterator"}

func kinshipOf(t *tree.Type) kinship {
	switch {
	case t.Kind == tree.Array && t.Elem.IsReference(), slices.ContainsFunc(collectionRoots, t.Extends):
		return collections
	case t.Kind == tree.Declared && t.Class.HasSource():
		return unrelated
	}
	return buffers
}
