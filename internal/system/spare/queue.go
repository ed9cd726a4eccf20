package spare

import (
	"slices"
	"sync"
)

// Queue works on items on as many cores as are idle, and finishes them in their order.
// If no core is idle, each item is worked on and finished as it is added.
//
// One goroutine at a time may call its methods. A helper lives only while there are items
// to work on, so a Queue that is abandoned leaves no goroutine behind.
type Queue[T any] struct {
	// Work may be called on any goroutine, and for several items at once.
	Work func(T)
	// Finish is called only within Add, Last and Flush. After an error, call Drop.
	Finish func(T) error
	// WorkMemory is how many bytes a call of Work needs, beside its item.
	WorkMemory int

	mu      sync.Mutex
	items   []*item[T] // the oldest first
	claimed int        // Work has been called for so many of the first items
	helpers int
	helping sync.WaitGroup
}

type item[T any] struct {
	value T
	loan  Loan
	done  chan struct{} // closed once Work has returned
}

// Add takes an item that holds size bytes until it is finished. The error may be that of
// an earlier item.
func (q *Queue[T]) Add(value T, size int) error {
	if len(q.items) == 0 && !Idle() {
		return q.Last(value)
	}
	added := q.push(value)
	q.recruit()
	// The item may stay once its memory is granted, which finishing others makes likelier.
	for granted := false; len(q.items) > 0; {
		if !granted {
			added.loan, granted = Borrow(size)
		}
		if granted && len(q.items) <= q.depth() && !q.items[0].isDone() {
			return nil
		}
		if err := q.advance(); err != nil {
			return err
		}
	}
	return nil
}

// Last takes an item, and returns when all have been finished.
func (q *Queue[T]) Last(value T) error {
	if len(q.items) == 0 {
		q.Work(value)
		return q.Finish(value)
	}
	q.push(value)
	return q.Flush()
}

// Flush returns when all items have been finished.
func (q *Queue[T]) Flush() error {
	for len(q.items) > 0 {
		if err := q.advance(); err != nil {
			return err
		}
	}
	q.helping.Wait()
	return nil
}

// Drop forgets the items that are not finished. It waits for the calls of Work that have begun.
func (q *Queue[T]) Drop() {
	q.mu.Lock()
	q.claimed = len(q.items)
	q.mu.Unlock()
	q.helping.Wait()
	for _, dropped := range q.items {
		dropped.loan.Repay()
	}
	q.items, q.claimed = nil, 0
}

func (q *Queue[T]) push(value T) *item[T] {
	added := &item[T]{value: value, done: make(chan struct{})}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.items = append(q.items, added)
	return added
}

// depth is how many items may stay. It lets each helper find its next one, even while the
// caller works on an item too.
func (q *Queue[T]) depth() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.helpers == 0 {
		return 0
	}
	return 2*q.helpers + 2
}

// advance finishes the oldest item. But rather than wait for that, it works on another.
func (q *Queue[T]) advance() error {
	oldest := q.items[0]
	if !oldest.isDone() {
		q.mu.Lock()
		next := q.claim()
		q.mu.Unlock()
		if next != nil {
			q.work(next)
			return nil
		}
		<-oldest.done
	}
	q.mu.Lock()
	q.items, q.claimed = slices.Delete(q.items, 0, 1), q.claimed-1
	q.mu.Unlock()
	defer oldest.loan.Repay()
	return q.Finish(oldest.value)
}

// claim returns the oldest item that nobody has worked on, or nil. The caller holds mu.
func (q *Queue[T]) claim() *item[T] {
	if q.claimed == len(q.items) {
		return nil
	}
	q.claimed++
	return q.items[q.claimed-1]
}

func (q *Queue[T]) work(it *item[T]) {
	q.Work(it.value)
	close(it.done)
}

func (it *item[T]) isDone() bool {
	select {
	case <-it.done:
		return true
	default:
		return false
	}
}

// recruit starts one more helper, if there are a core and memory for it.
func (q *Queue[T]) recruit() {
	if !TakeCore() {
		return
	}
	loan, granted := Borrow(q.WorkMemory)
	if !granted {
		ReturnCore()
		return
	}
	q.mu.Lock()
	q.helpers++
	q.mu.Unlock()
	q.helping.Go(func() {
		defer ReturnCore()
		defer loan.Repay()
		for next := q.claimOrRetire(); next != nil; next = q.claimOrRetire() {
			q.work(next)
		}
	})
}

// claimOrRetire returns a helper's next item, or nil if the helper is to end.
func (q *Queue[T]) claimOrRetire() (next *item[T]) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !Crowded() {
		next = q.claim()
	}
	if next == nil {
		q.helpers--
	}
	return next
}
