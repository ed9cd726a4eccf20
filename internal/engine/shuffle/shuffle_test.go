package shuffle

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/internal/format/vint"
	"github.com/howdah-mr/howdah/io/compress"
)

type record struct {
	partition  int
	key, value string
}

func text(s string) string { return string(vint.Append(nil, int64(len(s)))) + s }

func textBody(key string) string { return key[vint.DecodeSize(key[0]):] }

func compareText(a, b string) int { return strings.Compare(textBody(a), textBody(b)) }

// compareFolded makes keys equal that have different bytes.
func compareFolded(a, b string) int {
	return slices.CompareFunc([]byte(textBody(a)), []byte(textBody(b)), func(x, y byte) int { return cmp.Compare(x|0x20, y|0x20) })
}

func onBytes(compare func(a, b string) int) func(a, b []byte) int {
	return func(a, b []byte) int { return compare(string(a), string(b)) }
}

func foldedInitial(key []byte) uint64 {
	if body := textBody(string(key)); body != "" {
		return uint64(body[0] | 0x20)
	}
	return 0
}

var orders = []struct {
	name    string
	order   Order
	compare func(a, b string) int
}{
	{"text", TextOrder(), compareText},
	{"comparator", CustomOrder(nil, onBytes(compareFolded)), compareFolded},
	{"prefix and comparator", CustomOrder(foldedInitial, onBytes(compareFolded)), compareFolded},
}

func randomKey(r *rand.Rand, alphabet string, length int) string {
	key := make([]byte, length)
	for i := range key {
		key[i] = alphabet[r.IntN(len(alphabet))]
	}
	return string(key)
}

// keyShapes give the i-th of n keys.
var keyShapes = []struct {
	name string
	key  func(r *rand.Rand, i, n int) string
}{
	{"distinct", func(r *rand.Rand, _, _ int) string { return randomKey(r, "abcdefghABCDEFGH\xff", 10) }},
	{"repeating", func(r *rand.Rand, _, _ int) string { return randomKey(r, "abAB", r.IntN(4)) }},
	{"zeros", func(r *rand.Rand, _, _ int) string {
		return strings.Repeat("\x00", r.IntN(24)) + randomKey(r, "\x00a", r.IntN(8))
	}},
	{"common prefix", func(r *rand.Rand, _, _ int) string { return strings.Repeat("p", 130) + randomKey(r, "abc", r.IntN(12)) }},
	{"all equal", func(*rand.Rand, int, int) string { return "the same long key each time" }},
	{"descending", func(_ *rand.Rand, i, n int) string { return fmt.Sprintf("%09d", (n-i)/3) }},
	{"digits", func(r *rand.Rand, _, _ int) string { return "id-" + randomKey(r, "01:", r.IntN(16)) }},
	{"digits until late", func(r *rand.Rand, i, n int) string {
		if i > n/2 && r.IntN(1000) == 0 {
			return randomKey(r, "0 P", 9)
		}
		return randomKey(r, "019", r.IntN(18))
	}},
	{"stops repeating", func(r *rand.Rand, i, n int) string { return randomKey(r, "abcdefgh", 2+8*min(1, 8*i/n)) }},
}

// valueShapes give the i-th of n values.
var valueShapes = []func(r *rand.Rand, i, n int) string{
	func(r *rand.Rand, i, _ int) string {
		if r.IntN(3000) == 0 { // Up to more than the buffer holds.
			return strings.Repeat("v", r.IntN(MinMemory))
		}
		return strconv.Itoa(i)
	},
	func(*rand.Rand, int, int) string { return "" },
	func(r *rand.Rand, i, n int) string { // The same, but for a few late ones that are nearly so.
		if i > n/2 && r.IntN(500) == 0 {
			return []string{"", "1\x00", "2"}[r.IntN(3)]
		}
		return "1"
	},
}

func newTestWorkspace(t *testing.T, size int) *Workspace {
	dir := t.TempDir()
	space, err := NewWorkspace(size, []string{dir}, compress.None)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := space.Close(); err != nil {
			t.Error(err)
		}
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	})
	return space
}

func batchOf(records ...record) (data []byte, spans []Span) {
	for _, r := range records {
		start := uint32(len(data))
		data = append(append(data, r.key...), r.value...)
		spans = append(spans, Span{uint32(r.partition), start, start + uint32(len(r.key)), uint32(len(data))})
	}
	return slices.Grow(data, maxShort), spans
}

func collect(t *testing.T, c *Collector, records []record) []Segment {
	for i := 0; len(records) > 0; i++ {
		n := min(1+i*i%BatchSize, len(records))
		if err := c.Collect(batchOf(records[:n]...)); err != nil {
			t.Fatal(err)
		}
		records = records[n:]
	}
	output, err := c.Finish(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	segments, err := output.Segments.Collect()
	if err != nil {
		t.Fatal(err)
	}
	return segments
}

func merge(ctx context.Context, space *Workspace, segments []Segment, partition int, order Order, factor int) (merged []record, err error) {
	segments = slices.DeleteFunc(slices.Clone(segments), func(s Segment) bool { return s.Partition != partition })
	m, err := space.NewMerger(ctx, segments, order, factor)
	if err != nil {
		return nil, err
	}
	records := m.Records()
	for key, value, ok := records.Next(); ok; key, value, ok = records.Next() {
		merged = append(merged, record{partition, string(key), string(value)})
	}
	return merged, errors.Join(records.Err(), m.Close())
}

// The whole shuffle must be one stable sort, whichever path the records take.
func TestShuffleIsAStableSort(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, o := range orders {
		for _, shape := range keyShapes {
			for run := range 1 + len(valueShapes) {
				memory, value := []int{MinMemory, 2 << 20}[run%2], valueShapes[max(run-1, 0)]
				t.Run(fmt.Sprintf("%s/%s/%d", o.name, shape.name, run), func(t *testing.T) {
					partitions, factor := 1+r.IntN(4), 2+r.IntN(4)
					want := make([]record, 12_000+r.IntN(6000))
					for i := range want {
						want[i] = record{r.IntN(partitions), text(shape.key(r, i, len(want))), value(r, i, len(want))}
					}

					space, byKey := newTestWorkspace(t, memory), r.IntN(3) == 0
					var segments []Segment
					for split := range slices.Chunk(want, 1+len(want)/(1+r.IntN(3))) {
						c := space.NewCollector(partitions, o.order, nil)
						if byKey {
							c.PartitionBy(func(key []byte) int { return len(key) % partitions })
						}
						segments = append(segments, collect(t, c, split)...)
						for i := 0; byKey && i < len(split); i++ {
							split[i].partition = len(split[i].key) % partitions
						}
					}
					var got []record
					for partition := range partitions {
						merged, err := merge(t.Context(), space, segments, partition, o.order, factor)
						if err != nil {
							t.Fatal(err)
						}
						got = append(got, merged...)
					}

					slices.SortStableFunc(want, func(a, b record) int { return cmp.Or(a.partition-b.partition, o.compare(a.key, b.key)) })
					if !slices.Equal(got, want) {
						t.Errorf("got %d records, which are not the %d of a stable sort", len(got), len(want))
					}
				})
			}
		}
	}
}

func TestBufferLayoutFollowsTheRecords(t *testing.T) {
	b := newBuffer(make([]byte, 32<<20), make([][]entry, 1), new(TextOrder()))
	add := func(key, value int) bool {
		return b.add(batchOf(record{0, text(strconv.Itoa(key)), strconv.Itoa(value)})) == 1
	}
	fill := func(keys, values int, want layout) {
		t.Helper()
		b.reset()
		for i := range 2 * sampleSize {
			add(i%keys, i%values)
		}
		if b.layout != want || b.keys != keys {
			t.Errorf("%d keys and %d values: layout %d with %d keys, want layout %d", keys, values, b.layout, b.keys, want)
		}
	}
	fill(2*sampleSize, 1, flat)

	fill(100, 1, counted)
	b.countedBytes = maxCountedBytes
	if add(0, 0) {
		t.Error("counting went on past its limit")
	}
	fill(100, 1, counted)
	if add(0, 1) {
		t.Error("another value was counted")
	}
	fill(100, 1, grouped) // Once is enough.

	fill(100, 2, grouped)
	for i := 100; add(i, 0); {
		i++
	}
	if b.free() < len(b.arena)/2 || len(b.table.slots) == cap(b.table.slots) {
		t.Errorf("hashing went on for %d distinct keys", b.keys)
	}
}

func spill(t *testing.T, space *Workspace) []Segment {
	records := make([]record, 40_000)
	for i := range records {
		records[i] = record{0, text(strconv.Itoa(i)), "value"}
	}
	return collect(t, space.NewCollector(1, TextOrder(), nil), records)
}

func TestDiscardGivesTheRoomBack(t *testing.T) {
	space := newTestWorkspace(t, MinMemory)
	kept := collect(t, space.NewCollector(1, TextOrder(), nil), []record{{0, text("kept"), "1"}})
	failed := space.NewCollector(1, TextOrder(), nil)
	collect(t, failed, slices.Repeat([]record{{0, text("lost"), strings.Repeat("x", 100)}}, 5000))
	failed.Discard()
	if space.spill.size != 0 || len(space.kept) != int(kept[0].StoredBytes()) {
		t.Errorf("%d bytes in the file and %d in memory", space.spill.size, len(space.kept))
	}

	got, err := merge(t.Context(), space, append(kept, spill(t, space)...), 0, TextOrder(), 10)
	if err != nil || len(got) != 40_001 || got[len(got)-1].key != text("kept") {
		t.Errorf("got %d records, %v", len(got), err)
	}
}

func TestLargeRecordsAreMergedWithinTheBudget(t *testing.T) {
	const memory, records = 2 << 20, 100
	space := newTestWorkspace(t, memory)
	segments := collect(t, space.NewCollector(1, TextOrder(), nil),
		slices.Repeat([]record{{0, text("k"), strings.Repeat("x", 400_000)}}, records))

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	m, err := space.NewMerger(t.Context(), segments, TextOrder(), 256)
	if err != nil {
		t.Fatal(err)
	}
	n := 0
	for _, _, ok := m.Records().Next(); ok; _, _, ok = m.Records().Next() {
		n++
	}
	runtime.ReadMemStats(&after)
	if err := errors.Join(m.Records().Err(), m.Close()); err != nil || n != records || after.TotalAlloc-before.TotalAlloc > memory/4 {
		t.Errorf("%d records, %v, and %d bytes of heap", n, err, after.TotalAlloc-before.TotalAlloc)
	}
}

func TestMergePassesStopOnCancel(t *testing.T) {
	space := newTestWorkspace(t, MinMemory)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := merge(ctx, space, spill(t, space), 0, TextOrder(), 2); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzWidePrefixKeepsTheOrder(f *testing.F) {
	f.Add([]byte("a"), []byte("a\x00"))
	f.Add([]byte("12345678901234"), []byte("123456789012345"))
	f.Fuzz(func(t *testing.T, a, b []byte) {
		order := TextOrder()
		aHigh, aLow := order.widePrefixOf([]byte(text(string(a))))
		bHigh, bLow := order.widePrefixOf(append([]byte(text(string(b))), "not the key"...)[:len(text(string(b)))])
		got := cmp.Or(cmp.Compare(aHigh, bHigh), cmp.Compare(aLow, bLow))
		if undecided := got == 0 && isCut(aLow); !undecided && got != bytes.Compare(a, b) {
			t.Errorf("the prefixes of %q and %q compare as %d", a, b, got)
		}
	})
}
