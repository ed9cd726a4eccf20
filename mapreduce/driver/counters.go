package driver

import (
	"cmp"
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// Counter returns a task's counter for a constant of an enum, whose class is the counter's group.
//
// Java: getCounter(Enum).
func Counter(ctx mapreduce.TaskContext, constant lang.AnyEnum) *counters.Counter {
	return ctx.Counter(constant.AsEnum().DeclaringClass(), constant.Name())
}

// BuiltinCounter returns a constant of one of Hadoop's enums of counters, such as [counters.TaskGroup].
// It serves only to name that counter.
func BuiltinCounter(group, name string) *lang.Enum { return new(lang.NewEnum(group, name, 0)) }

// formerGroups has the names that built-in groups had in Hadoop 1, and by which it still finds them.
var formerGroups = map[string]string{
	oldPackage + "Task$Counter":          counters.TaskGroup,
	oldPackage + "JobInProgress$Counter": counters.JobGroup,
}

// FindCounter returns one of a job's counters, and adds it at zero if it is new. It calls [lang.Unsupported] for one
// that Howdah does not count as Hadoop does, such as the time that tasks have taken or the bytes that they have read.
//
// Java: Counters.findCounter.
func FindCounter(all *counters.Set, group, name string) *counters.Counter {
	group = cmp.Or(formerGroups[group], group)
	if isBuiltin(group) && !slices.Contains(countedAlike, name) {
		lang.Unsupported("read the counter " + name + " of " + group)
	}
	counter, err := all.Find(group, name)
	if err != nil {
		lang.Throw(lang.RuntimeException.From(err))
	}
	return counter
}

// FindEnumCounter is [FindCounter] for a constant of an enum.
func FindEnumCounter(all *counters.Set, constant lang.AnyEnum) *counters.Counter {
	return FindCounter(all, constant.AsEnum().DeclaringClass(), constant.Name())
}

var countedAlike = []string{
	counters.MapInputRecords, counters.MapOutputRecords, counters.MapOutputBytes, counters.CombineInputRecords, counters.CombineOutputRecords,
	counters.ReduceInputGroups, counters.ReduceInputRecords, counters.ReduceOutputRecords,
	counters.NumFailedMaps, counters.NumFailedReduces, counters.TotalLaunchedMaps, counters.TotalLaunchedReduces,
}

func isBuiltin(group string) bool {
	return slices.Contains([]string{
		counters.TaskGroup, counters.JobGroup, counters.FileInputGroup, counters.FileOutputGroup,
		"org.apache.hadoop.mapreduce.FileSystemCounter", "FileSystemCounters", "Shuffle Errors",
	}, group)
}

// A CounterGroup is the counters of a job that have one group.
//
// Java: org.apache.hadoop.mapreduce.CounterGroup, and the old API's Counters.Group.
type CounterGroup struct {
	all  *counters.Set
	name string
}

// GroupOf is Counters.getGroup.
func GroupOf(all *counters.Set, name string) *CounterGroup {
	return &CounterGroup{all, cmp.Or(formerGroups[name], name)}
}

// KnownGroups returns the groups of a job's counters, for a log. Hadoop has further built-in groups.
func KnownGroups(all *counters.Set) iter.Seq[*CounterGroup] {
	var groups []*CounterGroup
	for counter := range all.All() {
		if len(groups) == 0 || counter.Group() != groups[len(groups)-1].name {
			groups = append(groups, GroupOf(all, counter.Group()))
		}
	}
	return slices.Values(groups)
}

// Name is getName.
func (g *CounterGroup) Name() string { return g.name }

// Find is findCounter: see [FindCounter].
func (g *CounterGroup) Find(name string) *counters.Counter { return FindCounter(g.all, g.name, name) }

// Size is size. It calls [lang.Unsupported] for a built-in group, of which Hadoop has more counters.
func (g *CounterGroup) Size() int { return len(g.whole()) }

// Iterator returns the counters, by their names. Like Size, it is not for a built-in group.
func (g *CounterGroup) Iterator() *collection.Iterator[*counters.Counter] {
	return collection.ListOf(g.whole()...).Iterator()
}

// Known returns the counters that Howdah keeps, for a log. Of a built-in group, Hadoop has more.
func (g *CounterGroup) Known() iter.Seq[*counters.Counter] {
	own := slices.DeleteFunc(slices.Collect(g.all.All()), func(c *counters.Counter) bool { return c.Group() != g.name })
	if !isBuiltin(g.name) {
		slices.SortFunc(own, func(a, b *counters.Counter) int { return java.CompareTo(a.Name(), b.Name()) })
	}
	return slices.Values(own)
}

func (g *CounterGroup) whole() []*counters.Counter {
	if isBuiltin(g.name) {
		lang.Unsupported("list the counters of " + g.name + ": ask for each by its name")
	}
	return slices.Collect(g.Known())
}
