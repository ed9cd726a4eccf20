package body

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const throwable = "java.lang.Throwable"

func (b *builder) throw(s *tree.Throw) error {
	slot, err := b.plan.Slot(b.plan.Program.Class(throwable).Type, 0)
	if err != nil {
		return err
	}
	_, isNew := s.X.(*tree.New)
	var x gocode.Expr
	err = b.forLog(isNew, func() error {
		v, err := b.expr(s.X)
		if err == nil {
			x, err = b.convert(b.notNull(v), slot)
		}
		if isNew {
			x.Text = withLogMessages.Replace(x.Text)
		}
		return err
	})
	if err != nil {
		return err
	}
	if b.frame.guard == nil {
		b.fail(x.Text)
		return nil
	}
	thrown := b.temporary("thrown")
	b.emit("%s := %s", thrown, x)
	b.fail(thrown)
	return nil
}

// exceptionClass returns the *lang.ExceptionClass of a type.
func (b *builder) exceptionClass(t *tree.Type) (string, error) {
	class := t.ErasedClass()
	if class.HasSource() {
		return b.plan.ExceptionClass(class), nil
	}
	if row := b.table.Field(&tree.Variable{Name: "class", Class: class}); row != nil && row.Go != "" {
		return row.Go, nil
	}
	return "", &gocode.Hole{Missing: "the exception " + class.Name, Advice: "Use the error that Go has in its place."}
}

func (b *builder) expressionStatement(e tree.Expr) error {
	return b.forLog(library.IsLogging(e), func() error { return b.discard(e) })
}

// withLogMessages lets code have an error's message in Howdah's words where Java's are not known.
var withLogMessages = strings.NewReplacer(
	gocode.Lang("Message("), gocode.Lang("LogMessage("),
	gocode.Lang("Describe("), gocode.Lang("LogDescribe("),
)

// keepMessages hides the calls in a catch from withLogMessages, for the catch may be written within a statement that logs.
var keepMessages = strings.NewReplacer(
	gocode.Lang("Message("), gocode.Lang("Message ("),
	gocode.Lang("Describe("), gocode.Lang("Describe ("),
)

// forLog calls write. If isLog is set, what it emits leads only to a log or to the message of an exception.
func (b *builder) forLog(isLog bool, write func() error) error {
	lines, err := b.capture(write)
	for _, line := range lines {
		if isLog {
			line = withLogMessages.Replace(line)
		}
		b.lines.Add(line)
	}
	return err
}
