package objectstore

import (
	"slices"
	"sync"
)

// idleMemory is the limit while no job runs, as in a command that copies files.
const idleMemory = 256 << 20

// memory is the account of the whole process, for what is read ahead and for the parts of
// uploads. Nobody waits for it: a reader that is refused does not read ahead, and a writer
// keeps its part on disk.
var memory struct {
	sync.Mutex
	offers []int
	used   int
}

// Offer limits that memory to so many bytes, until withdraw is called. Jobs that run together
// share the largest of their offers.
func Offer(bytes int) (withdraw func()) {
	memory.Lock()
	defer memory.Unlock()
	memory.offers = append(memory.offers, bytes)
	return sync.OnceFunc(func() {
		memory.Lock()
		defer memory.Unlock()
		i := slices.Index(memory.offers, bytes)
		memory.offers = slices.Delete(memory.offers, i, i+1)
	})
}

// BorrowToWrite asks for leave to keep so many bytes, until [Repay].
func BorrowToWrite(bytes int) bool { return borrow(bytes, 1) }

// BorrowToRead is [BorrowToWrite], but it leaves half of the memory to writers.
func BorrowToRead(bytes int) bool { return borrow(bytes, 2) }

func borrow(bytes, share int) bool {
	memory.Lock()
	defer memory.Unlock()
	limit := idleMemory
	if len(memory.offers) > 0 {
		limit = slices.Max(memory.offers)
	}
	if memory.used+bytes > limit/share {
		return false
	}
	memory.used += bytes
	return true
}

// Repay gives back what was borrowed.
func Repay(bytes int) {
	memory.Lock()
	defer memory.Unlock()
	memory.used -= bytes
}
