package collection_test

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/format"
)

// The comparisons with the JVM are in compat_test/collection. These tests are of what Java has no counterpart of.

type tagged struct {
	number int32
	inner  struct{ name writable.Text }
}

func (t tagged) HashCode() int32            { return t.number }
func (t tagged) Equals(other tagged) bool   { return t.CompareTo(other) == 0 }
func (t tagged) CompareTo(other tagged) int { return t.inner.name.CompareTo(other.inner.name) }
func (t tagged) String() string             { return t.inner.name.String() }

// reused yields a and b in the same bytes, as a reducer's values do.
func reused[E any](wrap func(writable.Text) E) iter.Seq[E] {
	return func(yield func(E) bool) {
		text := writable.Text("a")
		defer clear(text)
		if yield(wrap(text)) {
			text[0] = 'b'
			yield(wrap(text))
		}
	}
}

func TestReusedBytesAreCopied(t *testing.T) {
	checkCopies(t, reused(func(text writable.Text) writable.Text { return text }))
	checkCopies(t, reused(func(text writable.Text) (e tagged) {
		e.inner.name = text
		return e
	}))
}

func checkCopies[E any](t *testing.T, all iter.Seq[E]) {
	var (
		put, merged collection.HashMap[E, E]
		sorted      collection.TreeMap[E, E]
		queue       collection.PriorityQueue[E]
	)
	for e := range all {
		put.Put(e, e)
		merged.Merge(e, e, nil)
		merged.Merge(e, e, func(_, value E) E { return value })
		sorted.Put(e, e)
		queue.Add(e)
	}
	got := fmt.Sprint(&put, collection.NewTreeMapFrom(&merged), &sorted, &queue,
		collection.NewHashSetFrom(all), collection.NewTreeSetFrom(all), collection.NewPriorityQueueFrom(all))
	if want := "{a=a, b=b} {a=a, b=b} {a=a, b=b} [a, b] [a, b] [a, b] [a, b]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestZeroValuesAreEmpty(t *testing.T) {
	var (
		hashed collection.HashSet[string]
		sorted collection.TreeSet[string]
		queue  collection.PriorityQueue[string]
	)
	_, hasFloor := sorted.Floor("a")
	_, hasHead := queue.Poll()
	if hasFloor || hasHead || hashed.Remove("a") || sorted.Remove("a") || queue.Remove("a") || hashed.Iterator().HasNext() {
		t.Error("found an element")
	}
	if got := fmt.Sprint(&hashed, &sorted, &queue, sorted.Size()); got != "[] [] [] 0" {
		t.Errorf("got %s", got)
	}
	head := sorted.HeadSet("b", false)
	if sorted.Add("a"); !head.Contains("a") {
		t.Error("a view of an empty set does not follow it")
	}
}

func TestMalformedStringsAreReadAsByJava(t *testing.T) {
	if set := collection.NewHashSetFrom(slices.Values([]string{"a\xff", "a\xfe", "a\uFFFD"})); set.String() != "[a\uFFFD]" {
		t.Errorf("got %q", set)
	}
}

// Java's order is a matter of chance here, but it finds every key.
func TestKeysWithOneHashAndNoOrderAreAllFound(t *testing.T) {
	var set collection.HashSet[unordered]
	for i := range unordered(200) {
		set.Add(i)
	}
	set.RemoveIf(func(i unordered) bool { return i%3 == 0 })
	for i := range unordered(200) {
		if set.Remove(i) != (i%3 != 0) {
			t.Errorf("wrong about %d", i)
		}
	}
}

type unordered int

func (unordered) HashCode() int32 { return 7 }

func TestNestedValuesArePrinted(t *testing.T) {
	inner := collection.NewHashSetFrom(slices.Values([]float32{1}))
	got := collection.ToString(slices.Values([]any{nil, inner, (*collection.HashSet[int])(nil), [][]int8{{-1}, {}}, writable.Double(2), true}))
	if got != "[null, [1.0], null, [[-1], []], 2.0, true]" {
		t.Errorf("got %s", got)
	}
}

// The expected text is what JDK 17 prints for this float.
func TestAJDKChoosesTheDigits(t *testing.T) {
	m := collection.NewHashMap[writable.Float, *collection.TreeSet[float32]]()
	m.Put(5.049754e9, collection.NewTreeSetFrom(slices.Values([]float32{5.049754e9})))
	if got := format.JDK(17).String("%s", m); got != "{5.0497541E9=[5.0497541E9]}" {
		t.Errorf("got %s", got)
	}
	if got := collection.JDK(17).ToString(m) + collection.JDK(17).ToString(m.KeySet()); got != "{5.0497541E9=[5.0497541E9]}[5.0497541E9]" {
		t.Errorf("got %s", got)
	}
}

type withSlice struct{ _ []int }

func (withSlice) HashCode() int32 { return 0 }

func TestMistakesPanicWithTheirCause(t *testing.T) {
	one := func() *collection.Iterator[int] { return collection.NewHashSetFrom(slices.Values([]int{1})).Iterator() }
	for _, c := range []struct {
		mistake func()
		is      error
		message string
	}{
		{func() { collection.NewHashSet[[]uint64]() }, nil, "uint64 needs the method HashCode() int32"},
		{func() { collection.NewHashSet[any]().Add(struct{}{}) }, nil, "needs the method HashCode() int32"},
		{func() { collection.NewHashSet[withSlice]() }, nil, "Equals(collection_test.withSlice) bool"},
		{func() { collection.NewHashSet[*withSlice]() }, nil, "Equals(*collection_test.withSlice) bool"},
		{func() { collection.NewTreeSet[visit]() }, nil, "CompareTo(collection_test.visit) int"},
		{func() { collection.NewHashSetSized[int](-1, 0.75) }, collection.ErrIllegalArgument, "Illegal initial capacity: -1"},
		{func() { collection.NewHashSetSized[int](1, float32(math.NaN())) }, collection.ErrIllegalArgument, "Illegal load factor: NaN"},
		{func() { one().Remove() }, collection.ErrIllegalState, ""},
		{func() { it := one(); it.Next(); it.Next() }, collection.ErrNoSuchElement, ""},
	} {
		if err := panicOf(c.mistake); err == nil || c.is != nil && !errors.Is(err, c.is) || !strings.Contains(err.Error(), c.message) {
			t.Errorf("got %v, want %v with %q", err, c.is, c.message)
		}
	}
}

func panicOf(f func()) (err error) {
	defer func() { err, _ = recover().(error) }()
	f()
	return nil
}

func TestOnlyANewEntryAllocates(t *testing.T) {
	text, key := writable.Text("a"), visit{"a", 1}
	texts, visits := collection.NewHashMap[writable.Text, int32](), collection.NewHashMap[visit, int32]()
	allocations := testing.AllocsPerRun(10, func() {
		texts.Put(text, texts.GetOrDefault(text, 0)+1)
		visits.Merge(key, 1, func(a, b int32) int32 { return a + b })
		for range visits.All() {
			key.day = 1
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
