package shuffle

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/howdah-mr/howdah/internal/system/spare"
)

// feed is collect through a Feeder, in a task beside which another comes and goes.
func feed(f *Feeder, records []record, memory int) error {
	defer spare.Offer(2, memory)()
	spare.Occupy()
	defer spare.ReturnCore()
	defer f.Close()
	for i := 0; len(records) > 0; i++ {
		n, crowded := min(1+i*i%BatchSize, len(records)), i%500 > 400
		if crowded {
			spare.Occupy()
		}
		err := f.Collect(batchOf(records[:n]...))
		if crowded {
			spare.ReturnCore()
		}
		if err != nil {
			return err
		}
		records = records[n:]
	}
	return f.Flush()
}

func randomRecords(r *rand.Rand, keyShape, valueShape int) []record {
	records := make([]record, 60_000)
	for i := range records {
		key := keyShapes[keyShape].key(r, i, len(records))
		records[i] = record{r.IntN(2), text(key), valueShapes[valueShape](r, i, len(records))}
		if len(records[i].value) > 100 && r.IntN(5) > 0 { // Each large record ends a helper's turn.
			records[i].value = "short"
		}
	}
	return records
}

// In a bubble of package synctest, a helper that is left behind fails the test.
func TestAFeederLeavesTheSameSegments(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 12 {
		records, combines := randomRecords(r, i%2, i%3), i >= 6
		memory := []int{1 << 30, 5 * crateMemory}[r.IntN(2)]
		alone := newTestWorkspace(t, 1<<20)
		want := collect(t, alone.NewCollector(2, TextOrder(), nil), records)

		var onHelper, helped atomic.Bool
		helpedSpace := newTestWorkspace(t, 1<<20)
		c := helpedSpace.NewCollector(2, TextOrder(), func(in Records, out *SegmentWriter) error {
			if combines && onHelper.Load() {
				return errors.New("the combiner ran beside the mapper")
			}
			return copyRecords(in, out)
		})
		synctest.Test(t, func(t *testing.T) {
			err := feed(NewFeeder(c, combines, func(f func() error) error {
				helped.Store(true)
				onHelper.Store(true)
				defer onHelper.Store(false)
				return f()
			}), records, memory)
			if err != nil || !helped.Load() {
				t.Fatalf("case %d: the error is %v, and a helper ran: %v", i, err, helped.Load())
			}
		})
		got := collect(t, c, nil)
		if !slices.EqualFunc(got, want, func(a, b Segment) bool { return a.StoredBytes() == b.StoredBytes() }) {
			t.Errorf("case %d: %d segments differ from the %d of a Collector alone", i, len(got), len(want))
		}
		gotRecords, gotErr := merge(t.Context(), helpedSpace, got, 1, TextOrder(), 100)
		wantRecords, wantErr := merge(t.Context(), alone, want, 1, TextOrder(), 100)
		if err := errors.Join(gotErr, wantErr); err != nil || !slices.Equal(gotRecords, wantRecords) {
			t.Errorf("case %d: the records differ, with the error %v", i, err)
		}
	}
}

func TestAFeederReturnsItsHelpersError(t *testing.T) {
	records := randomRecords(rand.New(rand.NewPCG(1, 2)), 0, 1)
	c, broken := newTestWorkspace(t, 1<<20).NewCollector(2, TextOrder(), nil), errors.New("broken")
	synctest.Test(t, func(t *testing.T) {
		f := NewFeeder(c, false, func(func() error) error { return broken })
		if err := feed(f, records, 1<<30); !errors.Is(err, broken) {
			t.Errorf("the error is %v", err)
		}
	})
}
