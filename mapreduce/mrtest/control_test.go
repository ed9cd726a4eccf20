package mrtest_test

import (
	"errors"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

type tallyContext = mapreduce.Context[writable.Text, writable.Int]

var (
	runningMapper = mapreduce.MapperRunFunc(func(ctx *tallyContext, in *mapreduce.MapInput[writable.Long, writable.Text]) error {
		for _, line := range in.All() {
			if err := ctx.Write(line, 1); err != nil {
				return err
			}
		}
		return nil
	})
	runningReducer = mapreduce.ReducerRunFunc(func(ctx *tallyContext, in *mapreduce.ReduceInput[writable.Text, writable.Int]) error {
		for key, values := range in.All() {
			var total writable.Int
			for value := range values.All() {
				total += value
			}
			if err := ctx.Write(*key, total); err != nil {
				return err
			}
		}
		return nil
	})
)

type unreachable struct{ mapreduce.NullOutputCommitter }

func (unreachable) SetupJob(*mapreduce.JobContext) error { return errors.New("no database in a test") }

var runningJob = mapreduce.Define("running", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MultithreadedMapper(runningMapper))
	job.SetCombinerClass(runningReducer)
	job.SetReducerClass(runningReducer)
	job.SetOutputCommitter(unreachable{})
	return nil
})

func TestClassesWithARunMethodOrThreads(t *testing.T) {
	lines := mrtest.Lines("b", "a", "b")
	mrtest.Map(t, runningMapper, lines).Want("b\t1", "a\t1", "b\t1")
	mrtest.Reduce(t, runningReducer, mrtest.Group[writable.Text, writable.Int](writable.Text("b"), 1, 2)).Want("b\t3")
	mrtest.Run(t, runningJob, lines).Want("a\t1", "b\t2")
	mrtest.CheckJob(t, runningJob, lines)
}
