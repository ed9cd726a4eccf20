package decl

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// inheritedMethods writes the methods that a concrete class has in Go although its source does not declare them.
func (t *translator) inheritedMethods(class *layout.Class) {
	c, heading := class.Java, t.methodHeading(class.Java)
	t.forwarders(c, heading, class.Receiver)
	t.markers(c, heading)
	if t.plan.LateConstructor(c) != nil {
		if m := readFields(c); m == nil || m.Class != c && t.plan.SelfFunction(m) == "" {
			embedded, _ := t.plan.Embedded(c)
			call := class.Receiver + "." + layout.EmbeddedField(embedded) + ".ReadFields(in)"
			var lines gocode.Block
			lines.Nest(heading+"ReadFields(in *"+gocode.Name(gocode.Module+"/io/writable", "DataInput")+")", append(t.constructLate(c), call))
			t.out.add(c, lines...)
		}
	}
	if t.plan.HasJavaClass(c) {
		t.out.add(c, fmt.Sprintf("%sJavaClass() string { return %q }", heading, c.Name))
	}
}

// forwarders writes a method for each function that needs self and that a class inherits or declares.
func (t *translator) forwarders(c *tree.Class, heading, receiver string) {
	for _, m := range t.plan.Forwarded(c) {
		signature, call, err := t.plan.Forward(c.Type, receiver, m)
		if err != nil {
			continue // The method itself says why.
		}
		heading, statement := heading+signature.Name+signature.String(), returning(signature, call)
		lines := gocode.Block{heading + " { " + statement + " }"}
		if m == readFields(c) && t.plan.LateConstructor(c) != nil {
			lines = nil
			lines.Nest(heading, append(t.constructLate(c), statement))
		}
		t.out.add(c, lines...)
	}
}

// markers writes the method of each interface that has a marker.
func (t *translator) markers(c *tree.Class, heading string) {
	for _, a := range layout.SourceAncestors(c) {
		if marker := t.plan.Class(a).Marker; marker != "" {
			t.out.add(c, heading+marker+"() {}")
		}
	}
}

// readFields returns the readFields with source that a class declares or inherits, or nil.
func readFields(c *tree.Class) *tree.Method {
	for _, a := range layout.SourceAncestors(c) {
		if m := a.Method("readFields(DataInput)"); m != nil && m.Body != nil {
			return m
		}
	}
	return nil
}

// constructLate returns the lines with which ReadFields makes a zero value into what Java's constructor makes.
func (t *translator) constructLate(c *tree.Class) gocode.Block {
	m := t.plan.LateConstructor(c)
	if m == nil {
		return nil
	}
	receiver := gocode.Expr{Text: t.plan.Class(c).Receiver}
	var lines gocode.Block
	callee, err := t.plan.InitCallee(m, receiver, receiver, c.Type)
	if err != nil {
		lines.Nest("if !"+receiver.Text+".constructed", holeLines(m.At, layout.HoleAt(m.At, err)))
		return lines
	}
	args := callee.Arguments()
	if len(args) > 0 && callee.Params[0].Context {
		args[0] = gocode.Name("context", "Background") + "()"
	}
	call := callee.Func + "(" + strings.Join(args, ", ") + ")"
	if callee.Error {
		call = gocode.Lang("Throw") + "(" + call + ")"
	}
	lines.Nest("if !"+receiver.Text+".constructed", gocode.Block{call})
	return lines
}
