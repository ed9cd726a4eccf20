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
	statements, err := t.reconstruct(m)
	if err != nil {
		statements = holeLines(m.At, layout.HoleAt(m.At, err))
	}
	var lines gocode.Block
	lines.Nest("if !"+t.plan.Class(c).Receiver+".constructed", statements)
	return lines
}

// reconstruct returns the statement that runs a constructor without arguments on the receiver.
func (t *translator) reconstruct(m *tree.Method) (gocode.Block, error) {
	receiver := gocode.Expr{Text: t.plan.Class(m.Class).Receiver}
	callee, err := t.plan.InitCallee(m, receiver, receiver, m.Class.Type)
	if err != nil {
		return nil, err
	}
	args := callee.Arguments()
	if len(args) > 0 && callee.Params[0].Context {
		args[0] = gocode.Name("context", "Background") + "()"
	}
	function, check, format := callee.Func, "Throw", "%s"
	if !t.plan.HasInit(m) {
		function, check, format = t.plan.Name(m), "Must", "*"+receiver.Text+" = *%s"
	}
	call := function + "(" + strings.Join(args, ", ") + ")"
	if callee.Error {
		call = gocode.Lang(check) + "(" + call + ")"
	}
	return gocode.Block{fmt.Sprintf(format, call)}, nil
}
