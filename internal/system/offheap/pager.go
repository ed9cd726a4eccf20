package offheap

import (
	"time"
	"unsafe"
)

const (
	// step is the size of a huge page.
	step = 2 << 20
	// slowHugePage is well above what a huge page takes if the system has one at hand, and
	// about what as many small pages take.
	slowHugePage = 1200 * time.Microsecond
	// smallSteps is how long a Pager keeps to small pages before it tries a huge one again.
	smallSteps = 16
)

// Pager makes a buffer resident a step at a time, as it is filled from its start.
//
// A huge page usually costs a tenth of as many small ones. But it costs several times as
// much if the system must first compact its memory, or if it runs in a virtual machine that
// has given its free huge pages back to the host. So a Pager times each huge page, and after
// a slow one it takes small pages for a while. That suits a buffer which is read in order,
// and so gains little from huge pages afterwards.
type Pager struct {
	buf      []byte
	ready    int // the end of the last step that was prepared
	smallEnd int // steps up to here have small pages
	// populate makes a part resident, and returns the processor time that this took.
	populate func(part []byte) time.Duration
}

// NewPager takes a part of what [Alloc] has returned.
func NewPager(buf []byte) Pager {
	// The bytes before the first whole step share their page with something else.
	toFirstStep := int(-uintptr(unsafe.Pointer(unsafe.SliceData(buf))) % step)
	return Pager{buf: buf, ready: toFirstStep, populate: populate}
}

// StepEnd returns the end of the step that holds the last of the first n bytes.
func (p *Pager) StepEnd(n int) int {
	return min(n+(p.ready-n)&(step-1), len(p.buf))
}

// Prepare makes the whole steps within the first n bytes resident. It is only advice: any
// part of the buffer may be used without it.
func (p *Pager) Prepare(n int) {
	for ; p.ready+step <= n; p.ready += step {
		end := p.ready + step
		if took := p.populate(p.buf[p.ready:end]); took > slowHugePage && end > p.smallEnd {
			p.smallEnd = end + min(smallSteps, (len(p.buf)-end)/step)*step
			preferSmallPages(p.buf[end:p.smallEnd])
		}
	}
}
