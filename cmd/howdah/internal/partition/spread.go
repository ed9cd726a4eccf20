package partition

import (
	"bytes"
	"cmp"
	"errors"
	"hash/maphash"
	"maps"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/internal/engine/partitioner"
)

// These bound the memory, whatever the dataset.
const (
	maxReducers   = 100_000
	minCandidates = 4096
	sampleSize    = 100_000
	sampledBytes  = 256 // of each key
	excerptSize   = 60
	// reach is how far from the given number of reducers others are tried.
	reach = 8
)

// loads is the number of records of each reducer.
type loads []int64

// skew is how many times its share the busiest reducer gets.
func (l loads) skew(records int64) float64 {
	return float64(slices.Max(l)) * float64(len(l)) / float64(records)
}

// spread is how the records of a dataset fall to reducers. All its counts are exact.
type spread struct {
	records  int64
	hashed   loads
	others   []loads // with other numbers of reducers, the nearest first
	ranged   loads   // in a total order
	heaviest []*heavyKey
	// light is the most records that a key which is not among the heaviest can have.
	light int64
}

type heavyKey struct {
	text    string
	hash    int32
	records int64
}

// measure reads the keys twice: first to choose split points and the keys that may
// be heavy, and then to count.
func measure(reducers int, eachKey func(visit func(key)) error) (*spread, error) {
	var (
		seed       = maphash.MakeSeed()
		sortable   []byte
		candidates = frequent{counts: map[uint64]int64{}, room: max(minCandidates, 2*reducers)}
		drawn      = sample{random: rand.New(rand.NewPCG(1, 1))}
	)
	if err := eachKey(func(k key) {
		sortable = appendSortable(sortable[:0], k)
		candidates.add(maphash.Bytes(seed, sortable))
		drawn.add(sortable)
	}); err != nil {
		return nil, err
	}

	s := &spread{hashed: make(loads, reducers), ranged: make(loads, reducers), light: drawn.seen / int64(candidates.room+1)}
	for distance := 1; distance <= reach; distance++ {
		for _, n := range []int{reducers + distance, reducers - distance} {
			if n > 1 {
				s.others = append(s.others, make(loads, n))
			}
		}
	}
	points, heavy := drawn.splitPoints(reducers), make(map[uint64]*heavyKey)
	if err := eachKey(func(k key) {
		sortable = appendSortable(sortable[:0], k)
		hash, id := k.HashCode(), maphash.Bytes(seed, sortable)
		s.records++
		s.hashed[partitioner.OfHash(hash, reducers)]++
		for _, l := range s.others {
			l[partitioner.OfHash(hash, len(l))]++
		}
		s.ranged[sort.Search(len(points), func(i int) bool { return bytes.Compare(points[i], sortable) > 0 })]++
		if _, ok := candidates.counts[id]; ok {
			if heavy[id] == nil {
				heavy[id] = &heavyKey{text: prose.Excerpt(display.AppendText(nil, k, 0), 0, excerptSize), hash: hash}
			}
			heavy[id].records++
		}
	}); err != nil {
		return nil, err
	}
	if s.records != drawn.seen {
		return nil, errors.New("the dataset changed while it was read")
	}
	maps.DeleteFunc(heavy, func(_ uint64, k *heavyKey) bool { return k.records <= s.light })
	s.heaviest = slices.SortedFunc(maps.Values(heavy), func(a, b *heavyKey) int {
		return cmp.Or(cmp.Compare(b.records, a.records), cmp.Compare(a.text, b.text), cmp.Compare(a.hash, b.hash))
	})
	return s, nil
}

// frequent is the summary of Misra and Gries: it ends up holding every key that
// has more than one in room+1 of the records.
type frequent struct {
	counts map[uint64]int64
	room   int
}

func (f frequent) add(id uint64) {
	if f.counts[id]++; len(f.counts) <= f.room {
		return
	}
	for id, count := range f.counts {
		if count == 1 {
			delete(f.counts, id)
		} else {
			f.counts[id]--
		}
	}
}

// sample is a reservoir, in which each record is equally likely to have its key.
type sample struct {
	keys   [][]byte
	seen   int64
	random *rand.Rand
}

func (s *sample) add(key []byte) {
	key = key[:min(len(key), sampledBytes)]
	if s.seen++; len(s.keys) < sampleSize {
		s.keys = append(s.keys, bytes.Clone(key))
	} else if i := s.random.Int64N(s.seen); i < sampleSize {
		s.keys[i] = append(s.keys[i][:0], key...)
	}
}

// splitPoints returns the first key of each range but the first. A range ends where
// it is nearest to its share of what the ranges before it have left.
func (s *sample) splitPoints(ranges int) (points [][]byte) {
	slices.SortFunc(s.keys, bytes.Compare)
	for start, i := 0, 0; i < len(s.keys) && len(points) < ranges-1; {
		next := i + 1
		for next < len(s.keys) && bytes.Equal(s.keys[next], s.keys[i]) {
			next++
		}
		share := float64(len(s.keys)-start) / float64(ranges-len(points))
		if i > start && float64(i+next)/2-float64(start) > share {
			points, start = append(points, s.keys[i]), i
		}
		i = next
	}
	return points
}
