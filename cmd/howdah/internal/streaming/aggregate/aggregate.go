// Package aggregate is the reducer and the combiner of "-reducer aggregate". A mapper writes
// keys of the form FUNCTION:NAME, and the reducer writes each NAME with the result of that
// function on its values.
//
// Java: org.apache.hadoop.mapred.lib.aggregate.
package aggregate

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

type (
	text    = writable.Text
	context = mapreduce.Context[text, text]
	// Class is the type of the reducer and of the combiner.
	Class = mapreduce.ReducerClass[text, text, text, text]
)

// Reducer is ValueAggregatorReducer.
func Reducer() Class { return mapreduce.ReducerOf(func() *reducer { return new(reducer) }) }

// Combiner is ValueAggregatorCombiner.
func Combiner() Class { return mapreduce.ReducerOf(func() *combiner { return new(combiner) }) }

type reducer struct{ options }

func (r *reducer) Configure(c *conf.Configuration) (err error) {
	if r.maxUnique, err = c.GetLong("aggregate.max.num.unique.values", 0); err != nil {
		return err
	}
	r.jdk, err = settings.JDK(c)
	return err
}

func (r *reducer) Reduce(ctx *context, key *text, values mapreduce.Values[text]) error {
	name, total, err := r.aggregate(*key, values)
	if err != nil {
		return err
	}
	return ctx.Write(text(java.ToString(name)), text(total.report()))
}

// combiner keeps all unique values, as Hadoop's does.
type combiner struct{ options }

func (c *combiner) Configure(job *conf.Configuration) (err error) {
	c.jdk, err = settings.JDK(job)
	return err
}

func (c *combiner) Reduce(ctx *context, key *text, values mapreduce.Values[text]) error {
	_, total, err := c.aggregate(*key, values)
	if err != nil {
		return err
	}
	for value := range partialResults(total) {
		if err := ctx.Write(*key, text(value)); err != nil {
			return err
		}
	}
	return nil
}

// partialResults yields values that stand for all those that f was given.
func partialResults(f function) iter.Seq[string] {
	if many, ok := f.(interface{ partialResults() iter.Seq[string] }); ok {
		return many.partialResults()
	}
	return func(yield func(string) bool) { yield(f.report()) }
}

// options are the settings on which some functions depend.
type options struct {
	jdk       javafmt.JDK
	maxUnique int64 // no limit unless it is positive
}

// aggregate applies the function that a key names, and returns it with the rest of the key.
func (o options) aggregate(key text, values mapreduce.Values[text]) (name []byte, f function, err error) {
	functionName, name, hasColon := bytes.Cut(key, []byte(":"))
	if f = o.newFunction(functionName); f == nil || !hasColon {
		var names []string
		for _, known := range functions {
			names = append(names, known.name)
		}
		return nil, nil, mapreduce.Permanent(fmt.Errorf("a key for aggregate must start with a function and a colon: choose one of %s", strings.Join(names, ", ")))
	}
	for value := range values.All() {
		if err := f.add(value); err != nil {
			return nil, nil, mapreduce.Permanent(err)
		}
	}
	return name, f, nil
}

func (o options) newFunction(name []byte) function {
	for _, f := range functions {
		if java.EqualsIgnoreCase(name, f.name) {
			return f.start(o)
		}
	}
	return nil
}

var functions = []struct {
	name  string
	start func(options) function
}{
	{"LongValueSum", func(options) function { return &longFold{0, func(a, b int64) int64 { return a + b }} }},
	{"LongValueMax", func(options) function { return &longFold{math.MinInt64, func(a, b int64) int64 { return max(a, b) }} }},
	{"LongValueMin", func(options) function { return &longFold{math.MaxInt64, func(a, b int64) int64 { return min(a, b) }} }},
	{"DoubleValueSum", func(o options) function { return &doubleSum{jdk: o.jdk} }},
	{"StringValueMax", func(options) function { return &extremeString{sign: 1} }},
	{"StringValueMin", func(options) function { return &extremeString{sign: -1} }},
	{"UniqValueCount", func(o options) function { return &uniqueCount{o.maxUnique, map[string]struct{}{}} }},
	{"ValueHistogram", func(o options) function { return &histogram{o.jdk, map[string]int64{}} }},
}
