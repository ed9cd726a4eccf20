package collection_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/java/collection"
)

// BenchmarkCounting makes a map, counts words in it and loops over it, as a reducer does for each key.
func BenchmarkCounting(b *testing.B) {
	for _, distinct := range []int{5, 100, 100_000} {
		r, words := rand.New(rand.NewPCG(1, 2)), make([]string, 4*distinct)
		for i := range words {
			words[i] = fmt.Sprint("word", r.IntN(distinct))
		}
		run := func(name string, count func() int32) {
			b.Run(fmt.Sprint(distinct, "/", name), func(b *testing.B) {
				for b.Loop() {
					if total := count(); int(total) != len(words) {
						b.Fatal(total)
					}
				}
			})
		}
		run("HashMap", func() (total int32) {
			counts := collection.NewHashMap[string, int32]()
			for _, word := range words {
				counts.Put(word, counts.GetOrDefault(word, 0)+1)
			}
			for _, count := range counts.All() {
				total += count
			}
			return total
		})
		run("TreeMap", func() (total int32) {
			counts := collection.NewTreeMap[string, int32]()
			for _, word := range words {
				counts.Put(word, counts.GetOrDefault(word, 0)+1)
			}
			for _, count := range counts.All() {
				total += count
			}
			return total
		})
		run("Go's map", func() (total int32) {
			counts := map[string]int32{}
			for _, word := range words {
				old := counts[word]
				counts[word] = old + 1
			}
			for _, count := range counts {
				total += count
			}
			return total
		})
	}
}
