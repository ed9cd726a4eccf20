package compat

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

type (
	text        = writable.Text
	textContext = mapreduce.Context[text, text]
	textValues  = mapreduce.Values[text]
)

// traitsJob is the twin of Traits.java.
var traitsJob = mapreduce.Define("traits", func(job *mapreduce.Spec[text, text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	traits, err := job.Configuration().GetTrimmedStrings("traits", nil)
	for _, trait := range traits {
		switch trait {
		case "map-describe":
			job.SetMapperClass(mapreduce.MapperOf(func() describer { return describer{} }))
		case "map-count":
			job.SetMapperClass(mapreduce.MapperFunc(countNames))
		case "partition-value":
			job.SetPartitionerClass(mapreduce.PartitionerFunc(partitionByValue))
		case "partition-turns":
			job.SetPartitionerClass(mapreduce.PartitionerOf(func() *turnTaker { return new(turnTaker) }))
		case "partition-broken":
			job.SetPartitionerClass(mapreduce.PartitionerOf(func() *turnTaker {
				panic(errors.New("the partitioner was constructed"))
			}))
		case "sort-fold":
			job.SetSortComparatorClass(mapreduce.ComparatorFunc(compareFolded))
		case "sort-never-equal":
			job.SetSortComparatorClass(mapreduce.ComparatorFunc(neverEqual))
		case "group-initial":
			job.SetGroupingComparatorClass(mapreduce.RawComparatorFunc[text](compareRawInitials))
		case "group-near":
			job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int { return (int(a[0]) - int(b[0])) / 2 }))
		case "combine-group-initial":
			job.SetCombinerKeyGroupingComparatorClass(mapreduce.RawComparatorFunc[text](compareRawInitials))
		case "combine-join":
			job.SetCombinerClass(mapreduce.ReducerOf(newJoiner))
		case "combine-swap":
			job.SetCombinerClass(mapreduce.ReducerFunc(writeEach(func(k, v text) (text, text) { return v, k })))
		case "reduce-join":
			job.SetReducerClass(mapreduce.ReducerOf(newJoiner))
		case "reduce-trace":
			job.SetReducerClass(mapreduce.ReducerFunc(traceKeys))
		case "reduce-first":
			job.SetReducerClass(mapreduce.ReducerFunc(writeFirst))
		case "reduce-fail":
			job.SetReducerClass(mapreduce.ReducerOf(func() failer { return failer{} }))
		case "null-key":
			job.SetReducerClass(mapreduce.ReducerFunc(writeEach(func(_, v text) (writable.Null, text) { return writable.Null{}, v })))
		case "null-value":
			job.SetReducerClass(mapreduce.ReducerFunc(writeEach(func(k, _ text) (text, writable.Null) { return k, writable.Null{} })))
		case "null-both":
			job.SetReducerClass(mapreduce.ReducerFunc(writeEach(func(_, _ text) (k, v writable.Null) { return k, v })))
		default:
			return fmt.Errorf("no trait %q", trait)
		}
	}
	return err
})

type describer struct{}

func (describer) Setup(ctx *textContext) error {
	split := ctx.InputSplit().(*input.FileSplit)
	partition, _ := ctx.Configuration().GetRaw("mapreduce.task.partition")
	name, _ := ctx.Configuration().GetRaw("mapreduce.job.name")
	return ctx.Write(text("setup"), fmt.Appendf(nil, "%s:%d+%d task %d=%s of %s, %d reducers",
		ctx.InputPath().Name(), split.Start(), split.Length(), ctx.TaskNumber(), partition, name, ctx.NumReduceTasks()))
}

func (describer) Map(ctx *textContext, key, value text) error { return ctx.Write(key, value) }

func (describer) Cleanup(ctx *textContext) error { return ctx.Write(text("cleanup"), nil) }

func countNames(ctx *textContext, group, name text) error {
	ctx.Counter(group.String(), name.String()).Increment(2)
	return nil
}

func partitionByValue(_, value text, _ int) int {
	partition, _ := strconv.Atoi(string(value))
	return partition
}

type turnTaker struct{ calls int }

func (p *turnTaker) GetPartition(_, _ text, numPartitions int) int {
	p.calls++
	return (p.calls - 1) % numPartitions
}

func compareFolded(a, b text) int { return bytes.Compare(bytes.ToLower(a), bytes.ToLower(b)) }

func neverEqual(a, b text) int {
	if a.CompareTo(b) > 0 {
		return -1
	}
	return 1
}

// compareRawInitials skips a length of one byte.
func compareRawInitials(a, b []byte) int { return int(a[1]) - int(b[1]) }

type joiner struct{}

func newJoiner() joiner { return joiner{} }

func (joiner) Setup(ctx *textContext) error {
	ctx.Counter("join", "setups").Increment(1)
	return nil
}

func (joiner) Reduce(ctx *textContext, key *text, values textValues) error {
	var all []string
	for value := range values.All() {
		all = append(all, string(value))
	}
	slices.Sort(all)
	return ctx.Write(bytes.ToLower(*key), text("("+strings.Join(all, " ")+")"))
}

func (joiner) Cleanup(ctx *textContext) error {
	ctx.Counter("join", "cleanups").Increment(1)
	return nil
}

func writeEach[K, V any](convert func(key, value text) (K, V)) func(*mapreduce.Context[K, V], *text, textValues) error {
	return func(ctx *mapreduce.Context[K, V], key *text, values textValues) (err error) {
		for value := range values.All() {
			err = ctx.Write(convert(*key, value))
		}
		return err
	}
}

// traceKeys returns only the last error of Write, which repeats any earlier one.
func traceKeys(ctx *textContext, key *text, values textValues) error {
	_ = ctx.Write(*key, text("before"))
	for value := range values.All() {
		_ = ctx.Write(*key, value)
		*key = append(*key, '!')
	}
	for range values.All() {
		_ = ctx.Write(*key, text("again"))
	}
	return ctx.Write(*key, text("after"))
}

func writeFirst(ctx *textContext, key *text, values textValues) error {
	value, _ := values.Next()
	return ctx.Write(*key, value)
}

type failer struct{}

func (failer) Reduce(ctx *textContext, key *text, values textValues) error {
	return writeFirst(ctx, key, values)
}

func (failer) Cleanup(ctx *textContext) error {
	if ctx.TaskNumber() == 2 {
		return errors.New("reducer 2 fails")
	}
	return nil
}
