// Package secondarysort sorts pairs of integers and groups them by the first, as
// Hadoop's own example does. It shows values that reach the reducer in order,
// package java's parsing, and a value that is sometimes null.
package secondarysort

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Job reads lines of two integers, and writes them in order, with a rule above
// each group that has the same first one. A missing second integer is 0.
var Job = mapreduce.Define("secondarysort", func(job *mapreduce.Spec[IntPair, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parse))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(byFirst))
	job.SetGroupingComparatorClass(mapreduce.RawComparatorFunc[IntPair](compareFirst))
	job.SetReducerClass(mapreduce.ReducerOf(func() *lister { return new(lister) }))
	return nil
})

func parse(ctx *mapreduce.Context[IntPair, writable.Int], _ writable.Long, line writable.Text) (err error) {
	var numbers [2]int32
	count := 0
	for token := range java.Tokens(line, java.Whitespace) {
		if numbers[count], err = java.ParseInt(token); err != nil {
			return mapreduce.Permanent(err)
		}
		if count++; count == len(numbers) {
			break
		}
	}
	if count == 0 {
		return nil
	}
	return ctx.Write(IntPair{numbers[0], numbers[1]}, writable.Int(numbers[1]))
}

// byFirst has the flaw of Hadoop's: the least int32 has no absolute value, so
// it can give a negative partition, which fails the job.
func byFirst(key IntPair, _ writable.Int, numPartitions int) int {
	hash := key.First * 127
	return int(max(hash, -hash)) % numPartitions
}

func compareFirst(a, b []byte) int { return bytes.Compare(a[:4], b[:4]) }

// nullableInt stands for an IntWritable variable, which in Java may be null.
type nullableInt struct {
	writable.Int
	null bool
}

// IsNull has the text output leave out the value and its tab.
func (n nullableInt) IsNull() bool { return n.null }

var rule = writable.Text(strings.Repeat("-", 48))

type lister struct{ first writable.Text }

func (l *lister) Reduce(ctx *mapreduce.Context[writable.Text, nullableInt], key *IntPair, seconds mapreduce.Values[writable.Int]) error {
	if err := ctx.Write(rule, nullableInt{null: true}); err != nil {
		return err
	}
	l.first = strconv.AppendInt(l.first[:0], int64(key.First), 10)
	for second := range seconds.All() {
		if err := ctx.Write(l.first, nullableInt{Int: second}); err != nil {
			return err
		}
	}
	return nil
}
