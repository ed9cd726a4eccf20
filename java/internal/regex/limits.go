package regex

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/internal/format/thrown"
	"math"
	"unsafe"
)

// ErrLimit is matched by the error that a [Machine] panics with when a search needs
// more steps or more memory than it may have.
var ErrLimit = thrown.As(thrown.Never, errors.New("the match exceeds a limit"))

// A step is a return to an earlier choice, or the reading of stepBytes bytes that may
// have to be read again. A machine counts its work in bytes.
const stepBytes = 8

// limits bounds one search. Only tests use any but statedLimits.
type limits struct {
	steps      int64
	stackBytes int
	memoBytes  int // Past this, the memo remembers no more.
	// An input may take patience steps, and patiencePerByte more for each of its bytes,
	// before careful code takes over.
	patience, patiencePerByte int64
}

var statedLimits = limits{steps: 500_000_000, stackBytes: 96 << 20, memoBytes: 32 << 20, patience: 2000, patiencePerByte: 8}

func (l *limits) choices() int { return l.stackBytes / int(unsafe.Sizeof(choice{})) }

// exceed ends the search with a panic, as a StackOverflowError does in Java.
func (m *Machine) exceed(reason string) {
	m.memo.resumable = false // It takes the unfinished attempts for failures.
	panic(fmt.Errorf("regular expression %#.200q on %d bytes of text: %w: %s",
		m.program.source, len(m.input), ErrLimit, reason))
}

// checkLength refuses an input whose positions do not fit in a slot.
func (m *Machine) checkLength() {
	if len(m.input) > math.MaxInt32 {
		m.exceed("the text has 2 GiB or more")
	}
}

func (m *Machine) outOfSteps() bool { return m.work > m.budget }
