package mrtest_test

import (
	"bytes"
	"strconv"
	"sync/atomic"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

type (
	text    = writable.Text
	number  = writable.Int
	spec    = mapreduce.Spec[text, number]
	context = mapreduce.Context[text, number]
	values  = mapreduce.Values[number]
)

var scores = mrtest.Lines("ant 10", "bee 5", "ant 90", "ape 7", "ant 20", "Ant 3", "bat 1", "bee 6")

func parseScore(ctx *context, _ writable.Long, line text) error {
	name, digits, _ := bytes.Cut(line, []byte(" "))
	score, err := java.ParseInt(digits)
	if err != nil {
		return err
	}
	return ctx.Write(name, number(score))
}

var jobCount atomic.Int64

func uniqueName() string { return "job" + strconv.FormatInt(jobCount.Add(1), 10) }

func define[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](describe func(*mapreduce.Spec[K, V])) *mapreduce.Definition {
	return mapreduce.Define[K, V, PK, PV](uniqueName(), func(job *mapreduce.Spec[K, V]) error {
		describe(job)
		return nil
	})
}

// sumJob sums the scores of each name, unless change says otherwise.
func sumJob(change func(*spec)) *mapreduce.Definition {
	return define(func(job *spec) {
		job.SetMapperClass(mapreduce.MapperFunc(parseScore))
		job.SetReducerClass(stock.IntSumReducer[text]())
		change(job)
	})
}

var plainSumJob = sumJob(func(*spec) {})

// folding returns a reducer that folds the values from the left, starting with 0.
func folding(step func(sofar, value number) number) mapreduce.ReducerClass[text, number, text, number] {
	return mapreduce.ReducerFunc(func(ctx *context, key *text, in values) error {
		var result number
		for value := range in.All() {
			result = step(result, value)
		}
		return ctx.Write(*key, result)
	})
}
