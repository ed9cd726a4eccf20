package local

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

type splitOfLength struct {
	input.Split
	length int64
}

func (s splitOfLength) Length() int64 { return s.length }

func splitOf(length int64) task.Split { return task.Split{Split: splitOfLength{length: length}} }

func TestPlanCoversEachMapWithinTheBudget(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		s := runSettings{cores: 1 + r.IntN(64), memory: 8 << 20 << r.IntN(8), maps: phaseSettings{parallel: 1 + r.IntN(64)}, reduces: phaseSettings{parallel: 1 + r.IntN(64)}}
		splits, length := make([]task.Split, r.IntN(2000)), int64(1)<<r.IntN(28)
		for i := range splits {
			splits[i], length = splitOf(length), length*int64(990+r.IntN(11))/1000
		}
		p := newPlan(s, task.Settings{Reduces: r.IntN(3000)}, splits, r.IntN(2) == 0)
		if used := p.catalog + p.helpers + p.workers*(p.space+p.stage+heapPerWorker); used > s.memory {
			t.Errorf("%d workers take %d bytes of %d", p.workers, used, s.memory)
		}
		next := 0
		for _, b := range p.maps {
			if b.first != next || b.end <= b.first || b.end > b.first+1 && splits[b.first].Length() >= int64(p.stage) {
				t.Fatalf("the batch %v follows map %d, with a stage of %d bytes", b, next-1, p.stage)
			}
			next = b.end
		}
		if next != len(splits) {
			t.Errorf("the batches cover %d of %d maps", next, len(splits))
		}
	}
}

func TestSmallMapsMakeFewRunsYetKeepAllWorkersBusy(t *testing.T) {
	const workers = 4
	splits := slices.Repeat([]task.Split{splitOf(0)}, 50_000)
	p := newPlan(runSettings{memory: 256 << 20, maps: phaseSettings{parallel: workers}}, task.Settings{Reduces: 2000}, splits, false)
	if len(p.maps) > 100 || p.maps[0].end > len(splits)/workers {
		t.Errorf("%d batches, of which the first is %v", len(p.maps), p.maps[0])
	}
}

func TestOnlyAJobThatOutgrowsTheCacheIsStreamed(t *testing.T) {
	splits := []task.Split{splitOf(200), splitOf(100)}
	for memory, want := range map[int]bool{0: false, 600: true, 1000: false} {
		if got := outgrowsCache(runSettings{machineMemory: memory}, splits); got != want {
			t.Errorf("300 bytes on a machine with %d: %v", memory, got)
		}
	}
}
