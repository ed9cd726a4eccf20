package shuffle

import (
	"errors"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/system/offheap"
	"github.com/howdah-mr/howdah/io/compress"
)

const (
	// MinMemory is the least that a Workspace can work in.
	MinMemory = 256 << 10
	// maxSortMemory holds the output of a usual split in one piece. More would
	// only sort more slowly, outside the processor's cache.
	maxSortMemory = 192 << 20
	// maxIOBuffer is the size past which reads and writes get no faster.
	maxIOBuffer = 256 << 10
)

// Workspace is the memory and the scratch file of a series of tasks. The
// segments that they leave in it can be read, by any goroutine, until Close.
type Workspace struct {
	memory []byte
	// work is a map task's sort buffer, and a reduce task's read buffers.
	work        []byte
	writeBuffer []byte
	// kept holds map output, and grows a step at a time; spill holds the rest.
	kept  []byte
	pager offheap.Pager // of keptArea
	spill scratchFile

	// With a pool, work and kept cover only as much of their areas as it has lent.
	pool     *Pool
	keptArea []byte
	workSize func(size int) int

	// byPartition serves one map after another. With many reducers and small files, a new
	// one for each map would be most of the job's garbage.
	byPartition [][]entry

	absorbed []Segment // empty; of a stage, for the next map to fill again
	export   *Export   // nil if map output stays here
	activity atomic.Int64
}

// NewWorkspace returns a Workspace that uses size bytes of memory at most, and
// no fewer than MinMemory. If it needs files, it compresses them with codec. It makes
// them in the first of dirs, and goes on in the next when one is full.
func NewWorkspace(size int, dirs []string, codec compress.Codec) (*Workspace, error) {
	return newWorkspace(size, dirs, codec, func(size int) int { return min(size/4*3, maxSortMemory) })
}

// newWorkspace keeps segments in the memory that workSize leaves.
func newWorkspace(size int, dirs []string, codec compress.Codec, workSize func(size int) int) (*Workspace, error) {
	memory, err := offheap.Alloc(max(size, MinMemory))
	if err != nil {
		return nil, err
	}
	workEnd := workSize(len(memory))
	bufferEnd := workEnd + min(len(memory)/16, maxIOBuffer)
	return &Workspace{
		memory:      memory,
		work:        memory[:workEnd:workEnd],
		writeBuffer: memory[workEnd:bufferEnd:bufferEnd],
		kept:        memory[bufferEnd:bufferEnd:bufferEnd],
		pager:       offheap.NewPager(memory[bufferEnd:]),
		keptArea:    memory[bufferEnd:],
		workSize:    workSize,
		spill:       scratchFile{dirs: dirs, codec: codec},
	}, nil
}

// StreamSpills keeps what is spilled out of the system's cache. Call it before any task.
func (w *Workspace) StreamSpills() { w.spill.streamed = true }

// Activity returns a number that grows while the Workspace merges into a file,
// which can take long and calls no mapper or reducer. Any goroutine may ask.
func (w *Workspace) Activity() int64 { return w.activity.Load() }

// Close releases the memory and the file.
func (w *Workspace) Close() error {
	w.repay()
	return errors.Join(w.spill.close(), offheap.Free(w.memory))
}
