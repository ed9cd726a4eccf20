package shuffle

import (
	"slices"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/system/spare"
)

const (
	// A crate is full with about so many bytes or records. It has room for one more batch.
	crateBytes   = 128 << 10
	crateRecords = 8 << 10
	// maxCratedBatch is the size of the largest batch that is copied into a crate.
	maxCratedBatch = 32 << 10
	crateMemory    = crateBytes + maxCratedBatch + (crateRecords+BatchSize)*int(unsafe.Sizeof(Span{}))
)

// crate is copies of consecutive batches, on their way through a [Feeder].
type crate struct {
	data    []byte
	spans   []Span
	batches []cratedBatch
	next    int // of batches
	loan    spare.Loan
}

type cratedBatch struct {
	data  []byte
	spans []Span // those that are yet to be collected
}

var idleCrates spare.Shelf[crate]

// borrowCrate returns nil if there is no memory to spare.
func borrowCrate() *crate {
	loan, granted := spare.Borrow(crateMemory)
	if !granted {
		return nil
	}
	c := idleCrates.Get()
	*c = crate{
		data:    slices.Grow(c.data[:0], crateBytes+maxCratedBatch+maxShort),
		spans:   slices.Grow(c.spans[:0], crateRecords+BatchSize),
		batches: c.batches[:0],
		loan:    loan,
	}
	return c
}

func (c *crate) release() {
	c.loan.Repay()
	idleCrates.Put(c)
}

// add leaves the few bytes of capacity after a batch that a buffer may read.
func (c *crate) add(data []byte, spans []Span) (isFull bool) {
	dataStart, spansStart := len(c.data), len(c.spans)
	c.data, c.spans = append(c.data, data...), append(c.spans, spans...)
	c.batches = append(c.batches, cratedBatch{c.data[dataStart:], c.spans[spansStart:]})
	return len(c.data) >= crateBytes || len(c.spans) >= crateRecords
}

func (c *crate) collect(collector *Collector) error {
	for ; c.next < len(c.batches); c.next++ {
		if err := collector.Collect(c.batches[c.next].data, c.batches[c.next].spans); err != nil {
			return err
		}
	}
	return nil
}

// fill is collect, but it stops where the buffer must be emptied.
func (c *crate) fill(b *buffer) {
	for ; c.next < len(c.batches); c.next++ {
		for batch := &c.batches[c.next]; len(batch.spans) > 0; {
			added := b.add(batch.data, batch.spans)
			if added == 0 {
				return
			}
			batch.spans = batch.spans[added:]
		}
	}
}
