package regex

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// Program is a compiled expression. It is safe for concurrent use.
type Program struct {
	Groups    int            // not counting group 0
	Names     map[string]int // the numbers of the named groups
	Literal   string         // the only text that matches, if the expression is plain text
	Separator *Separator     // set if the expression is one class that can be found byte by byte
	Size      int            // in parts, with each repeated group written out

	// BetweenHalves keeps what package java finds out on demand: whether a match can lie within a character.
	BetweenHalves struct {
		Once    sync.Once
		Matches bool
	}

	source     string
	run        *charSet // set if the expression is a run of one class, such as \d+
	tree       node
	references bool // whether there is a back reference
	leaks      bool // whether a group can keep its text from an attempt that failed
	limits     limits
	codes      [variants]atomic.Pointer[code] // each compiled when it is first needed
}

// A variant is one of the ways to compile an expression, as a set of flags.
type variant uint8

const (
	whole    variant = 1 << iota // A match must end where the input does.
	careful                      // Each choice remembers the positions that it has been tried at.
	variants                     // how many there are
)

// code is one variant of a program.
type code struct {
	start        *instruction
	instructions []*instruction // by their id
	slots        int            // two for each group, then those of single instructions
	points       int            // of the memo
	pins         bool           // whether there is an opPin
	starts       startFinder
}

// Compile returns the program for expr, or an [*Error].
func Compile(expr string) (*Program, error) {
	p := parser{scanner: newScanner(expr), names: map[string]int{}}
	tree := p.expression()
	if p.err != nil {
		return nil, p.err
	}
	program := &Program{
		Groups:     p.groups,
		Names:      p.names,
		Separator:  separatorOf(tree),
		run:        runOf(tree),
		source:     expr,
		tree:       tree,
		references: p.lastReference > 0,
		leaks:      contains(tree, leaks),
		limits:     statedLimits,
	}
	if text, ok := tree.(literal); ok {
		program.Literal = string(text)
	}
	plain, size := program.compile(0, maxInstructions)
	if plain == nil {
		reason := fmt.Sprintf("more than %d parts, with each repeated group written out, are not supported", maxInstructions)
		return nil, &Error{unsupported: true, reason: reason}
	}
	program.Size = size
	program.codes[0].Store(plain)
	return program, nil
}

func (p *Program) code(v variant) *code {
	if compiled := p.codes[v].Load(); compiled != nil {
		return compiled
	}
	return p.addCode(v)
}

func (p *Program) addCode(v variant) *code {
	// No variant is more than a few times the size of the one that Compile accepted.
	compiled, _ := p.compile(v, unbounded)
	p.codes[v].Store(compiled)
	return compiled
}
