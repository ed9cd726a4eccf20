// Package join joins two datasets on their keys, in the reducers. It shows named
// inputs, each with its own mapper, and a secondary sort that brings all of a key's
// left rows before its right ones.
package join

import (
	"bytes"
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Job reads lines of "key, value" from the inputs "left" and "right", and writes
// "key, left value, right value" for each pair that shares a key, with tabs between
// the fields. It counts the rows that have no partner. The left rows of one key must
// fit in memory.
var Job = mapreduce.Define("join", func(job *mapreduce.Spec[Row, writable.Null]) error {
	job.AddNamedInput("left", input.KeyValueText{}, tag(false))
	job.AddNamedInput("right", input.KeyValueText{}, tag(true))
	job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(func(a, b Row) int { return a.Key.CompareTo(b.Key) }))
	job.SetReducerClass(mapreduce.ReducerOf(func() *pairer { return new(pairer) }))
	return nil
})

// Tool runs [Job].
var Tool = tool.Tool{Args: "LEFT RIGHT OUT", Run: func(ctx context.Context, c *conf.Configuration, args []string) error {
	if len(args) != 3 {
		return tool.ErrUsage
	}
	job, err := Job.NewJob(c)
	if err != nil {
		return err
	}
	job.AddNamedInputPaths("left", args[0])
	job.AddNamedInputPaths("right", args[1])
	job.SetOutputPath(args[2])
	return job.WaitForCompletion(ctx, true)
}}

type text = writable.Text

func tag(isRight bool) mapreduce.MapperClass[text, text, Row, writable.Null] {
	return mapreduce.MapperFunc(func(ctx *mapreduce.Context[Row, writable.Null], key, value text) error {
		if len(key) == 0 && len(value) == 0 {
			return nil // A blank line.
		}
		return ctx.Write(Row{key, isRight, value}, writable.Null{})
	})
}

// pairer keeps its buffers from one key to the next.
type pairer struct {
	lefts []text
	pair  text
}

func (p *pairer) Reduce(ctx *mapreduce.Context[text, text], row *Row, rows mapreduce.Values[writable.Null]) error {
	var rights int64
	p.lefts = p.lefts[:0]
	for range rows.All() { // Each turn changes *row.
		if !row.IsRight {
			p.lefts = append(p.lefts, bytes.Clone(row.Value))
			continue
		}
		rights++
		for _, left := range p.lefts {
			p.pair = append(append(append(p.pair[:0], left...), '\t'), row.Value...)
			if err := ctx.Write(row.Key, p.pair); err != nil {
				return err
			}
		}
	}
	if rights == 0 {
		ctx.Counter("unmatched", "left").Increment(int64(len(p.lefts)))
	} else if len(p.lefts) == 0 {
		ctx.Counter("unmatched", "right").Increment(rights)
	}
	return nil
}
