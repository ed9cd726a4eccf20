package gocode

import (
	"fmt"
	"strings"
)

// A Block is lines of Go. They need no indentation, since [File.Finish] formats them.
type Block []string

// Add appends lines.
func (b *Block) Add(lines ...string) { *b = append(*b, lines...) }

// Addf appends a line, formatted as by fmt.Sprintf.
func (b *Block) Addf(format string, args ...any) { b.Add(fmt.Sprintf(format, args...)) }

// Nest appends "header {", the lines of inner, and "}".
func (b *Block) Nest(header string, inner Block) {
	b.Add(header + " {")
	b.Add(inner...)
	b.Add("}")
}

func (b Block) String() string { return strings.Join(b, "\n") }
