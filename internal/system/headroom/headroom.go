// Package headroom lets garbage pile up between two collections while a job runs.
//
// Go collects when the heap has doubled. The sort's memory lies outside the heap, so a job has next to
// nothing that lives, and a mapper that makes a few strings for each record would start a collection
// every few milliseconds.
//
// The collector's settings belong to the program, so this package changes none. It holds ballast
// instead: memory without pointers, which counts as live and costs nothing to scan. After each
// collection it tops the live heap up to the headroom. So a job that makes no garbage gets no ballast,
// and neither does a program that has a large heap of its own.
package headroom

import (
	"os"
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
)

const (
	// perWorker is the headroom for each goroutine that makes garbage. With less, the collections
	// take much of the time. More gains little, and costs memory.
	perWorker = 32 << 20

	// memoryShare is the part of a job's memory, or of the program's memory limit, that may be
	// headroom. The ballast can be resident too, so it and the garbage may take twice that part.
	memoryShare = 16

	blockSize = 1 << 20

	defaultPercent = 100
)

// process is shared by all jobs, as the heap is.
var process keeper

// Keep provides headroom for the workers of a job that has so many bytes of memory, until release
// is called. Jobs that run together share the largest of their headrooms.
func Keep(workers, memory int) (release func()) {
	return process.keep(min(workers*perWorker, memory/memoryShare))
}

type keeper struct {
	mu       sync.Mutex
	wanted   []int // the headroom of each running job, in bytes
	ballast  []*[blockSize]byte
	watching bool // whether collected will be called
}

func (k *keeper) keep(headroom int) (release func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.wanted = append(k.wanted, headroom)
	if !k.watching {
		k.watch()
	}
	return sync.OnceFunc(func() {
		k.mu.Lock()
		defer k.mu.Unlock()
		i := slices.Index(k.wanted, headroom)
		if k.wanted = slices.Delete(k.wanted, i, i+1); len(k.wanted) == 0 {
			k.ballast = nil
		}
	})
}

// watch has collected called after the next collection, by leaving that an object to free.
func (k *keeper) watch() {
	k.watching = true
	runtime.AddCleanup(new(*byte), (*keeper).collected, k)
}

func (k *keeper) collected() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.watching = false; len(k.wanted) == 0 {
		return
	}
	blocks := readCollector().blocksFor(slices.Max(k.wanted), len(k.ballast))
	for len(k.ballast) < blocks {
		k.ballast = append(k.ballast, new([blockSize]byte))
	}
	k.ballast = slices.Delete(k.ballast, blocks, len(k.ballast))
	k.watch()
}

// collector is the state of the garbage collector.
type collector struct {
	tuned bool  // whether the user or the program has chosen how often it runs
	limit int64 // the program's memory limit, in bytes
	live  int64 // the bytes that the last collection kept
}

func readCollector() collector {
	samples := []metrics.Sample{{Name: "/gc/gogc:percent"}, {Name: "/gc/gomemlimit:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return collector{
		tuned: samples[0].Value.Uint64() != defaultPercent || os.Getenv("GOGC") != "",
		limit: int64(samples[1].Value.Uint64()),
		live:  int64(samples[2].Value.Uint64()),
	}
}

// blocksFor returns how many blocks of ballast give the headroom, where so many are held.
func (c collector) blocksFor(headroom, held int) int {
	if c.tuned {
		return 0
	}
	others := max(c.live-int64(held)*blockSize, 0)
	missing := min(int64(headroom), c.limit/memoryShare) - others
	blocks := int(max(missing, 0) / blockSize)
	if blocks > 0 && blocks == held-1 {
		return held // The live heap wavers, and each new block has to be cleared.
	}
	// The ballast grows by steps, so that a short job does not pay for all of it.
	return min(blocks, 2*held+2)
}
