package collection_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/howdah-mr/howdah/java/collection"
)

// Lists and views are compared with a JVM's by JdkCollections.java, in compat_test/port/language.

func ExampleList() {
	words := collection.NewList("pear", "fig", "apple")
	shared := words
	shared.Add("kiwi")
	words.Sort(collection.Comparing(func(word string) int { return len(word) }))
	fmt.Println(words, words.SubList(1, 3))
	// Output: [fig, pear, kiwi, apple] [pear, kiwi]
}

func ExampleEntries() {
	counts := collection.NewHashMap[string, int32]()
	counts.Put("a", 1)
	for e := range collection.Entries(counts).All() {
		e.SetValue(e.Value() + 1)
	}
	fmt.Println(counts)
	// Output: {a=2}
}

func TestListKeepsWhatASliceKeeps(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	list, model := collection.NewList[int](), []int{}
	for step := range 20_000 {
		at := []int{0, len(model), r.IntN(len(model) + 1)}[r.IntN(3)]
		if isGrowing := step%400 < 200; r.IntN(4) > 0 == isGrowing {
			added := slices.Repeat([]int{step}, r.IntN(3))
			list.Insert(at, added...)
			model = slices.Insert(model, at, added...)
		} else {
			from := max(at-r.IntN(2), 0)
			to := min(at+r.IntN(3), len(model))
			list.SubList(from, to).Clear()
			model = slices.Delete(model, from, to)
		}
		if got := collection.ToSlice(list); !slices.Equal(got, model) {
			t.Fatalf("step %d: got %v, want %v", step, got, model)
		}
	}
}

func TestSortIsStable(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	byThousands := func(a, b int) int { return a/1000 - b/1000 }
	for size := 0; size < 1000; size += 1 + size/8 {
		got := make([]int, size)
		for i := range got {
			got[i] = 1000*(i%97/(1+r.IntN(2))) + i
		}
		want := slices.SortedStableFunc(slices.Values(got), byThousands)
		if collection.Sort(got, byThousands); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestGoroutinesMayLoopOverTheEntriesOfOneMap(t *testing.T) {
	m := collection.NewHashMap[int, int]()
	for i := range 100 {
		m.Put(i, i)
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			sum := 0
			collection.ForEach(collection.Entries(m), func(e *collection.MapEntry[int, int]) { sum += e.Value() })
			if sum != 4950 {
				t.Errorf("the sum is %d", sum)
			}
		})
	}
	group.Wait()
}

func TestWhatJavaLeavesOpenPanics(t *testing.T) {
	for name, call := range map[string]func(){
		"the order of identities": func() {
			s := collection.NewObjectSet[*int](false)
			collection.AddAll(s, new(1), new(1))
			_ = s.String()
		},
		"the order of a Hashtable": func() {
			m := collection.NewUnorderedMap[string, int]()
			m.Put("a", 1)
			m.Put("b", 2)
			m.Iterator()
		},
		"a changed ArrayDeque": func() {
			d := collection.NewArrayDeque(1, 2)
			for range d.All() {
				d.Poll()
			}
		},
		"a removed entry of a TreeMap": func() {
			m := collection.NewTreeMap[int, int]()
			for key := range 3 {
				m.Put(key, 0)
			}
			root := collection.ToSlice(collection.Entries(m))[1]
			m.Remove(1)
			root.Key()
		},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) {
					t.Errorf("the panic is %v", err)
				}
			}()
			call()
		})
	}
}

func BenchmarkFillAndSum(b *testing.B) {
	b.Run("List", func(b *testing.B) {
		for b.Loop() {
			list, sum := collection.NewList[int](), 0
			for i := range 100 {
				list.Add(i)
			}
			for i := range list.Size() {
				sum += list.Get(i)
			}
			sink = sum
		}
	})
	b.Run("slice", func(b *testing.B) {
		for b.Loop() {
			list, sum := []int{}, 0
			for i := range 100 {
				list = append(list, i)
			}
			for i := range list {
				sum += list[i]
			}
			sink = sum
		}
	})
}

var sink int
