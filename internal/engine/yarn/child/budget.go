package child

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/internal/system/headroom"
	"github.com/howdah-mr/howdah/internal/system/spare"
)

const (
	// codeMemory is for the executable's pages and the shell that started it.
	codeMemory = 32 << 20
	minHeap    = 16 << 20
	// helperShare is the part of the heap that is lent for work on the container's other cores.
	helperShare = 4
	// storeShare is the part of the heap in which to read ahead of an object store, and to
	// keep the parts of uploads.
	storeShare = 4
)

// budget shares out a container. The NodeManager kills one that outgrows its size.
type budget struct {
	buffers int // bytes, to sort or to merge in
	heap    int // bytes, for all that Go's collector manages
	cores   int
	threads int
}

func readBudget(c *conf.Configuration, kind task.Kind, shuffles bool) (budget, error) {
	side := task.MapSide
	if kind == task.Reduce {
		side = task.ReduceSide
	}
	r := settings.Reader{Conf: c}
	container := jobfile.TaskSize(&r, side)
	if container.MemoryMB <= 0 {
		container.MemoryMB = jobfile.DefaultTaskMemoryMB
	}
	size := min(container.MemoryMB, math.MaxInt>>20) << 20
	// One thread more than was asked for lets reading and writing overlap the rest.
	b := budget{cores: container.Cores, threads: container.Cores + 1}
	if percent := jobfile.BuffersPercent(&r); shuffles {
		b.buffers = size / 100 * percent
	}
	// A tenth is left for what the runtime does not count, and for overshoot of its soft limit.
	b.heap = max(size/10*9-codeMemory-b.buffers, minHeap)
	return b, r.Err()
}

// apply gives way to the variables by which a job can set the same limits.
func (b budget) apply() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(b.heap))
	}
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(min(b.threads, runtime.GOMAXPROCS(0)))
	}
	headroom.Keep(b.threads, b.heap) // It is never released, since the process ends with its task.
	// The task has one core. The process ends with it, so neither call needs undoing.
	spare.Offer(min(b.cores, runtime.GOMAXPROCS(0)), b.heap/helperShare)
	spare.Occupy()
	objectstore.Offer(b.heap / storeShare) // This too holds until the process ends.
}
