package mapreduce_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// What Hadoop has an answer for is tested in compat_test/taskcontrol.

type (
	textMapper      = mapreduce.MapperClass[text, text, text, text]
	textMapInput    = mapreduce.MapInput[text, text]
	textReduceInput = mapreduce.ReduceInput[text, text]
)

// relay reads in one goroutine, and writes in three others.
func relay(ctx *textContext, read func(send func(key, value text) bool)) error {
	records := make(chan [2]string)
	ctx.Go(func() error {
		defer close(records)
		read(func(key, value text) bool {
			ctx.Counter("relay", "steps").Increment(1)
			select {
			case records <- [2]string{string(key), string(value)}:
				return true
			case <-ctx.Done():
				return false
			}
		})
		return nil
	})
	for range 3 {
		ctx.Go(func() error {
			for r := range records {
				ctx.Counter("relay", "steps").Increment(1)
				_ = ctx.InputPath()
				if err := ctx.Write(text(r[0]), text(r[1])); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return ctx.Wait()
}

var relayMapper = mapreduce.MapperRunFunc(func(ctx *textContext, in *textMapInput) error {
	return relay(ctx, func(send func(key, value text) bool) { in.All()(send) })
})

var relayReducer = mapreduce.ReducerRunFunc(func(ctx *textContext, in *textReduceInput) error {
	return relay(ctx, func(send func(key, value text) bool) {
		for key, values := range in.All() {
			values.All()(func(value text) bool { return send(*key, value) })
		}
	})
})

var copyMapper = mapreduce.MapperFunc((*textContext).Write)

var threadings = []func(textMapper) textMapper{
	mapreduce.MultithreadedMapper[text, text, text, text], mapreduce.SharedMapper[text, text, text, text],
}

func distinctLines(n int) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintf(&lines, "%05d\tv%d\n", i, i)
	}
	return lines.String()
}

func sortedLines(output files) string {
	return strings.Join(slices.Sorted(strings.Lines(strings.Join(slices.Collect(maps.Values(output)), ""))), "")
}

func TestEachRecordPassesOnceThroughAnyArrangementOfGoroutines(t *testing.T) {
	threaded := mapreduce.MultithreadedMapper(copyMapper)
	lines := distinctLines(2000)
	for name, mapper := range map[string]textMapper{
		"run":                 relayMapper,
		"threads":             threaded,
		"threads of run":      mapreduce.MultithreadedMapper(relayMapper),
		"threads of a chain":  mapreduce.MultithreadedMapper(mapreduce.ChainMapper(copyMapper, relayMapper)),
		"concurrent":          mapreduce.SharedMapper(copyMapper),
		"concurrent chain":    mapreduce.SharedMapper(mapreduce.ChainMapper(copyMapper, copyMapper)),
		"run then ordinary":   mapreduce.ChainMapper(relayMapper, copyMapper),
		"ordinary then run":   mapreduce.ChainMapper(copyMapper, relayMapper),
		"threads run threads": mapreduce.ChainMapper(mapreduce.ChainMapper(threaded, relayMapper), threaded),
	} {
		t.Run(name, func(t *testing.T) {
			j := newJob(t, define(func(job *textSpec) {
				job.SetMapperClass(mapper)
				job.SetReducerClass(mapreduce.ChainReducer(relayReducer, mapper))
			}), files{"a": lines}, "mapreduce.job.reduces=2")
			if got := sortedLines(j.succeed()); got != lines {
				t.Errorf("got %d bytes, want %d", len(got), len(lines))
			}
			for _, name := range []string{counters.MapInputRecords, counters.MapOutputRecords, counters.ReduceInputGroups, counters.ReduceOutputRecords} {
				if got := j.Counters().Value(counters.TaskGroup, name); got != 2000 {
					t.Errorf("%s is %d", name, got)
				}
			}
		})
	}
}

func TestACombinerMayReadAndWriteInDifferentGoroutines(t *testing.T) {
	lines := strings.Repeat("key\tvalue\n", 40_000)
	j := newJob(t, define(func(job *textSpec) {
		job.SetMapperClass(relayMapper)
		job.SetCombinerClass(relayReducer)
	}), files{"a": lines}, "howdah.local.memory.mb=1")
	if got := sortedLines(j.succeed()); got != lines {
		t.Errorf("got %d bytes, want %d", len(got), len(lines))
	}
	if got := j.Counters().Value("relay", "steps"); got != 4*40_000 {
		t.Errorf("the goroutines counted %d steps", got)
	}
}

func TestThreadsShareNamedOutputsAndCounters(t *testing.T) {
	side := mapreduce.NewNamedOutput[text, text]("side", output.Text{})
	both := mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
		ctx.Counter("test", "records").Increment(1)
		_, err := ctx.WorkOutputPath()
		return errors.Join(err, side.Write(ctx, key, value), ctx.Write(key, value))
	})
	lines := distinctLines(1000)
	j := newJob(t, define(func(job *textSpec) {
		job.AddNamedOutput(side)
		job.SetMapperClass(mapreduce.ChainMapper(mapreduce.SharedMapper(both), mapreduce.MultithreadedMapper(both)))
	}), files{"a": lines}, "mapreduce.job.reduces=0")
	if got, want := sortedLines(j.succeed()), sortedLines(files{"": strings.Repeat(lines, 3)}); got != want {
		t.Errorf("got %d bytes, want %d", len(got), len(want))
	}
	if got := j.Counters().Value("test", "records"); got != 2000 {
		t.Errorf("counted %d", got)
	}
}

func TestAllThreadsMapAtOnce(t *testing.T) {
	for _, wrap := range threadings {
		var arrived sync.WaitGroup
		arrived.Add(7)
		newJob(t, define(func(job *textSpec) {
			mapreduce.SetNumberOfThreads(job.Configuration(), 7)
			job.SetMapperClass(wrap(mapreduce.MapperFunc(func(*textContext, text, text) error {
				arrived.Done()
				arrived.Wait()
				return nil
			})))
		}), files{"a": distinctLines(7)}).succeed()
	}
}

func TestAFailureInOneThreadNamesItsRecordAndWakesTheOthers(t *testing.T) {
	for _, wrap := range threadings {
		for words, fail := range map[string]func() error{
			"bad record":        func() error { return errors.New("bad record") },
			"panic: bad record": func() error { panic("bad record") },
		} {
			j := newJob(t, define(func(job *textSpec) {
				job.SetMapperClass(wrap(mapreduce.MapperFunc(func(ctx *textContext, key, _ text) error {
					if string(key) == "bad" {
						return fail()
					}
					<-ctx.Done()
					return ctx.Err()
				})))
			}), files{"a": "a\nb\nbad\n" + distinctLines(100)}, "mapreduce.map.maxattempts=1")
			if failure, _ := errors.AsType[*mapreduce.TaskError](j.fail(t.Context(), words)); failure.Offset != 4 {
				t.Errorf("got %v", failure)
			}
		}
	}
}

func TestAPanicWithinAWriteIsTheCauseThatThreadsReport(t *testing.T) {
	for _, mapper := range []textMapper{relayMapper, mapreduce.MultithreadedMapper(copyMapper), mapreduce.SharedMapper(copyMapper)} {
		j := newJob(t, define(func(job *textSpec) {
			job.SetMapperClass(mapper)
			job.SetPartitionerClass(mapreduce.PartitionerFunc(func(key, _ text, _ int) int {
				if string(key) == "bad" {
					panic("no partition")
				}
				return 0
			}))
		}), linesAroundABadOne, "mapreduce.job.reduces=2", "mapreduce.map.maxattempts=1")
		_ = j.fail(t.Context(), "panic: no partition")
	}
}

func TestAFailedRunNamesItsPlace(t *testing.T) {
	failingMapper := mapreduce.MapperRunFunc(func(_ *textContext, in *textMapInput) error {
		for key := range in.All() {
			if string(key) == "b" {
				return mapreduce.Permanent(errors.New("no b"))
			}
		}
		return nil
	})
	failingReducer := mapreduce.ReducerRunFunc(func(_ *textContext, in *textReduceInput) error {
		in.NextKey()
		in.NextKey()
		return mapreduce.Permanent(errors.New("no b"))
	})
	for _, test := range []struct {
		words string
		setUp func(*textSpec)
	}{
		{"at offset 2 of", func(job *textSpec) { job.SetMapperClass(failingMapper) }},
		{"at offset 2 of", func(job *textSpec) { job.SetMapperClass(mapreduce.ChainMapper(copyMapper, failingMapper)) }},
		{`at key "b": no b`, func(job *textSpec) { job.SetReducerClass(failingReducer) }},
		{`at key "b": no b`, func(job *textSpec) { job.SetCombinerClass(failingReducer) }},
		{`at key "b": no b`, func(job *textSpec) {
			job.SetReducerClass(mapreduce.ChainReducer(mapreduce.ReducerFunc(join), failingMapper))
		}},
	} {
		_ = newJob(t, define(test.setUp), files{"a": "a\nb\nc\n"}).fail(t.Context(), test.words)
	}
}

func TestAMapperThatStopsEarlyLetsThoseBeforeItFinish(t *testing.T) {
	j := newJob(t, define(func(job *textSpec) {
		job.SetMapperClass(mapreduce.ChainMapper(copyMapper, mapreduce.MapperRunFunc(func(ctx *textContext, in *textMapInput) error {
			in.NextKeyValue()
			return ctx.Write(in.CurrentKey(), in.CurrentValue())
		})))
	}), files{"a": distinctLines(50)})
	if got := sortedLines(j.succeed()); got != "00000\tv0\n" || j.Counters().Value(counters.TaskGroup, counters.MapInputRecords) != 50 {
		t.Errorf("got %q and %v", got, j.Counters())
	}
}

func TestAGoroutineThatRunLeavesBehindCanReadNoMore(t *testing.T) {
	var (
		left sync.WaitGroup
		read atomic.Int64
	)
	jobEnded := make(chan struct{})
	j := newJob(t, define(func(job *textSpec) {
		job.SetReducerClass(mapreduce.ReducerRunFunc(func(ctx *textContext, in *textReduceInput) error {
			in.NextKey()
			left.Go(func() {
				<-jobEnded
				if _, ok := in.Values().Next(); ok || in.NextKey() || ctx.Write(nil, nil) == nil {
					read.Add(1)
				}
			})
			return nil
		}))
	}), files{"a": distinctLines(50)})
	j.succeed()
	close(jobEnded)
	if left.Wait(); read.Load() != 0 {
		t.Error("the goroutine could still read or write")
	}
}

func TestCancellingAJobEndsARunThatWaits(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	j := newJob(t, define(func(job *textSpec) {
		job.SetMapperClass(mapreduce.MapperRunFunc(func(ctx *textContext, _ *textMapInput) error {
			ctx.Go(func() error { <-ctx.Done(); return nil })
			cancel()
			return ctx.Wait()
		}))
	}), files{"a": "a\n"})
	_ = j.fail(ctx, "context canceled")
}

func TestMisusesOfThreadsAreNamed(t *testing.T) {
	for _, test := range []struct {
		words, setting string
		mapper         textMapper
	}{
		{"recursive MultithreadedMapper", "a=b", mapreduce.MultithreadedMapper(mapreduce.MultithreadedMapper(copyMapper))},
		{"has no Map", "a=b", mapreduce.SharedMapper(relayMapper)},
		{"multithreadedmapper.threads", "mapreduce.mapper.multithreadedmapper.threads=0", mapreduce.MultithreadedMapper(copyMapper)},
		{"ctx.Go is only for", "a=b", mapreduce.MapperFunc(func(ctx *textContext, _, _ text) error {
			ctx.Go(func() error { return nil })
			return nil
		})},
	} {
		j := newJob(t, define(func(job *textSpec) { job.SetMapperClass(test.mapper) }), files{"a": "a\n"}, test.setting)
		_ = j.fail(t.Context(), test.words)
	}
}
