// Package spare lends the cores on which no task runs, and some memory to use them with.
//
// A runner says with [Offer] what its job may use, and with [Occupy] which cores its tasks
// have. Code that could work on one more core asks with [TakeCore] and [Borrow], and does
// the work itself if it is refused. Nobody waits for a loan, and no result may depend on
// whether one was granted. While no job runs, nothing is lent.
//
// The accounts are those of the whole process, since its jobs share its cores.
package spare

import (
	"slices"
	"sync"
	"sync/atomic"
)

// offer is what one job has set aside.
type offer struct {
	cores  int64
	memory atomic.Int64 // what is left of it
}

var (
	// busy counts the cores of tasks and of helpers.
	busy atomic.Int64

	offersMu sync.Mutex
	offers   []*offer
	// current is the oldest offer. Offers do not add up, because jobs may share one budget.
	current atomic.Pointer[offer]
)

// Offer lets tasks and their helpers keep so many cores busy, and lets the helpers use
// so many bytes of the heap, until withdraw is called.
func Offer(cores, memory int) (withdraw func()) {
	o := &offer{cores: int64(cores)}
	o.memory.Store(int64(memory))

	offersMu.Lock()
	defer offersMu.Unlock()
	offers = append(offers, o)
	current.Store(offers[0])
	return func() {
		offersMu.Lock()
		defer offersMu.Unlock()
		offers = slices.DeleteFunc(offers, func(other *offer) bool { return other == o })
		if len(offers) == 0 {
			current.Store(nil)
		} else {
			current.Store(offers[0])
		}
	}
}

// TasksRun tells whether a job is running its tasks in this process.
func TasksRun() bool { return current.Load() != nil }

// Occupy counts a core as a task's, whether or not one is idle, until [ReturnCore].
func Occupy() { busy.Add(1) }

// idleCores is negative if more are busy than were offered.
func idleCores() int64 {
	o := current.Load()
	if o == nil {
		return -1
	}
	return o.cores - busy.Load()
}

// Idle tells whether a core is idle. It only reads, so it is cheap to ask often.
func Idle() bool { return idleCores() > 0 }

// Crowded tells a helper that a task has come to need its core.
func Crowded() bool { return idleCores() < 0 }

// TakeCore takes an idle core, if there is one, until [ReturnCore].
func TakeCore() bool {
	if !Idle() {
		return false
	}
	if Occupy(); Crowded() { // Another goroutine was quicker.
		ReturnCore()
		return false
	}
	return true
}

// ReturnCore ends an [Occupy] or a successful [TakeCore].
func ReturnCore() { busy.Add(-1) }

// Loan is leave to use some memory. One that is never repaid ends with its offer.
type Loan struct {
	from *offer
	size int64
}

// Borrow asks for leave to keep size bytes on the heap.
func Borrow(size int) (loan Loan, ok bool) {
	// The collector lets as much garbage pile up as there is live data.
	loan = Loan{from: current.Load(), size: 2 * int64(size)}
	if loan.from == nil {
		return Loan{}, false
	}
	if loan.from.memory.Add(-loan.size) < 0 {
		loan.Repay()
		return Loan{}, false
	}
	return loan, true
}

// Repay ends the loan. It does nothing to the zero Loan, or the second time.
func (l *Loan) Repay() {
	if l.from != nil {
		l.from.memory.Add(l.size)
		l.from = nil
	}
}
