package mapreduce_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
)

var errInjected = errors.New("injected fault")

const rawFiles = "fs.file.impl=org.apache.hadoop.fs.RawLocalFileSystem"

// twoOutputs writes each record to the part file and to another.
var twoOutputs = define(func(job *textSpec) {
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
		if err := ctx.WriteAt(key, value, "copy"); err != nil {
			return err
		}
		return ctx.Write(key, value)
	}))
})

// whole returns all that a job leaves when nothing goes wrong.
func (j testJob) whole() files {
	j.t.Helper()
	output := j.succeed()
	output["_SUCCESS"] = ""
	return output
}

// failOperations runs a job for each n, on a file system where an operation fails if
// fails(i, n) holds for its number i. It stops when no operation has failed.
func failOperations(t *testing.T, fails func(i, n int) bool, check func(fault string, err error, got, want files)) {
	inputs := files{"a": numberedLines(20), "b": numberedLines(30)}
	for _, reduces := range []string{"mapreduce.job.reduces=0", "mapreduce.job.reduces=2"} {
		want := newJob(t, twoOutputs, inputs, reduces).whole()
		struck := map[string]bool{}
		for n := 1; ; n++ {
			var i int
			var fault string
			faulty := registerFaulty(func(op string, size int) (int, error) {
				if i++; !fails(i, n) {
					return size, nil
				}
				if fault == "" {
					fault, struck[op] = fmt.Sprintf("%s, fault in operation %d (%s)", reduces, n, op), true
				}
				return size / 2, errInjected
			})
			// With one worker, the n-th operation is the same one in each run.
			j := newJob(t, twoOutputs, inputs, reduces, faulty, "howdah.local.memory.mb=1")
			err := j.WaitForCompletion(t.Context(), false)
			if fault == "" {
				break
			}
			check(fault, err, j.output(), want)
		}
		if got := slices.Sorted(maps.Keys(struck)); !slices.Equal(got, operations) {
			t.Errorf("%s: the faults struck %q, want %q", reduces, got, operations)
		}
	}
}

func TestEachFileOperationFailingInTurn(t *testing.T) {
	failOperations(t, func(i, n int) bool { return i == n }, func(fault string, err error, got, want files) {
		// Only tasks read and write, and they are tried again.
		mustSurvive := strings.HasSuffix(fault, "(read)") || strings.HasSuffix(fault, "(write)")
		mustFail := strings.HasSuffix(fault, "(sync)")
		survived := err == nil && maps.Equal(got, want)
		failed := errors.Is(err, errInjected) && len(got) == 0
		if ok := survived && !mustFail || failed && !mustSurvive; !ok {
			t.Errorf("%s: %v, leaving %q", fault, err, got)
		}
	})
}

// A disk that dies cannot be cleared, but _SUCCESS must still not lie.
func TestAllFileOperationsFailingFromSomeMomentOn(t *testing.T) {
	failOperations(t, func(i, n int) bool { return i >= n }, func(fault string, err error, got, want files) {
		if _, marked := got["_SUCCESS"]; !errors.Is(err, errInjected) || marked && !maps.Equal(got, want) {
			t.Errorf("%s: %v, leaving %q", fault, err, got)
		}
	})
}

// A disk tells that it is full at a write or, over a network, only at the close or the sync.
func TestAFullDiskIsReportedHoweverLate(t *testing.T) {
	inputs := files{"a": numberedLines(3)}
	want := newJob(t, twoOutputs, inputs).whole()
	needed := len(strings.Join(slices.Collect(maps.Values(want)), ""))
	for _, tellsAt := range []string{"write", "close", "sync"} {
		for room := range needed + 1 {
			free, lost := room, false
			faulty := registerFaulty(func(op string, size int) (int, error) {
				stored := min(size, free)
				free, lost = free-stored, lost || stored < size
				if lost && op == tellsAt {
					return stored, syscall.ENOSPC
				}
				return stored, nil
			})
			j := newJob(t, twoOutputs, inputs, faulty)
			err := j.WaitForCompletion(t.Context(), false)
			if room == needed && (err != nil || !maps.Equal(j.output(), want)) ||
				room < needed && (!errors.Is(err, syscall.ENOSPC) || len(j.output()) > 0) {
				t.Errorf("room for %d of %d bytes, told at the %s: %v, leaving %q", room, needed, tellsAt, err, j.output())
			}
		}
	}
}

func TestAJobWhoseDirectoryIsTakenOverLeavesTheNewOutputAlone(t *testing.T) {
	for _, basename := range []string{"part", "other"} { // Its parts clash with the new ones, or only its _SUCCESS does.
		var first testJob
		second := newJob(t, define(func(*textSpec) {}), files{"a": "second\tjob\n"})
		first = newJob(t, define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
				if os.Remove(first.out) == nil {
					t.Error("the directory of a running job was empty")
				}
				return errors.Join(os.RemoveAll(first.out), second.WaitForCompletion(ctx, false), ctx.Write(key, value))
			}))
		}), files{"a": "first\tjob\n"}, "mapreduce.output.basename="+basename)
		first.out = second.out
		first.SetOutputPath(first.out)

		err := first.WaitForCompletion(t.Context(), false)
		if got := second.output(); err == nil || !maps.Equal(got, files{"_SUCCESS": "", "part-r-00000": "second\tjob\n"}) {
			t.Errorf("%s: the first job ended with %v, and left %q", basename, err, got)
		}
	}
}

func TestOneOfSeveralRacingJobsWins(t *testing.T) {
	identity := define(func(*textSpec) {})
	for round := range 10 {
		// In every other round, all have seen that there is no output directory before any makes it.
		jobs := make([]testJob, 3)
		var checked sync.WaitGroup
		checked.Add(len(jobs))
		raced := registerHeld(func() {
			if round%2 == 0 {
				checked.Done()
				checked.Wait()
			}
		})
		for i := range jobs {
			jobs[i] = newJob(t, identity, files{"a": fmt.Sprintf("%d\t%[1]d\n", i)}, raced)
			jobs[i].SetOutputPath(jobs[0].out)
		}
		errs := make([]error, len(jobs))
		var all sync.WaitGroup
		for i, j := range jobs {
			all.Go(func() { errs[i] = j.WaitForCompletion(t.Context(), false) })
		}
		all.Wait()
		winner := slices.Index(errs, nil)
		want := files{"_SUCCESS": "", "part-r-00000": fmt.Sprintf("%d\t%[1]d\n", winner)}
		for i, err := range errs {
			if i != winner && !errors.As(err, new(*mapreduce.OutputExistsError)) || !maps.Equal(jobs[0].output(), want) {
				t.Fatalf("errors %v, output %q", errs, jobs[0].output())
			}
		}
	}
}
