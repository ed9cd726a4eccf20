package mapreduce_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

var errUser = errors.New("the user's error")

func launched(j testJob) (mapAttempts, reduceAttempts int64) {
	return j.Counters().Value(counters.JobGroup, counters.TotalLaunchedMaps),
		j.Counters().Value(counters.JobGroup, counters.TotalLaunchedReduces)
}

func numberedLines(n int) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintf(&lines, "%d\t%d,\n", i%1000, i)
	}
	return lines.String()
}

func TestIllegalPartition(t *testing.T) {
	byLength := define(func(job *textSpec) {
		job.SetNumReduceTasks(3)
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(key, _ text, _ int) int { return len(key) }))
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
			_ = ctx.Write(key, value) // Dropping the error must not save the job.
			return nil
		}))
	})
	j := newJob(t, byLength, files{"a": "x\nyy\nzzzz\nwwwww\n"})
	err := j.fail(t.Context(), "Illegal partition for zzzz (4)")

	got, ok := errors.AsType[*mapreduce.IllegalPartitionError](err)
	if !ok || got.Key != "zzzz" || got.Partition != 4 || got.NumReduceTasks != 3 || got.Path.Name() != "a" || got.Offset != 5 {
		t.Errorf("got %#v", got)
	}
	if m, r := launched(j); m != 1 || r != 0 {
		t.Errorf("%d map and %d reduce attempts, want 1 and 0", m, r)
	}
}

func TestRetryCountsAndWritesNothingTwice(t *testing.T) {
	flaky := func(fails bool) *mapreduce.Definition {
		return define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
				seen := ctx.Counter("test", "mapped")
				if seen.Increment(1); fails && firstAttempt(ctx) && seen.Value() == 20_000 {
					return errUser
				}
				return ctx.Write(key, value)
			}))
			job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, key *text, values textValues) error {
				seen := ctx.Counter("test", "reduced")
				if seen.Increment(1); fails && firstAttempt(ctx) && seen.Value() == 400 {
					panic("halfway")
				}
				return join(ctx, key, values)
			}))
		})
	}
	inputs := files{"a": numberedLines(30_000), "b": numberedLines(25_000)}
	for _, reducers := range []int64{0, 2} {
		settings := []string{"howdah.local.memory.mb=1", fmt.Sprint("mapreduce.job.reduces=", reducers)}
		steady, retried := newJob(t, flaky(false), inputs, settings...), newJob(t, flaky(true), inputs, settings...)
		if !maps.Equal(steady.succeed(), retried.succeed()) {
			t.Errorf("with %d reducers, retries change the output", reducers)
		}
		for counter := range steady.Counters().All() {
			got := retried.Counters().Value(counter.Group(), counter.Name())
			if counter.Group() != counters.JobGroup && got != counter.Value() {
				t.Errorf("%s is %d after retries, want %d", counter.Name(), got, counter.Value())
			}
		}
		if m, r := launched(retried); m != 4 || r != 2*reducers {
			t.Errorf("%d map and %d reduce attempts with %d reducers", m, r, reducers)
		}
	}
}

func TestAttemptLimits(t *testing.T) {
	failInMap := func(fail func() error) *mapreduce.Definition {
		return define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperFunc(func(_ *textContext, key, _ text) error {
				if string(key) == "bad" {
					return fail()
				}
				return nil
			}))
		})
	}
	for _, test := range []struct {
		name, setting, words string
		fail                 func() error
		attempts             int64
	}{
		{"default", "", errUser.Error(), func() error { return errUser }, 4},
		{"set", "mapreduce.map.maxattempts=2", errUser.Error(), func() error { return errUser }, 2},
		{"permanent", "", errUser.Error(), func() error { return fmt.Errorf("wrapped: %w", mapreduce.Permanent(errUser)) }, 1},
		{"panic", "", "failure_test.go:", func() error { panic(errUser) }, 4},
		{"goexit", "", "goroutine exited", func() error { runtime.Goexit(); return nil }, 4},
	} {
		t.Run(test.name, func(t *testing.T) {
			j := newJob(t, failInMap(test.fail), files{"a": "good\nbad\n"}, strings.Fields(test.setting)...)
			err := j.fail(t.Context(), test.words)
			failure, ok := errors.AsType[*mapreduce.TaskError](err)
			if !ok || failure.Path.Name() != "a" || failure.Offset != 5 || errors.Is(err, errUser) == (test.name == "goexit") {
				t.Errorf("got %#v", err)
			}
			if m, _ := launched(j); m != test.attempts {
				t.Errorf("%d attempts, want %d", m, test.attempts)
			}
		})
	}
}

func TestReducerAndCombinerFailuresNameTheKey(t *testing.T) {
	failing := mapreduce.ReducerFunc(func(_ *textContext, key *text, _ textValues) error {
		if string(*key) == "bad" {
			return errUser
		}
		return nil
	})
	inputs := files{"a": "a\nbad\nc\n"}
	j := newJob(t, define(func(job *textSpec) { job.SetReducerClass(failing) }), inputs, "mapreduce.reduce.maxattempts=3")
	_ = j.fail(t.Context(), `_r_000000_2 failed at key "bad": the user's error`)
	j = newJob(t, define(func(job *textSpec) { job.SetCombinerClass(failing) }), inputs)
	_ = j.fail(t.Context(), `_m_000000_3 failed at key "bad": the user's error`)
}

func TestPanicInAComparator(t *testing.T) {
	j := newJob(t, define(func(job *textSpec) {
		job.SetSortComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int { return int(a[5]) - int(b[5]) }))
	}), files{"a": "x\ny\n"})
	_ = j.fail(t.Context(), "index out of range")
}

func TestRecoveringFromAFailedSortLosesNothingSilently(t *testing.T) {
	j := newJob(t, define(func(job *textSpec) {
		var once sync.Once
		job.SetSortComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int {
			once.Do(func() { panic("once") })
			return a.CompareTo(b)
		}))
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
			defer func() { _ = recover() }()
			return ctx.Write(key, value)
		}))
	}), files{"a": numberedLines(30_000)}, "howdah.local.memory.mb=1")
	_ = j.fail(t.Context(), "after a panic within it")
}

func TestRecoveringFromTheLastWriteLosesNothingSilently(t *testing.T) {
	j := newJob(t, define(func(job *textSpec) {
		job.SetNumReduceTasks(2)
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(text, text, int) int { panic("no partition") }))
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
			defer func() { _ = recover() }()
			return ctx.Write(key, value)
		}))
	}), files{"a": "1\n"})
	_ = j.fail(t.Context(), "after a panic within it")
}

func TestContextOfAnotherAttempt(t *testing.T) {
	for _, reducers := range []string{"0", "1"} {
		var kept *textContext
		j := newJob(t, define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
				kept = cmp.Or(kept, ctx)
				return kept.Write(key, value)
			}))
		}), files{"a": "1\n", "b": "2\n"}, "mapreduce.local.map.tasks.maximum=1", "mapreduce.job.reduces="+reducers)
		_ = j.fail(t.Context(), "was used after that attempt had ended")
		if kept.Write(nil, nil) == nil {
			t.Error("Write succeeds after the job")
		}
	}
}

func TestOverlappingWrites(t *testing.T) {
	inside, resume := make(chan struct{}), make(chan struct{})
	j := newJob(t, define(func(job *textSpec) {
		job.SetNumReduceTasks(2)
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(text, text, int) int {
			close(inside)
			<-resume
			return 0
		}))
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
			go func() {
				<-inside
				_ = ctx.Write(key, value)
				close(resume)
			}()
			return ctx.Write(key, value)
		}))
	}), files{"a": "1\n"})
	_ = j.fail(t.Context(), "two goroutines at once")
}

type hooks struct {
	failIn string
	calls  *[]string
}

func (h hooks) call(name string) error {
	if *h.calls = append(*h.calls, name); name == h.failIn {
		return mapreduce.Permanent(errUser)
	}
	return nil
}

func (h hooks) Setup(*textContext) error           { return h.call("Setup") }
func (h hooks) Map(*textContext, text, text) error { return h.call("Map") }
func (h hooks) Cleanup(*textContext) error         { return h.call("Cleanup") }

func TestCleanupFollowsSetupEvenAfterAFailure(t *testing.T) {
	for failIn, want := range map[string]string{"Setup": "Setup", "Map": "Setup Map Cleanup", "Cleanup": "Setup Map Map Cleanup"} {
		var calls []string
		j := newJob(t, define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperOf(func() hooks { return hooks{failIn, &calls} }))
		}), files{"a": "1\n2\n"})
		_ = j.fail(t.Context(), errUser.Error())
		if got := strings.Join(calls, " "); got != want {
			t.Errorf("failing in %s: calls %q, want %q", failIn, got, want)
		}
	}
}

func TestTheFirstFailingTaskIsReported(t *testing.T) {
	laterCancelled := make(chan struct{})
	started := sync.WaitGroup{}
	started.Add(3)
	j := newJob(t, define(func(job *textSpec) {
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, _, _ text) error {
			started.Done()
			started.Wait()
			switch ctx.TaskNumber() {
			case 0: // Fails last.
				<-laterCancelled
			case 2:
				<-ctx.Done()
				close(laterCancelled)
			}
			return mapreduce.Permanent(errUser)
		}))
	}), files{"a": "1\n", "b": "2\n", "c": "3\n"}, "mapreduce.local.map.tasks.maximum=3")
	_ = j.fail(t.Context(), "_m_000000_0 failed")
}

func TestCancellation(t *testing.T) {
	for _, phase := range []string{"before", "map", "reduce"} {
		ctx, cancel := context.WithCancelCause(t.Context())
		defer cancel(nil)
		// Only the failure of Write ends this loop.
		writeForever := func(in string, ctx *textContext, key, value text) (err error) {
			if in != phase {
				return ctx.Write(key, value)
			}
			for cancel(errUser); err == nil; {
				err = ctx.Write(key, value)
			}
			return nil
		}
		j := newJob(t, define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
				return writeForever("map", ctx, key, value)
			}))
			job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, key *text, _ textValues) error {
				return writeForever("reduce", ctx, *key, nil)
			}))
		}), files{"a": numberedLines(30_000)}, "howdah.local.memory.mb=1", "mapreduce.job.reduces=3")
		if phase == "before" {
			cancel(errUser)
		}
		if err := j.WaitForCompletion(ctx, false); !errors.Is(err, errUser) || len(j.output()) > 0 {
			t.Errorf("cancelled in %s: %v, leaving %v", phase, err, j.output())
		}
		if m, r := launched(j); m > 1 || r > 3 {
			t.Errorf("cancelled in %s: %d map and %d reduce attempts", phase, m, r)
		}
	}
}

func TestUnusableScratchDirectory(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	j := newJob(t, define(func(*textSpec) {}), files{"a": numberedLines(30_000)},
		"howdah.local.memory.mb=1", "mapreduce.cluster.local.dir="+file)
	_ = j.fail(t.Context(), "spill map output: mkdir "+file)

	good := filepath.Join(t.TempDir(), "new")
	newJob(t, define(func(*textSpec) {}), files{"a": numberedLines(30_000)},
		"howdah.local.memory.mb=1", "mapreduce.cluster.local.dir="+file+",file://"+filepath.ToSlash(good)).succeed()
	if _, err := os.Stat(good); err != nil {
		t.Errorf("the usable directory of a list, as a URI: %v", err)
	}
	newJob(t, define(func(*textSpec) {}), files{"a": "a"}, "mapreduce.cluster.local.dir=hdfs:///tmp").refuse("only be spilled on this machine")
}

func TestAnIllegalPartitionNamesAMalformedKeyAsJavaDoes(t *testing.T) {
	j := newJob(t, define(func(job *textSpec) {
		job.SetPartitionerClass(mapreduce.PartitionerFunc(func(_, _ text, n int) int { return n }))
	}), files{"a": "\xff\xff\xc3\n"}, "mapreduce.job.reduces=3", "howdah.floats.jdk=17")
	_ = j.fail(t.Context(), "Illegal partition for \uFFFD\uFFFD\uFFFD (3)")
}
