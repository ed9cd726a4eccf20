package shuffle

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// visit is a key as a user would write it: a string with writeUTF, a long and a double.
type visit struct {
	host  []byte
	time  int64
	score float64
}

func (v visit) serialize() []byte {
	key := append(binary.BigEndian.AppendUint16(nil, uint16(len(v.host))), v.host...)
	key = binary.BigEndian.AppendUint64(key, uint64(v.time))
	return binary.BigEndian.AppendUint64(key, math.Float64bits(v.score))
}

func parseVisit(key []byte) visit {
	end := len(key) - 16
	time, score := binary.BigEndian.Uint64(key[end:]), binary.BigEndian.Uint64(key[end+8:])
	return visit{key[2:end], int64(time), math.Float64frombits(score)}
}

// slottedVisits implements DecodedKeys, and counts its work.
type slottedVisits struct {
	order                func(a, b visit) int
	slots                [MaxDecodedKeys]visit
	decodes, comparisons int
}

func (s *slottedVisits) Decode(slot int, key []byte) {
	s.decodes++
	s.slots[slot] = parseVisit(key)
}

func (s *slottedVisits) Compare(a, b int) int {
	s.comparisons++
	return s.order(s.slots[a], s.slots[b])
}

func (s *slottedVisits) compareSerialized(a, b []byte) int {
	s.decodes += 2
	s.comparisons++
	return s.order(parseVisit(a), parseVisit(b))
}

func byHostAndTime(a, b visit) int {
	return cmp.Or(bytes.Compare(a.host, b.host), cmp.Compare(a.time, b.time))
}

// A plain sort of these keys makes 15 comparisons for each, and reads both sides of each.
func TestComparatorIsAskedAboutAsOftenAsItsOrderNeeds(t *testing.T) {
	const keys = 50_000
	r := rand.New(rand.NewPCG(3, 3))
	hosts := make([]string, keys/10)
	for i := range hosts {
		hosts[i] = "www.example." + randomKey(r, "abcdABCD", 1+r.IntN(12))
	}
	var (
		arena   = make([]byte, headerSize)
		entries []entry
	)
	for range keys {
		key := visit{[]byte(hosts[r.IntN(len(hosts))]), r.Int64N(1<<41) - 1<<40, r.NormFloat64()}.serialize()
		entries = append(entries, entry{offset: uint32(len(arena)), length: uint32(len(key))})
		arena = append(arena, key...)
	}
	arena = slices.Grow(arena, maxShort)

	for _, test := range []struct {
		name                 string
		order                func(a, b visit) int
		comparisons, decodes float64 // for each key, at most
	}{
		{"as written", byHostAndTime, 1.2, 1.4},
		{"descending", func(a, b visit) int { return byHostAndTime(b, a) }, 1.2, 1.4},
		{"latest first", func(a, b visit) int { return cmp.Or(bytes.Compare(a.host, b.host), cmp.Compare(b.time, a.time)) }, 1.2, 1.4},
		{"case-blind", func(a, b visit) int { return bytes.Compare(bytes.ToLower(a.host), bytes.ToLower(b.host)) }, 1.2, 1.4},
		{"by the last field", func(a, b visit) int { return cmp.Compare(b.score, a.score) }, 1.2, 1.4},
		{"shortest first", func(a, b visit) int { return cmp.Or(len(a.host)-len(b.host), byHostAndTime(a, b)) }, 1.2, 1.4},
		{"with a second field that cannot be guessed", func(a, b visit) int {
			return cmp.Or(bytes.Compare(a.host, b.host), cmp.Compare(a.time%1000, b.time%1000))
		}, 8, 2.5},
		{"with an exception that no sample shows", func(a, b visit) int {
			rank := func(v visit) int {
				if string(v.host) == hosts[0] {
					return 0
				}
				return 1
			}
			return cmp.Or(rank(a)-rank(b), byHostAndTime(a, b))
		}, 4, 3.5},
		{"by a hash", func(a, b visit) int { return cmp.Compare(crc32.ChecksumIEEE(a.host), crc32.ChecksumIEEE(b.host)) }, 18, 2.5},
	} {
		t.Run(test.name, func(t *testing.T) {
			visits := &slottedVisits{order: test.order}
			order := CustomOrder(nil, visits.compareSerialized).WithDecoded(visits)
			got := slices.Clone(entries)
			var sorter sorter
			sorter.begin(&order, arena, make([]entry, keys))
			sorter.sort(got)

			want := slices.Clone(entries)
			slices.SortStableFunc(want, func(a, b entry) int { return test.order(parseVisit(a.key(arena)), parseVisit(b.key(arena))) })
			if !slices.Equal(got, want) {
				t.Error("the keys are not in the order of a stable sort")
			}
			comparisons, decodes := float64(visits.comparisons)/keys, float64(visits.decodes)/keys
			work := fmt.Sprintf("%.2f comparisons and %.2f decodes for each key", comparisons, decodes)
			t.Log(work)
			if comparisons > test.comparisons || decodes > test.decodes {
				t.Errorf("took %s, want at most %v and %v", work, test.comparisons, test.decodes)
			}
		})
	}
}

// A comparator that breaks the laws of an order gets some order, but all of its keys.
func TestLawlessComparatorLosesNoKey(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for _, compare := range []func(a, b []byte) int{
		func(_, _ []byte) int { return 1 },
		func(_, _ []byte) int { return -1 },
		func(_, _ []byte) int { return r.IntN(3) - 1 },
	} {
		want := make([]record, 6000)
		for i := range want {
			want[i] = record{0, text(randomKey(r, "abcdef", r.IntN(7))), fmt.Sprint(i)}
		}
		order, space := CustomOrder(nil, compare), newTestWorkspace(t, 1<<20)
		got, err := merge(t.Context(), space, collect(t, space.NewCollector(1, order, nil), want), 0, order, 10)
		if err != nil {
			t.Fatal(err)
		}
		byValue := func(a, b record) int { return cmp.Compare(a.value, b.value) }
		slices.SortFunc(got, byValue)
		slices.SortFunc(want, byValue)
		if !slices.Equal(got, want) {
			t.Errorf("got %d records, which are not the %d that were collected", len(got), len(want))
		}
	}
}
