package mrtest_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

// list is a sound Writable. Each type that embeds it has one flaw.
type list struct{ Items []int32 }

func (list) JavaClass() string { return "com.example.List" }

func (l list) Write(out *writable.DataOutput) {
	out.WriteInt(int32(len(l.Items)))
	for _, item := range l.Items {
		out.WriteInt(item)
	}
}

func (l *list) ReadFields(in *writable.DataInput) {
	l.Items = l.Items[:0]
	l.readMore(in)
}

func (l *list) readMore(in *writable.DataInput) {
	for range in.ReadInt() {
		l.Items = append(l.Items, in.ReadInt())
	}
}

type (
	neverCleared struct{ list }
	readsLess    struct{ list }
	readsMore    struct{ list }
	readsTheRest struct{ list }
	readsACopy   struct{ list }
	panics       struct{ list }
	unwritten    struct {
		list
		cache string
	}
	// transient says that its unwritten field does not count.
	transient struct{ unwritten }
)

func (l *neverCleared) ReadFields(in *writable.DataInput) { l.readMore(in) }
func (*readsLess) ReadFields(in *writable.DataInput)      { in.ReadInt() }
func (l readsACopy) ReadFields(in *writable.DataInput)    { l.list.ReadFields(in) }
func (l *panics) ReadFields(in *writable.DataInput)       { l.Items[0] = in.ReadInt() }
func (a transient) Equal(b transient) bool                { return slices.Equal(a.Items, b.Items) }

func (l *readsMore) ReadFields(in *writable.DataInput) {
	l.list.ReadFields(in)
	in.ReadInt()
}

func (l *readsTheRest) ReadFields(in *writable.DataInput) {
	for l.list.ReadFields(in); in.Remaining() > 0; {
		in.ReadInt()
	}
}

// key is sound too.
type key struct{ span }

func (k *key) ReadFields(in *writable.DataInput) { k.From, k.To = in.ReadInt(), in.ReadInt() }

type (
	unsignedPrefix struct{ key }
	hashesMore     struct{ key }
)

func (k unsignedPrefix) CompareTo(other unsignedPrefix) int { return cmp.Compare(k.From, other.From) }
func (k unsignedPrefix) SortPrefix() uint64                 { return uint64(k.From) }
func (k hashesMore) CompareTo(other hashesMore) int         { return cmp.Compare(k.From, other.From) }
func (k hashesMore) HashCode() int32                        { return k.From + k.To }

func checking[T any, P writable.Pointer[T]](values ...T) func(testing.TB) {
	return func(t testing.TB) { mrtest.CheckWritable[T, P](t, values...) }
}

func TestCheckWritableCatchesEachFlaw(t *testing.T) {
	two := list{[]int32{1, 2}}
	wantFailure(t, checking(neverCleared{two}), "law RoundTrip", "is [1 2 1 2], not [1 2]", "must set every field")
	wantFailure(t, checking(readsLess{two}), "law RoundTrip", "gives 12 bytes", "consumes only 4")
	wantFailure(t, checking(readsMore{two}), "law RoundTrip", "ReadFields fails on them")
	wantFailure(t, checking(readsTheRest{two}), "law RoundTrip", "the bytes that follow")
	wantFailure(t, checking(readsACopy{two}), "law RoundTrip", "must have a pointer receiver")
	wantFailure(t, checking(panics{two}), "law RoundTrip", "index out of range")
	wantFailure(t, checking(unwritten{two, "x"}), "law RoundTrip", `the field cache is "", not "x"`)
	wantFailure(t, checking(unsignedPrefix{key{span{-1, 0}}}, unsignedPrefix{key{span{1, 0}}}), "law SortOrder", "SortPrefix gives them")
	wantFailure(t, checking(hashesMore{key{span{1, 2}}}, hashesMore{key{span{1, 3}}}), "law Partitioning", "HashCode gives them 3 and 4")
	wantFailure(t, checking[list](), "there are no values")
}

func TestCheckWritablePassesSoundTypes(t *testing.T) {
	mrtest.CheckWritable(t, list{}, list{[]int32{}}, list{[]int32{1, 2}}, list{[]int32{3}})
	mrtest.CheckWritable(t, transient{unwritten{list{[]int32{1}}, "x"}})
	mrtest.CheckWritable(t, nil, text("a"), text("ab"), text("b"), text("\xff"), text(strings.Repeat("a", 200)))
	mrtest.CheckWritable(t, writable.Bytes{}, writable.Bytes{0}, writable.Bytes{0xff, 1})
	mrtest.CheckWritable[writable.Long](t, math.MinInt64, -1, 0, math.MaxInt64)
	mrtest.CheckWritable[writable.VInt](t, math.MinInt32, -113, 0, 128)
	mrtest.CheckWritable(t, writable.Double(math.Inf(-1)), 0, 1.5, writable.Double(math.NaN()))
	mrtest.CheckWritable(t, writable.Null{})

	var empty, full writable.Map
	full.Put(new(text("a")), new(number(1)))
	mrtest.CheckWritable(t, empty, full)
}
