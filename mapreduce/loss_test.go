package mapreduce_test

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// These are the slips by which a job could succeed, or hang, while its data was lost.

type (
	nullCommitter = mapreduce.NullOutputCommitter
	fileCommitter = mapreduce.FileOutputCommitter
	taskAttempt   = mapreduce.TaskAttemptContext

	providing       struct{ output.Null }
	providingItsOwn struct{ output.Null }
	providingByAddr struct{ output.Null }
	providingByGet  struct{ output.Null }
	providingNil    struct{ output.Null }
	beingACommitter struct {
		output.Null
		nullCommitter
	}
	lowerCase  struct{ nullCommitter }
	withGetter struct{ fileCommitter }
	cleaningUp struct{ fileCommitter }
)

func (providing) OutputCommitter() mapreduce.OutputCommitter         { return nullCommitter{} }
func (providingItsOwn) OutputCommitter() nullCommitter               { return nullCommitter{} }
func (*providingByAddr) OutputCommitter() mapreduce.OutputCommitter  { return nullCommitter{} }
func (providingByGet) GetOutputCommitter() mapreduce.OutputCommitter { return nullCommitter{} }
func (providingNil) OutputCommitter() mapreduce.OutputCommitter      { return nil }
func (lowerCase) Commitjob(*mapreduce.JobContext) error              { return nil }
func (withGetter) GetWorkPath(*taskAttempt) filesystem.Path          { return filesystem.Path{} }
func (cleaningUp) CleanupJob(*mapreduce.JobContext) error            { return nil }

var oneRecord = files{"a": "k\tv\n"}

func TestACommitterThatWouldNeverBeCalledIsRefused(t *testing.T) {
	for _, test := range []struct {
		words         string
		format, named output.Format
		committer     mapreduce.OutputCommitter
	}{
		{words: "it must be OutputCommitter() mapreduce.OutputCommitter", format: providingItsOwn{}},
		{words: "providingItsOwn would never be called", format: output.Lazy{Format: providingItsOwn{}}, committer: nullCommitter{}},
		{words: "providingItsOwn would never be called", named: providingItsOwn{}},
		{words: "has a pointer receiver", format: providingByAddr{}},
		{words: "the method GetOutputCommitter", format: providingByGet{}},
		{words: "never be called as a committer", format: beingACommitter{}},
		{words: "two committers", format: providing{}, committer: nullCommitter{}},
		{words: `the named output "side"`, named: providing{}},
	} {
		_, err := define(func(job *textSpec) {
			job.SetOutputFormatClass(test.format)
			job.SetOutputCommitter(test.committer)
			if test.named != nil {
				job.AddNamedOutput(mapreduce.NewNamedOutput[text, text]("side", test.named))
			}
		}).NewJob(conf.New())
		if err == nil || !strings.Contains(err.Error(), test.words) {
			t.Errorf("got %v, want %q", err, test.words)
		}
	}
	for words, committer := range map[string]mapreduce.OutputCommitter{
		"must be named CommitJob": lowerCase{}, "must be named WorkPath": withGetter{}, "CleanupJob of mapreduce_test.cleaningUp": cleaningUp{},
	} {
		newCommittingJob(t, committer).refuse(words)
	}
	newJob(t, define(func(job *textSpec) { job.SetOutputFormatClass(providingNil{}) }), oneRecord).refuse("has returned nil")
}

// overriding gives a committer another CommitTask, and hides its WorkPath.
type overriding struct {
	mapreduce.OutputCommitter
	commitTask func(*taskAttempt) error
}

func (o overriding) CommitTask(attempt *taskAttempt) error { return o.commitTask(attempt) }

func TestCommitTaskIsCalledWhicheverCommitterIsEmbedded(t *testing.T) {
	for _, embedded := range []mapreduce.OutputCommitter{nullCommitter{}, fileCommitter{}} {
		j := newJob(t, define(func(job *textSpec) {
			job.SetOutputFormatClass(output.Null{})
			job.SetOutputCommitter(overriding{embedded, func(attempt *taskAttempt) error {
				attempt.Counter("test", "commits").Increment(1)
				return nil
			}})
		}), oneRecord)
		j.Configuration().Unset("mapreduce.output.fileoutputformat.outputdir")
		if err := j.WaitForCompletion(t.Context(), false); err != nil || j.Counters().Value("test", "commits") != 2 {
			t.Errorf("%T: got %v and %v", embedded, err, j.Counters())
		}
	}
}

type (
	elsewhere       struct{ fileCommitter }
	movingItself    struct{ elsewhere }
	noSuperTask     struct{ fileCommitter }
	noSuperJob      struct{ fileCommitter }
	needingNoCommit struct{ fileCommitter }
	failingJob      struct{ nullCommitter }
)

func (elsewhere) WorkPath(attempt *taskAttempt) filesystem.Path {
	return attempt.OutputPath().Join("_temporary").Join("mine").Join(attempt.TaskAttemptID())
}

func (m movingItself) CommitTask(attempt *taskAttempt) error {
	if attempt.IsMap() {
		return nil
	}
	return os.Rename(filepath.Join(m.WorkPath(attempt).Path(), "part-r-00000"), filepath.Join(attempt.OutputPath().Path(), "moved"))
}

func (noSuperTask) CommitTask(*taskAttempt) error                  { return nil }
func (noSuperJob) CommitJob(*mapreduce.JobContext) error           { return nil }
func (needingNoCommit) NeedsTaskCommit(*taskAttempt) (bool, error) { return false, nil }
func (failingJob) CommitJob(*mapreduce.JobContext) error           { return errors.New("no server") }

func TestAJobFailsIfItsCommitterLeavesFilesBehind(t *testing.T) {
	for _, committer := range []mapreduce.OutputCommitter{elsewhere{}, noSuperTask{}, noSuperJob{}, needingNoCommit{}} {
		_ = newCommittingJob(t, committer).fail(t.Context(), "part-r-00000 would be lost")
	}
	if got := newCommittingJob(t, movingItself{}).succeed(); !maps.Equal(got, files{"moved": "k\tv\n"}) {
		t.Errorf("got %v", got)
	}
}

func TestFilesAreCommittedBesideACommitterWithNoWorkPath(t *testing.T) {
	for _, committer := range []mapreduce.OutputCommitter{nullCommitter{}, overriding{fileCommitter{}, fileCommitter{}.CommitTask}} {
		got := newJob(t, define(func(job *textSpec) {
			job.SetOutputCommitter(committer)
			job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, key *text, values textValues) error {
				if err := join(ctx, key, values); err != nil || !firstAttempt(ctx) {
					return err
				}
				return errors.New("once")
			}))
		}), oneRecord).succeed()
		if !maps.Equal(got, files{"part-r-00000": "k\tv\n"}) {
			t.Errorf("%T: got %v", committer, got)
		}
	}
	_ = newCommittingJob(t, failingJob{}).fail(t.Context(), "CommitJob of mapreduce_test.failingJob: no server")
}

func TestTwoTasksThatWriteOneFileAreNamed(t *testing.T) {
	_ = newJob(t, define(func(job *textSpec) {
		job.SetOutputFormatClass(output.Multiple[text, text]{Format: output.Text{}, GenerateLeafFileName: func(string) string { return "all" }})
	}), files{"a": distinctLines(10)}, "mapreduce.job.reduces=2").fail(t.Context(), "two tasks wrote")
}

func TestMisusesOfARunMethodsInputAreNamed(t *testing.T) {
	mapping := func(run func(*textContext, *textMapInput)) func(*textSpec) {
		return func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperRunFunc(func(ctx *textContext, in *textMapInput) error { run(ctx, in); return nil }))
		}
	}
	reducing := func(run func(*textContext, *textReduceInput)) func(*textSpec) {
		return func(job *textSpec) {
			job.SetReducerClass(mapreduce.ReducerRunFunc(func(ctx *textContext, in *textReduceInput) error { run(ctx, in); return nil }))
		}
	}
	twice := func(ctx *textContext, read func()) {
		for range 2 {
			ctx.Go(func() error { read(); return nil })
		}
	}
	for _, test := range []struct {
		words string
		setUp func(*textSpec)
	}{
		{"two goroutines at once", mapping(func(ctx *textContext, in *textMapInput) {
			twice(ctx, func() { in.All()(func(_, _ text) bool { <-ctx.Done(); return true }) })
		})},
		{"two goroutines at once", reducing(func(ctx *textContext, in *textReduceInput) {
			twice(ctx, func() { in.All()(func(*text, textValues) bool { <-ctx.Done(); return true }) })
		})},
		{"two goroutines at once", func(job *textSpec) { // The first mapper holds up the first read.
			job.SetMapperClass(mapreduce.ChainMapper(
				mapreduce.MultithreadedMapper(mapreduce.MapperFunc(func(ctx *textContext, _, _ text) error { <-ctx.Done(); return nil })),
				mapreduce.MapperRunFunc(func(ctx *textContext, in *textMapInput) error {
					twice(ctx, func() { in.NextKeyValue() })
					return nil
				})))
		}},
		{"no current record", mapping(func(_ *textContext, in *textMapInput) { in.CurrentKey() })},
		{"no current record", mapping(func(_ *textContext, in *textMapInput) {
			for in.NextKeyValue() {
			}
			in.CurrentValue()
		})},
		{"no current record", reducing(func(_ *textContext, in *textReduceInput) { in.CurrentValue() })},
		{"would wait for itself", mapping(func(ctx *textContext, _ *textMapInput) { ctx.Go(ctx.Wait) })},
	} {
		_ = newJob(t, define(test.setUp), files{"a": distinctLines(10)}).fail(t.Context(), test.words)
	}
}

// onWarning is a log that passes each line to a function.
type onWarning func(line string)

func (f onWarning) Write(line []byte) (int, error) { f(string(line)); return len(line), nil }

func (f onWarning) listen(t *testing.T) {
	before := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(f, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
}

func TestARunThatWaitsForAFailedGoroutineIsReportedAndGivenUp(t *testing.T) {
	stuckJob := func(wake <-chan struct{}, timeout string) testJob {
		return newJob(t, define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperRunFunc(func(ctx *textContext, _ *textMapInput) error {
				ctx.Go(func() error { return errors.New("the worker failed") })
				<-wake
				return nil
			}))
		}), oneRecord, "mapreduce.map.maxattempts=1", "mapreduce.task.timeout="+timeout)
	}
	_ = stuckJob(t.Context().Done(), "1").fail(t.Context(), "the worker failed")

	warned, wake := context.WithCancel(t.Context())
	defer wake()
	onWarning(func(line string) {
		if strings.Contains(line, "has not returned") && strings.Contains(line, "the worker failed") {
			wake()
		}
	}).listen(t)
	_ = stuckJob(warned.Done(), "0").fail(t.Context(), "the worker failed")
}

type alsoRunning struct{}

func (alsoRunning) Map(ctx *textContext, key, value text) error { return ctx.Write(key, value) }
func (alsoRunning) Run(*textContext, *textMapInput) error       { return errors.New("Run was called") }

type alsoRunningReducer struct{}

func (alsoRunningReducer) Reduce(ctx *textContext, key *text, values textValues) error {
	return join(ctx, key, values)
}
func (*alsoRunningReducer) Run(*textContext) error { return errors.New("Run was called") }

// warningsOfRun outlives a run of the test, as a process warns only once.
var warningsOfRun atomic.Int64

func TestARunMethodThatIsNotCalledGetsOneWarning(t *testing.T) {
	onWarning(func(line string) {
		if strings.Contains(line, "does not call the method Run of mapreduce_test.alsoRunning") {
			warningsOfRun.Add(1)
		}
	}).listen(t)
	got := newJob(t, define(func(job *textSpec) {
		job.SetMapperClass(mapreduce.MapperOf(func() alsoRunning { return alsoRunning{} }))
		job.SetReducerClass(mapreduce.ReducerOf(func() alsoRunningReducer { return alsoRunningReducer{} }))
	}), files{"a": "k\t1\n", "b": "k\t1\n"}, "mapreduce.job.reduces=2").succeed()
	if sortedLines(got) != "k\t11\n" || warningsOfRun.Load() != 2 {
		t.Errorf("got %v and %d warnings", got, warningsOfRun.Load())
	}
}
