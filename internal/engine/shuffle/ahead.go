package shuffle

import (
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/internal/engine/ifile"
	"github.com/howdah-mr/howdah/internal/system/spare"
)

const (
	// parcelSize is large enough that a hand-over costs little beside the records.
	parcelSize = 128 << 10
	// maxParcels is how far a helper may get ahead. It starts again when half are read.
	maxParcels = 8
	// maxCopied is the size of the largest record that is copied into a parcel.
	maxCopied = 16 << 10
	// directStretch is how many records are read with no helper before one is asked for.
	directStretch = 256
)

// Ahead is a stream of records that a helper reads ahead, whenever a core is idle. So a
// merge runs beside its reducer.
//
// The source passes back and forth between the helper and the caller, and only one of them
// uses it at a time. Hence it need not be safe for concurrent use, and nor need the
// comparator that it calls.
type Ahead struct {
	source   Records
	repeater Repeater // the source, if it is one
	progress func() float64
	protect  func(func() error) error

	// atSource tells that the last record came straight from the source, which no helper
	// has touched since. If not, it came from the current parcel.
	atSource bool
	current  *parcel // may be nil
	reader   ifile.Reader
	direct   int // how many more records the caller is to read from the source itself
	loan     spare.Loan
	funded   bool

	mu      sync.Mutex
	changed sync.Cond
	ready   []*parcel // the oldest first
	helping bool
	// halted keeps helpers away from the source: it has ended, or holds a large record.
	halted bool
}

// parcel is a run of records that a helper has read, and what came after them.
type parcel struct {
	records  []byte
	progress float64

	// A record that was too large to copy still lies in the source.
	hasLarge             bool
	largeKey, largeValue []byte

	ended bool
	err   error
}

var idleParcels spare.Shelf[parcel]

// NewAhead wraps source, of which progress tells the share that has been read. A helper
// uses the two only within protect, which must turn a panic into an error. The caller may
// go on using source itself until the first call of Next. It must call Close.
func NewAhead(source Records, progress func() float64, protect func(func() error) error) *Ahead {
	a := &Ahead{source: source, progress: progress, protect: protect, atSource: true, direct: directStretch}
	a.repeater, _ = source.(Repeater)
	a.changed.L = &a.mu
	return a
}

// Next implements [Records].
func (a *Ahead) Next() (key, value []byte, ok bool) {
	for {
		switch p := a.current; {
		case a.direct > 0:
			a.direct--
			return a.source.Next()
		case a.reader.Next():
			return a.reader.Key, a.reader.Value, true
		case p != nil && p.hasLarge:
			p.hasLarge, a.atSource = false, true
			return p.largeKey, p.largeValue, true
		case p != nil && p.ended:
			return nil, nil, false
		}
		a.nextParcel()
	}
}

// SkipRepeats implements [Repeater].
func (a *Ahead) SkipRepeats() int {
	if a.atSource && a.repeater != nil {
		return a.repeater.SkipRepeats()
	}
	return a.reader.SkipRepeats()
}

// Err implements [Records]. An error that a helper has met comes after all the records before it.
func (a *Ahead) Err() error {
	switch {
	case a.atSource:
		return a.source.Err()
	case a.reader.Remaining() > 0:
		return nil
	}
	return a.current.err
}

// Progress returns about the share of the records that Next has returned.
func (a *Ahead) Progress() float64 {
	if a.atSource {
		return a.progress()
	}
	return a.current.progress
}

// Close waits until the helper has left the source.
func (a *Ahead) Close() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for a.halted = true; a.helping; {
		a.changed.Wait()
	}
	a.loan.Repay()
}

// nextParcel moves on to the next parcel or, if none is coming, to a stretch of direct reading.
func (a *Ahead) nextParcel() {
	if a.current != nil {
		*a.current = parcel{records: a.current.records[:0]}
		idleParcels.Put(a.current)
		a.current = nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.helping && !a.halted && len(a.ready) <= maxParcels/2 {
		a.recruit()
	}
	for a.helping && len(a.ready) == 0 {
		a.changed.Wait()
	}
	if a.atSource = len(a.ready) == 0; a.atSource {
		a.direct, a.halted = directStretch, false
		return
	}
	a.current = a.ready[0]
	a.ready = slices.Delete(a.ready, 0, 1)
	a.reader = ifile.ReadRepeatingRecords(a.current.records)
}

// recruit starts a helper, if there are a core and memory for it. The caller holds mu.
func (a *Ahead) recruit() {
	if !a.funded && spare.Idle() {
		a.loan, a.funded = spare.Borrow((maxParcels + 1) * (parcelSize + maxCopied))
	}
	if a.funded && spare.TakeCore() {
		a.helping = true
		go a.help()
	}
}

func (a *Ahead) help() {
	var filling *parcel
	err := a.protect(func() error {
		for more := true; more; more = a.deliver(filling) {
			filling = idleParcels.Get()
			filling.fill(a.source, a.repeater)
			filling.progress = a.progress()
		}
		return nil
	})
	if err != nil {
		filling.ended, filling.err = true, err
		a.deliver(filling)
	}
}

// deliver tells whether the helper is to fill another parcel. If not, it has left the source.
func (a *Ahead) deliver(p *parcel) (more bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.ready = append(a.ready, p)
	a.halted = a.halted || p.ended || p.hasLarge
	a.helping = !a.halted && len(a.ready) < maxParcels && !spare.Crowded()
	if !a.helping {
		spare.ReturnCore()
	}
	a.changed.Signal()
	return a.helping
}

func (p *parcel) fill(source Records, repeater Repeater) {
	records := p.records
	if records == nil {
		records = make([]byte, 0, parcelSize+maxCopied)
	}
	defer func() { p.records = records }() // The records before a panic count too.
	for len(records) < parcelSize {
		key, value, ok := source.Next()
		if !ok {
			p.ended, p.err = true, source.Err()
			return
		}
		if ifile.MaxHeaderSize+len(key)+len(value)+ifile.MaxRepeatsSize > maxCopied {
			p.hasLarge, p.largeKey, p.largeValue = true, key, value
			return
		}
		records = ifile.AppendRecord(records, key, value)
		if repeater == nil {
			continue
		}
		if repeats := repeater.SkipRepeats(); repeats > 0 {
			records = ifile.AppendRepeats(records, repeats)
		}
	}
}
