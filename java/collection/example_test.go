package collection_test

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection"
)

func ExampleHashMap() {
	counts := collection.NewHashMap[string, int32]()
	for _, word := range []string{"to", "be", "or", "not", "to", "be"} {
		counts.Put(word, counts.GetOrDefault(word, 0)+1)
	}
	for word, count := range counts.All() {
		fmt.Println(word, count)
	}
	fmt.Println(counts)
	// Output:
	// not 1
	// be 2
	// or 1
	// to 2
	// {not=1, be=2, or=1, to=2}
}

// Java's computeIfAbsent(key, k -> new ArrayList<>()).add(value).
func ExampleHashMap_Compute() {
	var lists collection.HashMap[int32, []string]
	for _, word := range []string{"one", "three", "two"} {
		lists.Compute(int32(java.Length(word)), func(_ int32, old []string, _ bool) ([]string, bool) {
			return append(old, word), true
		})
	}
	fmt.Println(lists.String())
	// Output: {3=[one, two], 5=[three]}
}

type visit struct {
	host string
	day  int32
}

func (v visit) HashCode() int32 { return java.Hash(java.HashCode(v.host), v.day) }
func (v visit) String() string  { return fmt.Sprint(v.host, "/", v.day) }

func ExampleHashSet() {
	visits := collection.NewHashSet[visit]()
	visits.Add(visit{"a", 1})
	visits.Add(visit{"b", 1})
	visits.Add(visit{"a", 1})
	fmt.Println(visits)
	// Output: [b/1, a/1]
}

func ExampleNewLinkedHashMap() {
	prices := collection.NewLinkedHashMap[string, float64]()
	prices.Put("tea", 2)
	prices.Put("house", 1e7)
	fmt.Println(prices)
	// Output: {tea=2.0, house=1.0E7}
}

func ExampleTreeMap() {
	top := collection.NewTreeMap[int32, string]()
	for score, name := range map[int32]string{70: "Ann", 95: "Bo", 80: "Cy"} {
		top.Put(score, name)
		if top.Size() > 2 {
			top.PollFirstEntry()
		}
	}
	fmt.Println(top.DescendingMap())
	// Output: {95=Bo, 80=Cy}
}

func ExampleTreeSet() {
	days := collection.NewTreeSetFrom(slices.Values([]int32{30, 10, 20}))
	fmt.Println(days.Floor(25))
	fmt.Println(days.HeadSet(30, false))
	// Output:
	// 20 true
	// [10, 20]
}

func ExamplePriorityQueue() {
	queue := collection.NewPriorityQueueFunc(func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	queue.AddAll(slices.Values([]string{"one", "two", "six", "ten"}))
	for !queue.IsEmpty() {
		word, _ := queue.Poll()
		fmt.Println(word)
	}
	// Output:
	// one
	// ten
	// six
	// two
}

func ExampleIterator() {
	numbers := collection.NewHashSetFrom(slices.Values([]int32{1, 2, 3, 16}))
	for it := numbers.Iterator(); it.HasNext(); {
		if it.Next() == 2 {
			it.Remove()
		}
	}
	fmt.Println(numbers)
	// Output: [16, 1, 3]
}
