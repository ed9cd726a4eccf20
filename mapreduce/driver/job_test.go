package driver_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/driver"
)

// What Hadoop can answer is in compat_test/port/drivers. These tests are of what it cannot.

// newJob returns a job that counts the words of some files, and a function that reads its first part.
func newJob(t *testing.T, files ...string) (job *driver.Job, part func() string) {
	t.Helper()
	in, out := t.TempDir(), filepath.Join(t.TempDir(), "out")
	for i, text := range files {
		if err := os.WriteFile(filepath.Join(in, fmt.Sprint(i)), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	job = driver.NewJob(conf.New())
	job.SetMapperClass(tokenizerClass)
	job.SetOutputKeyClass(textClass)
	job.SetOutputValueClass(intClass)
	if err := driver.AddInputPaths(job.Configuration(), filepath.ToSlash(in)); err != nil {
		t.Fatal(err)
	}
	driver.SetOutputPath(job.Configuration(), hadoop.NewPath(filepath.ToSlash(out)))
	return job, func() string {
		data, err := os.ReadFile(filepath.Join(out, "part-r-00000"))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
}

func mustSucceed(t *testing.T, job *driver.Job) {
	t.Helper()
	if succeeded, err := job.WaitForCompletion(t.Context(), false); !succeeded || err != nil {
		t.Fatalf("got %v, %v", succeeded, err)
	}
}

// wantFatal wants f to end in a way that no translated catch can swallow.
func wantFatal(t *testing.T, text string, f func() error) {
	t.Helper()
	defer func() {
		t.Helper()
		if err, _ := recover().(error); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), text) {
			t.Errorf("got the panic %v, want one about %q", err, text)
		}
	}()
	_ = lang.Try(f)
}

type (
	counting = mapreduce.Context[writable.Text, writable.Int]
	counts   = collection.Iterable[*writable.Int]
)

// reducerFunc is a reducer of word counts.
type reducerFunc struct {
	summer
	reduce func(*counting, *writable.Text, counts) error
}

func (r *reducerFunc) Reduce(ctx *counting, word *writable.Text, values counts) error {
	return r.reduce(ctx, word, values)
}

func reducerClass(t *testing.T, reduce func(*counting, *writable.Text, counts) error) *lang.Class {
	t.Helper()
	class := lang.ClassNamed(t.Name())
	driver.RegisterReducer(class, func() *reducerFunc { return &reducerFunc{reduce: reduce} })
	return class
}

func TestAHoleInATaskEndsTheDriver(t *testing.T) {
	job, _ := newJob(t, "a")
	job.SetReducerClass(reducerClass(t, func(*counting, *writable.Text, counts) error {
		lang.Hole("Sum.java:3", "connect();")
		return nil
	}))
	wantFatal(t, "Sum.java:3", func() error {
		_, err := job.WaitForCompletion(t.Context(), false)
		return err
	})
}

func TestAClassThatIsNotRegisteredIsRefusedByName(t *testing.T) {
	for _, set := range []func(*driver.Job, *lang.Class){
		(*driver.Job).SetMapperClass, (*driver.Job).SetCombinerClass, (*driver.Job).SetReducerClass, (*driver.Job).SetInputFormatClass,
		(*driver.Job).SetOutputFormatClass, (*driver.Job).SetMapOutputKeyClass, (*driver.Job).SetMapOutputValueClass,
		(*driver.Job).SetPartitionerClass, (*driver.Job).SetSortComparatorClass, (*driver.Job).SetGroupingComparatorClass,
	} {
		job, _ := newJob(t, "a")
		set(job, lang.ClassNamed("com.example.Missing"))
		wantFatal(t, "com.example.Missing", func() error { return job.Submit(t.Context()) })
	}
}

func TestEachAttemptHasItsOwnStatics(t *testing.T) {
	calls := driver.Static[writable.Int]{New: func(context.Context) writable.Int { return 10 }}
	job, part := newJob(t, "a b c", "a b")
	job.SetCombinerClass(reducerClass(t, func(ctx *counting, word *writable.Text, _ counts) error {
		*calls.Of(ctx)++
		return ctx.Write(*word, *calls.Of(ctx))
	}))
	mustSucceed(t, job)
	if got, want := part(), "a\t11\na\t11\nb\t12\nb\t12\nc\t13\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	wantFatal(t, "static field", func() error {
		calls.Of(context.Background())
		return nil
	})
}

// The engine only counts a record that repeats, and hands it out again.
func TestAChangeToAValueDoesNotReachItsRepeats(t *testing.T) {
	job, part := newJob(t, strings.Repeat("a b a\n", 50_000))
	job.SetReducerClass(reducerClass(t, func(ctx *counting, word *writable.Text, values counts) error {
		var sum writable.Int
		for it := values.Iterator(); it.HasNext(); {
			value := it.Next()
			it.HasNext()
			sum, *value = sum+*value, 7
		}
		return ctx.Write(*word, sum)
	}))
	mustSucceed(t, job)
	if got, want := part(), "a\t100000\nb\t50000\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAKilledJobHasNotSucceeded(t *testing.T) {
	job, _ := newJob(t, "a")
	job.SetReducerClass(reducerClass(t, func(ctx *counting, _ *writable.Text, _ counts) error {
		<-ctx.Done()
		return nil
	}))
	if err := job.Submit(t.Context()); err != nil || job.IsComplete() {
		t.Fatalf("got %v, and the job is complete: %v", err, job.IsComplete())
	}
	if job.Kill(); !job.IsComplete() || job.IsSuccessful() {
		t.Errorf("complete: %v, successful: %v", job.IsComplete(), job.IsSuccessful())
	}
}

func TestGenericOptionsPassOverLibjars(t *testing.T) {
	c := conf.New()
	options, err := driver.ParseGenericOptions(c, []string{"-libjars", "a.jar", "-Dk=v", "in", "-libjars", "out"})
	if err != nil {
		t.Fatal(err)
	}
	if value, _ := c.GetRaw("k"); value != "v" || !slices.Equal(options.RemainingArgs(), []string{"in", "-libjars", "out"}) {
		t.Errorf("k is %q, and the arguments are %q", value, options.RemainingArgs())
	}
}

func TestOutputsThatAreNotClosedEndTheDriver(t *testing.T) {
	job, _ := newJob(t, "a")
	job.SetReducerClass(reducerClass(t, func(ctx *counting, word *writable.Text, _ counts) error {
		return driver.NewMultipleOutputs(ctx).WriteUnnamed(word, nil, "words")
	}))
	wantFatal(t, "has not closed its MultipleOutputs", func() error {
		_, err := job.WaitForCompletion(t.Context(), false)
		return err
	})
}

func TestACounterThatDiffersFromHadoopsCannotBeRead(t *testing.T) {
	job, _ := newJob(t, "a")
	mustSucceed(t, job)
	wantFatal(t, counters.SpilledRecords, func() error {
		driver.FindCounter(job.Counters(), counters.TaskGroup, counters.SpilledRecords)
		return nil
	})
}

// fragile cannot be printed.
type fragile struct{ writable.Null }

func (fragile) AppendText([]byte) ([]byte, error) { panic(lang.NullPointerException.From(nil)) }

func TestAWriteThatThrowsFailsTheJobThoughItIsCaught(t *testing.T) {
	job, _ := newJob(t, "a")
	job.Configuration().SetInt("mapreduce.reduce.maxattempts", 1)
	job.SetReducerClass(reducerClass(t, func(ctx *counting, word *writable.Text, _ counts) error {
		_ = lang.Try(func() error { return driver.Typed[writable.Text, fragile](ctx).Write(*word, fragile{}) })
		return nil
	}))
	if succeeded, err := job.WaitForCompletion(t.Context(), false); succeeded || err != nil {
		t.Errorf("got %v, %v", succeeded, err)
	}
}
