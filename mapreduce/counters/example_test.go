package counters_test

import (
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/mapreduce/counters"
)

func ExampleSet() {
	set := counters.Set{MaxCounters: 1}
	for _, name := range [][2]string{{"lines", "blank"}, {counters.TaskGroup, counters.MapInputRecords}} {
		counter, err := set.Find(name[0], name[1])
		if err != nil {
			log.Fatal(err)
		}
		counter.Increment(7)
	}
	fmt.Println(&set)

	_, err := set.Find("lines", "long")
	fmt.Println(err)
	// Output:
	// Counters: 2
	// 	Map-Reduce Framework
	// 		Map input records=7
	// 	lines
	// 		blank=7
	// Too many counters: 2 max=1 (see mapreduce.job.counters.max)
}
