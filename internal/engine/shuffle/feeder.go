package shuffle

import (
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/internal/system/spare"
)

const (
	// A short backlog evens out the pace of the two sides. A long one also lets the mapper go
	// on for most of the time that a helper takes to sort and to spill a buffer.
	shortBacklog, longBacklog = 8, 256
	// directBatches is how many are collected with no helper before one is asked for.
	directBatches = 64
)

// Feeder passes batches on to a Collector. Whenever a core is idle, a helper does that, so
// that hashing, sorting and spilling run beside the mapper. The Collector is given the same
// batches either way, and by one goroutine at a time.
//
// A combiner shares the attempt's counters with the mapper, and must not run beside it. So
// if there is one, the helper only fills the buffer, and leaves it to the caller to empty.
type Feeder struct {
	collector *Collector
	combines  bool
	protect   func(func() error) error

	filling *crate // nil while the caller has the collector, and nothing waits
	direct  int    // how many more batches the caller is to collect itself

	mu      sync.Mutex
	changed sync.Cond
	backlog []*crate // the oldest first, which stays here while it is collected
	helping bool
	// halted keeps helpers away: the buffer must be emptied, or the Feeder is closed.
	halted bool
	err    error
}

// NewFeeder takes a Collector, and is told whether that has a combiner. A helper uses the
// Collector only within protect, which must turn a panic into an error. The caller must call
// Flush before [Collector.Finish], and Close before [Collector.Discard].
func NewFeeder(c *Collector, combines bool, protect func(func() error) error) *Feeder {
	f := &Feeder{collector: c, combines: combines, protect: protect, direct: directBatches}
	f.changed.L = &f.mu
	return f
}

// Collect is [Collector.Collect]. The error may be that of an earlier batch.
func (f *Feeder) Collect(data []byte, spans []Span) error {
	if f.filling == nil {
		if f.direct--; f.direct > 0 || !spare.Idle() || !f.openCrate() {
			return f.collector.Collect(data, spans)
		}
	}
	if len(data) > maxCratedBatch {
		if err := f.Flush(); err != nil {
			return err
		}
		return f.collector.Collect(data, spans)
	}
	if isFull := f.filling.add(data, spans); isFull {
		return f.handOver()
	}
	return nil
}

// Flush returns when the Collector has been given all batches.
func (f *Feeder) Flush() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closeCrate()
	for f.helping {
		f.changed.Wait()
	}
	for f.err == nil && len(f.backlog) > 0 {
		f.collectOldest()
	}
	f.direct = directBatches
	return f.err
}

// Close drops the batches that wait, and returns when the helper has left the Collector.
func (f *Feeder) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for f.halted = true; f.helping; {
		f.changed.Wait()
	}
	f.closeCrate()
	for len(f.backlog) > 0 {
		f.removeOldest()
	}
}

func (f *Feeder) openCrate() bool {
	f.filling = borrowCrate()
	return f.filling != nil
}

// closeCrate moves the crate that is being filled to the backlog. The caller holds mu.
func (f *Feeder) closeCrate() {
	if f.filling != nil {
		f.backlog, f.filling = append(f.backlog, f.filling), nil
	}
}

// handOver returns with a new crate to fill, or else with no backlog.
func (f *Feeder) handOver() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closeCrate()
	maxBacklog := longBacklog
	if f.combines {
		maxBacklog = shortBacklog
	}
	for f.err == nil && len(f.backlog) > 0 {
		switch {
		case f.helping && len(f.backlog) < maxBacklog && f.openCrate():
			return nil
		case f.helping:
			f.changed.Wait()
		case !f.halted && spare.TakeCore():
			f.helping = true
			go f.help()
		default:
			f.collectOldest()
		}
	}
	return f.err
}

// collectOldest does the work of a helper, while there is none. The caller holds mu.
func (f *Feeder) collectOldest() {
	if f.err = f.backlog[0].collect(f.collector); f.err == nil {
		f.removeOldest()
		f.halted = false
	}
}

// removeOldest recycles a crate. The caller holds mu.
func (f *Feeder) removeOldest() {
	f.backlog[0].release()
	f.backlog = slices.Delete(f.backlog, 0, 1)
}

func (f *Feeder) help() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for len(f.backlog) > 0 && f.err == nil && !f.halted && !spare.Crowded() {
		oldest := f.backlog[0]
		f.mu.Unlock()
		err := f.protect(func() error {
			if f.combines {
				oldest.fill(f.collector.buffer)
				return nil
			}
			return oldest.collect(f.collector)
		})
		f.mu.Lock()
		if f.err = err; oldest.next < len(oldest.batches) {
			f.halted = true
		} else {
			f.removeOldest()
		}
		f.changed.Signal()
	}
	f.helping = false
	spare.ReturnCore()
	f.changed.Signal()
}
