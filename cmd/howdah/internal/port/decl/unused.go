package decl

import (
	"slices"
	"strings"
	"unicode"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
)

// wordCounts says how often some Go has each word. A marked name is one word.
type wordCounts map[string]int

func (w wordCounts) add(blocks ...gocode.Block) {
	isGap := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, line := range slices.Concat(blocks...) {
		for word := range strings.FieldsFuncSeq(line, isGap) {
			w[word]++
		}
	}
}

// used returns those of the lines "name = value" whose name stands elsewhere too. The others were made for a statement
// that then became a hole.
func (w wordCounts) used(variables gocode.Block) gocode.Block {
	return slices.DeleteFunc(slices.Clone(variables), func(line string) bool {
		name, _, _ := strings.Cut(line, " = ")
		return w[name] == 1
	})
}
