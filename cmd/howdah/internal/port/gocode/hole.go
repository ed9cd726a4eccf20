package gocode

import (
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A Hole is a place whose meaning in Java cannot be kept. It is the error of every function that translates.
type Hole struct {
	// Pos is the place. A function that does not know it leaves it to its caller.
	Pos tree.Pos
	// Missing is a short key for tallies, such as "java.lang.String.intern()".
	Missing string
	// Advice tells the user what to do there.
	Advice string
	// Blocked marks a missing dependency or an outside system.
	Blocked bool
	// Consequence marks a hole that is only there because of an earlier one.
	Consequence bool
}

func (h *Hole) Error() string {
	if h.Advice == "" {
		return h.Missing
	}
	return fmt.Sprintf("%s: %s", h.Missing, h.Advice)
}
