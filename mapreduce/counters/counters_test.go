package counters_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce/counters"
)

func TestFindTellsSimilarNamesApart(t *testing.T) {
	names := []string{"", "a", "q", "aba", "aca", "abb", "b", strings.Repeat("long", 20)}
	r := rand.New(rand.NewPCG(1, 1))
	var set counters.Set
	want := map[[2]string]int64{}
	for range 10_000 {
		group, name := names[r.IntN(len(names))], names[r.IntN(len(names))]
		counter, err := set.Find(group, name)
		if err != nil {
			t.Fatal(err)
		}
		counter.Increment(1)
		want[[2]string{group, name}]++
	}
	for id, value := range want {
		if got := set.Value(id[0], id[1]); got != value {
			t.Errorf("the counter %q is %d, want %d", id, got, value)
		}
	}
}
