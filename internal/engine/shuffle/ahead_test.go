package shuffle

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
	"testing/synctest"

	"github.com/howdah-mr/howdah/internal/system/spare"
)

// numberedSource overwrites its record at each call, as a reader of a file does.
type numberedSource struct {
	sizes         []int
	next, repeats int
	key, value    []byte
	err           error
	panics        bool
}

func (s *numberedSource) Next() (key, value []byte, ok bool) {
	if s.repeats > 0 {
		s.repeats--
		return s.key, s.value, true
	}
	if s.next == len(s.sizes) {
		if s.panics {
			panic(s.err)
		}
		return nil, nil, false
	}
	s.key = strconv.AppendInt(s.key[:0], int64(s.next), 10)
	s.value = append(s.value[:0], bytes.Repeat([]byte{byte(s.next)}, s.sizes[s.next])...)
	s.repeats = repeatsOf(s.next)
	s.next++
	return s.key, s.value, true
}

func repeatsOf(record int) int { return record % 3 }

func (s *numberedSource) SkipRepeats() (repeats int) {
	repeats, s.repeats = s.repeats, 0
	return repeats
}

func (s *numberedSource) Err() error { return s.err }

// aheadOf makes the test a task with one idle core. It counts the helpers that start.
func aheadOf(t *testing.T, source *numberedSource, helpers *int) *Ahead {
	t.Helper()
	withdraw := spare.Offer(2, 1<<30)
	spare.Occupy()
	progress := func() float64 { return float64(source.next) / float64(len(source.sizes)) }
	a := NewAhead(source, progress, func(f func() error) (err error) {
		*helpers++
		defer func() {
			if value := recover(); value != nil {
				err = fmt.Errorf("panic: %w", value.(error))
			}
		}()
		return f()
	})
	t.Cleanup(func() {
		if a.Close(); !spare.Idle() {
			t.Error("the helper kept its core")
		}
		spare.ReturnCore()
		withdraw()
	})
	return a
}

func randomSizes(rng *rand.Rand, records int) []int {
	sizes := make([]int, records)
	for i := range sizes {
		if sizes[i] = rng.IntN(400); rng.IntN(8000) == 0 {
			sizes[i] = maxCopied - 20 + rng.IntN(1<<rng.IntN(20))
		}
	}
	return sizes
}

// In a bubble of package synctest, a helper that is left behind fails the test.
func TestAheadGivesTheSameRecordsAndThenTheError(t *testing.T) {
	broken := errors.New("broken")
	for seed := range uint64(6) {
		synctest.Test(t, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 1))
			source := &numberedSource{sizes: randomSizes(rng, 30_000)}
			if seed%3 > 0 {
				source.err, source.panics = broken, seed%3 == 2
			}
			var helpers int
			a, crowded := aheadOf(t, source, &helpers), false
			for i, size := range source.sizes {
				// Another task comes and goes, but leaves the end to a helper.
				if toggle := rng.IntN(2000) == 0; crowded && (toggle || i > 20_000) {
					spare.ReturnCore()
					crowded = false
				} else if toggle && i < 20_000 {
					spare.Occupy()
					crowded = true
				}
				key, value, ok := a.Next()
				if rng.IntN(1000) == 0 {
					synctest.Wait() // The helper gets as far ahead as it may.
				}
				if !ok || string(key) != strconv.Itoa(i) || !bytes.Equal(value, bytes.Repeat([]byte{byte(i)}, size)) {
					t.Fatalf("seed %d: record %d has the key %q and %d bytes, with the error %v", seed, i, key, len(value), a.Err())
				}
				repeats := repeatsOf(i)
				for ; repeats > 0 && rng.IntN(2) == 0; repeats-- {
					if key, _, _ := a.Next(); string(key) != strconv.Itoa(i) {
						t.Fatalf("seed %d: a copy of record %d has the key %q", seed, i, key)
					}
				}
				if skipped := a.SkipRepeats(); skipped != repeats {
					t.Fatalf("seed %d: skipped %d copies of record %d, want %d", seed, skipped, i, repeats)
				}
				if lead := a.Progress() - float64(i)/float64(len(source.sizes)); lead < 0 && a.Err() == nil && !source.panics || lead > 0.05 {
					t.Fatalf("seed %d: the progress at record %d is %v", seed, i, a.Progress())
				}
			}
			if _, _, ok := a.Next(); ok || !errors.Is(a.Err(), source.err) || helpers == 0 {
				t.Errorf("seed %d: after %d helpers, there is more: %v, and the error is %v", seed, helpers, ok, a.Err())
			}
		})
	}
}

func TestAheadStaysCloseAndCanBeLeftHalfway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source := &numberedSource{sizes: make([]int, 1_000_000)}
		a := aheadOf(t, source, new(int))
		for range 2 * directStretch {
			a.Next()
		}
		if synctest.Wait(); source.next < parcelSize/10 || source.next > (maxParcels+1)*parcelSize/5 {
			t.Errorf("the helper has read %d records", source.next)
		}
	})
}
