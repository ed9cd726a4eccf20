package spare

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// runAsTask makes the test the one task of a job. At its end, all loans must be repaid.
func runAsTask(t *testing.T, cores, memory int) {
	t.Helper()
	withdraw := Offer(cores, memory)
	Occupy()
	t.Cleanup(func() {
		ReturnCore()
		if left := current.Load().memory.Load(); busy.Load() != 0 || left != int64(memory) {
			t.Errorf("%d cores are still busy, and %d of %d bytes are left", busy.Load(), left, memory)
		}
		withdraw()
	})
}

func TestNothingIsLentWithoutAJob(t *testing.T) {
	if _, granted := Borrow(1); granted || Idle() || TakeCore() {
		t.Error("something was lent")
	}
}

func TestOffersDoNotAddUp(t *testing.T) {
	withdraw := Offer(1, 100)
	defer Offer(1, 1000)()
	if _, granted := Borrow(100); granted {
		t.Error("the first offer lent more than it has")
	}
	withdraw()
	if _, granted := Borrow(100); !granted {
		t.Error("the second offer did not take over")
	}
}

// timedQueue works for a random time on each item. In a bubble of package synctest, that
// shows how many work at once, and a goroutine that is left behind fails the test.
type timedQueue struct {
	Queue[int]
	working, mostWorking atomic.Int64
	finished             []int
}

func newTimedQueue(items int) *timedQueue {
	q, rng := new(timedQueue), rand.New(rand.NewPCG(1, 2))
	var times []time.Duration
	for range items {
		times = append(times, time.Second+time.Duration(rng.Int64N(int64(time.Second))))
	}
	q.WorkMemory = 100
	q.Work = func(i int) {
		now := q.working.Add(1)
		for most := q.mostWorking.Load(); now > most && !q.mostWorking.CompareAndSwap(most, now); {
			most = q.mostWorking.Load()
		}
		time.Sleep(times[i])
		q.working.Add(-1)
	}
	q.Finish = func(i int) error {
		q.finished = append(q.finished, i)
		return nil
	}
	return q
}

func TestQueueKeepsOrderWithinItsCoresAndMemory(t *testing.T) {
	const items, itemSize = 400, 10
	for _, c := range []struct{ cores, memory, wantWorking int }{
		{1, 1 << 20, 1}, {2, 1 << 20, 2}, {8, 1 << 20, 8}, {8, 0, 1}, {8, 199, 1}, {8, 590, 3},
	} {
		synctest.Test(t, func(t *testing.T) {
			runAsTask(t, c.cores, c.memory)
			q, start := newTimedQueue(items), time.Now()
			for i := range items {
				if err := q.Add(i, itemSize); err != nil {
					t.Fatal(err)
				}
				if held := i + 1 - len(q.finished); held > 2*c.cores || 2*held*itemSize > c.memory {
					t.Fatalf("%+v: the queue holds %d items", c, held)
				}
			}
			if err := q.Flush(); err != nil || len(q.finished) != items || !slices.IsSorted(q.finished) {
				t.Errorf("%+v: finished %v, with the error %v", c, q.finished, err)
			}
			meanWorking := 1.5 * items / time.Since(start).Seconds()
			if most := int(q.mostWorking.Load()); most != c.wantWorking || meanWorking < 0.8*float64(most) {
				t.Errorf("%+v: %d worked at once at most, and %.2f on average", c, most, meanWorking)
			}
		})
	}
}

func TestHelpersGiveWayToTasks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runAsTask(t, 2, 1<<20)
		q := newTimedQueue(40)
		for i := range 40 {
			switch i {
			case 10:
				Occupy()
				defer ReturnCore()
			case 20:
				q.mostWorking.Store(0)
			}
			_ = q.Add(i, 1)
		}
		if most := q.mostWorking.Load(); most != 1 || len(q.finished) != 40 {
			t.Errorf("%d worked at once, and %d were finished", most, len(q.finished))
		}
	})
}

func TestDropAfterAnErrorRepaysAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runAsTask(t, 4, 1<<20)
		q, full := newTimedQueue(100), errors.New("disk full")
		q.Finish = func(int) error { return full }
		var err error
		for i := 0; err == nil; i++ {
			err = q.Add(i, 1)
		}
		if q.Drop(); !errors.Is(err, full) || q.working.Load() != 0 {
			t.Errorf("the error is %v, and %d still work", err, q.working.Load())
		}
	})
}

func TestShelfKeepsNothingAlive(t *testing.T) {
	var shelf Shelf[[1024]byte]
	thing := shelf.Get()
	thing[0] = 1
	if shelf.Put(thing); shelf.Get() != thing {
		t.Error("the thing was not used again")
	}
	shelf.Put(thing)
	if runtime.GC(); shelf.Get()[0] != 0 {
		t.Error("the thing outlived a collection")
	}
}
