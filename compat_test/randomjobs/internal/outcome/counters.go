package outcome

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/mapreduce/counters"
)

const taskCounter = counters.TaskGroup + "/"

func (c *comparison) compareCounters() {
	ours := map[string]int64{}
	for counter := range c.howdah.Counters.All() {
		ours[counter.Group()+"/"+counter.Name()] = counter.Value()
	}
	for _, name := range keysOfBoth(c.hadoop.Counters, ours) {
		want, got := counterText(c.hadoop.Counters, name), counterText(ours, name)
		if want == got {
			continue
		}
		if allowance := c.counterAllowance(name, ours); allowance != "" {
			c.allow(allowance)
		} else {
			c.differ(Counters, "%s is %s in Hadoop, and %s in Howdah", name, want, got)
		}
	}
}

func keysOfBoth[V any](a, b map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

func counterText(all map[string]int64, name string) string {
	value, ok := all[name]
	if !ok {
		return "absent"
	}
	return strconv.FormatInt(value, 10)
}

// counterAllowance returns the allowance by which a counter may differ, or "".
func (c *comparison) counterAllowance(fullName string, ours map[string]int64) Allowance {
	group, name, _ := strings.Cut(fullName, "/")
	switch group {
	case "org.apache.hadoop.mapreduce.FileSystemCounter", "Shuffle Errors":
		return systemCounters
	case counters.FileInputGroup, counters.FileOutputGroup:
		return bytesOfFiles
	case counters.JobGroup:
		return launchedTasks
	}
	switch name {
	case "GC_TIME_MILLIS", "COMMITTED_HEAP_BYTES", "FAILED_SHUFFLE":
		return systemCounters
	case "SPLIT_RAW_BYTES":
		return splitBytes
	case counters.SpilledRecords:
		return spilledRecords
	case counters.MapOutputMaterializedBytes, counters.ReduceShuffleBytes:
		if c.recipe.Settings["mapreduce.map.output.compress"] == "true" {
			return compressedMaps
		}
		fallthrough
	case counters.CombineInputRecords, counters.CombineOutputRecords, counters.ReduceInputRecords:
		if c.combinerRunsAreOpen() && c.combinerAddsUp(ours) {
			return combinerRuns
		}
	}
	return ""
}

// combinerRunsAreOpen tells whether a map may have filled a sort buffer. If none has, both sides run the
// combiner once on each partition of each map.
func (c *comparison) combinerRunsAreOpen() bool {
	// The smallest budget is 1 MiB, of which much goes to sorting and to finding the keys that repeat.
	const surelyFits, perRecord = 64 << 10, 32
	all := c.hadoop.Counters
	size := all[taskCounter+counters.MapOutputBytes] + perRecord*all[taskCounter+counters.MapOutputRecords]
	return c.recipe.Combiner != "" && size > surelyFits
}

// combinerAddsUp checks what holds however often a combiner runs: reducers get what the maps wrote,
// less what the combiner took away. The old API counts only the values that a reducer reads.
func (c *comparison) combinerAddsUp(ours map[string]int64) bool {
	value := func(name string) int64 { return ours[taskCounter+name] }
	left := value(counters.MapOutputRecords) - value(counters.CombineInputRecords) + value(counters.CombineOutputRecords)
	if c.recipe.OldAPI {
		return value(counters.ReduceInputRecords) <= left
	}
	return value(counters.ReduceInputRecords) == left
}
