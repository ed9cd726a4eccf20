package headroom

import (
	"math"
	"runtime"
	"runtime/debug"
	"sync"
	"testing"
	"time"
)

const mib = 1 << 20

func TestBlocksFor(t *testing.T) {
	const none = math.MaxInt64
	for name, test := range map[string]struct {
		collector
		held, want int
	}{
		"the first step":           {collector{limit: none, live: 2 * mib}, 0, 2},
		"the next step":            {collector{limit: none, live: 4 * mib}, 2, 6},
		"the last step":            {collector{limit: none, live: 16 * mib}, 14, 30},
		"a heap that wavers":       {collector{limit: none, live: 33 * mib}, 30, 30},
		"a table is being loaded":  {collector{limit: none, live: 50 * mib}, 30, 12},
		"a large heap":             {collector{limit: none, live: 500 * mib}, 30, 0},
		"ballast not yet seen":     {collector{limit: none, live: 2 * mib}, 30, 32},
		"a memory limit":           {collector{limit: 160 * mib, live: 32 * mib}, 30, 8},
		"a percentage of the user": {collector{tuned: true, limit: none, live: 32 * mib}, 30, 0},
	} {
		if got := test.blocksFor(32*mib, test.held); got != test.want {
			t.Errorf("%s: %d blocks, want %d", name, got, test.want)
		}
	}
}

// withDefaults gives the collector Go's defaults, whatever the test was started with.
func withDefaults(t *testing.T) {
	t.Setenv("GOGC", "")
	percent, limit := debug.SetGCPercent(defaultPercent), debug.SetMemoryLimit(math.MaxInt64)
	t.Cleanup(func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	})
}

// await collects until the ballast has from least to most MiB.
func await(t *testing.T, least, most int) {
	t.Helper()
	held := -1
	for deadline := time.Now().Add(time.Minute); held < least || held > most; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the ballast has %d MiB, want %d to %d", held, least, most)
		}
		runtime.GC()
		process.mu.Lock()
		held = len(process.ballast) * blockSize / mib
		process.mu.Unlock()
	}
}

var garbage []byte

func collectionsForGarbage() uint32 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range 256 * mib / 4096 {
		garbage = make([]byte, 4096)
	}
	runtime.ReadMemStats(&after)
	return after.NumGC - before.NumGC
}

func TestCollectionsBecomeRare(t *testing.T) {
	withDefaults(t)
	without := collectionsForGarbage()
	defer Keep(8, 1024*mib)()
	await(t, 60, 64)
	if with := collectionsForGarbage(); with > 6 || with >= without {
		t.Errorf("%d collections with the headroom, and %d without", with, without)
	}
}

func TestBallastGivesWayToALiveHeap(t *testing.T) {
	withDefaults(t)
	defer Keep(8, 256*mib)()
	await(t, 12, 16)
	table := make([]byte, 32*mib)
	await(t, 0, 0)
	runtime.KeepAlive(table)
	await(t, 12, 16)
}

func TestBallastGivesWayToSettings(t *testing.T) {
	withDefaults(t)
	defer Keep(8, 256*mib)()
	await(t, 12, 16)
	debug.SetGCPercent(50)
	await(t, 0, 0)
	if percent := debug.SetGCPercent(defaultPercent); percent != 50 {
		t.Errorf("the program's percentage has become %d", percent)
	}
	debug.SetMemoryLimit(128 * mib)
	await(t, 4, 8)
	t.Setenv("GOGC", "100")
	await(t, 0, 0)
}

func TestJobsShareTheLargestHeadroom(t *testing.T) {
	withDefaults(t)
	small, large := Keep(8, 256*mib), Keep(8, 512*mib)
	var others sync.WaitGroup
	for range 8 {
		others.Go(func() {
			defer Keep(8, 256*mib)()
			runtime.GC()
		})
	}
	others.Wait()
	await(t, 28, 32)
	large()
	large() // A second call must not end another job's headroom.
	await(t, 12, 16)
	small()
	runtime.GC()
	if live := readCollector().live; live > 4*mib {
		t.Errorf("%d bytes are live after the last job", live)
	}
}
