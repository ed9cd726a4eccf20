package body

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
)

// A closure is a func literal that lang.Try runs. Go cannot jump out of one. So a jump sets a flag and returns, and is
// made again after the call.
type closure struct {
	end     *jump // the jump that follows the call in any case, and so needs no flag
	usesEnd bool
	exits   []exit
	result  string // the variable for the value that is returned
}

type exit struct {
	jump
	flag string
}

// enclose emits the variables that a closure needs, and returns it with the call that runs what write emits.
func (b *builder) enclose(end *jump, write func(end *jump) error) (*closure, string, error) {
	outer, c := *b.frame, &closure{end: end}
	b.frame.closure, b.frame.guard = c, nil
	var err error
	lines := b.scoped(func() { err = write(end) })
	*b.frame = outer

	if len(c.exits) == 1 && !c.usesEnd && !polish.Completes(lines) { // There is only one way out.
		set := c.exits[0].flag + " = true"
		text := strings.ReplaceAll("\n"+lines.String(), "\n"+set+"\n", "\n")
		lines, c.exits[0].flag = gocode.Block{strings.TrimPrefix(text, "\n")}, ""
	}
	if c.result != "" {
		b.emit("var %s %s", c.result, b.frame.signature.Result.Go)
	}
	for _, e := range c.exits {
		if e.flag != "" {
			b.emit("%s := false", e.flag)
		}
	}
	lines.Add("return nil")
	return c, fmt.Sprintf("%s(func() error {\n%s\n})", gocode.Lang("Try"), lines), err
}

func (b *builder) leaveClosure(c *closure, j jump) {
	if j.value != "" {
		if c.result == "" {
			c.result = b.lasting("result")
		}
		b.emit("%s = %s", c.result, j.value)
		j.value = c.result
	}
	if c.end != nil && *c.end == j {
		c.usesEnd = true
	} else {
		i := slices.IndexFunc(c.exits, func(e exit) bool { return e.jump == j })
		if i < 0 {
			hint := [...]string{returns: "returned", breaks: "stopped", continues: "skipped"}[j.kind]
			i, c.exits = len(c.exits), append(c.exits, exit{j, b.lasting(hint)})
		}
		b.emit("%s = true", c.exits[i].flag)
	}
	b.emit("return nil")
}

// resume emits the jumps that were put off, for the case that the closure gave no error.
func (b *builder) resume(c *closure) {
	for _, e := range c.exits {
		if e.flag == "" {
			b.leave(e.jump)
		} else {
			b.lines.Nest("if "+e.flag, b.scoped(func() { b.leave(e.jump) }))
		}
	}
}

// lasting is [builder.temporary] for a name that is reserved in the whole function.
func (b *builder) lasting(hint string) string {
	name := gocode.Unique(hint, func(name string) bool { return b.isTaken(name) || b.everTemporary[name] })
	b.reserved[name] = true
	return name
}
