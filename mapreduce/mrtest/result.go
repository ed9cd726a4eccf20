package mrtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// Result is how a job ended, and the records of its part files, part after part.
//
// If the job failed, the test fails too, unless the test calls [Result.WantError] or
// [Result.Err].
type Result struct {
	*report
	// files are those that the methods look at.
	files []*outputFile
	// written is all the files that Part has left in view, named outputs included.
	written []*outputFile
}

// report is what the views of one result share.
type report struct {
	t       testing.TB
	outcome outcome
	errSeen bool
}

func newResult(t testing.TB, o outcome) *Result {
	t.Helper()
	r := &report{t: t, outcome: o}
	t.Cleanup(func() {
		t.Helper()
		if o.err != nil && !r.errSeen {
			t.Errorf("the job failed: %v", o.err)
		}
	})
	return &Result{r, only(o.files, func(f *outputFile) bool { return f.isPart }), o.files}
}

func only(files []*outputFile, keep func(*outputFile) bool) []*outputFile {
	return slices.DeleteFunc(slices.Clone(files), func(f *outputFile) bool { return !keep(f) })
}

// mustHaveSucceeded ends the test if the job failed.
func (r *Result) mustHaveSucceeded() {
	r.t.Helper()
	if err := r.Err(); err != nil {
		r.t.Fatalf("the job failed: %v", err)
	}
}

// Part returns a result that holds only the files of task n. That task is a reducer or,
// in a job with no reducers, a map.
func (r *Result) Part(n int) *Result {
	r.t.Helper()
	r.mustHaveSucceeded()
	c := r.outcome.counters
	tasks := c.Value(counters.JobGroup, counters.TotalLaunchedReduces)
	if tasks == 0 {
		tasks = c.Value(counters.JobGroup, counters.TotalLaunchedMaps)
	}
	if n < 0 || int64(n) >= tasks {
		r.t.Fatalf("there is no part %d: the job has %d", n, tasks)
	}
	ofTask := func(f *outputFile) bool { return f.number == n }
	return &Result{r.report, only(r.files, ofTask), only(r.written, ofTask)}
}

// NamedOutput returns the result with the records of a named output in place of the
// part files. basePath is the output's name, or what was given to WriteAt.
//
// It ends the test if no task wrote there, unless the job adds an output of that
// name. To test that nothing was written, use [Result.BasePaths].
func (r *Result) NamedOutput(basePath string) *Result {
	r.t.Helper()
	r.mustHaveSucceeded()
	known := slices.Concat(r.outcome.added, basePaths(r.outcome.files))
	if !slices.Contains(known, basePath) {
		if slices.Contains(r.FileNames(), basePath) {
			r.t.Fatalf("%q is not a named output, but a file: call File", basePath)
		}
		r.t.Fatalf("there is no named output %q: the job has %q", basePath, slices.Compact(slices.Sorted(slices.Values(known))))
	}
	return &Result{r.report, only(r.written, func(f *outputFile) bool { return f.base == basePath }), r.written}
}

// File returns the result with only the records of one file, whose name is relative to the output
// directory, and lacks any extension that a format would add. It is for a job whose format is an
// output.Multiple. It ends the test if there is no such file.
func (r *Result) File(name string) *Result {
	r.t.Helper()
	if names := r.FileNames(); !slices.Contains(names, name) {
		r.t.Fatalf("there is no file %q: the job has %q", name, names)
	}
	return &Result{r.report, only(r.written, func(f *outputFile) bool { return f.name == name }), r.written}
}

// FileNames returns, in order, the names that [Result.File] takes. Those of named outputs are among them.
func (r *Result) FileNames() []string {
	r.t.Helper()
	r.mustHaveSucceeded()
	var names []string
	for _, file := range r.written {
		names = append(names, file.name)
	}
	return names
}

// BasePaths returns, in order, the named outputs and base paths that got a record.
func (r *Result) BasePaths() []string {
	r.t.Helper()
	r.mustHaveSucceeded()
	return basePaths(r.written)
}

func basePaths(files []*outputFile) (paths []string) {
	for _, file := range files {
		if !file.isPart {
			paths = append(paths, file.base)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Lines returns each record as TextOutputFormat would write it, less the newline:
// by default its key, a tab and its value.
func (r *Result) Lines() []string {
	r.t.Helper()
	r.mustHaveSucceeded()
	var lines []string
	for _, file := range r.files {
		lines = append(lines, file.lines()...)
	}
	return lines
}

// Want fails the test unless [Result.Lines] are these, in this order.
func (r *Result) Want(lines ...string) {
	r.t.Helper()
	if got := r.Lines(); !slices.Equal(got, lines) {
		r.reportDifference(comparison{
			want: len(lines), got: len(got),
			equal:    func(i, j int) bool { return lines[i] == got[j] },
			showWant: func(i int) string { return strconv.Quote(lines[i]) },
			showGot:  func(j int) string { return strconv.Quote(got[j]) },
		}, func(f *outputFile) int { return len(f.lines()) })
	}
}

// reportDifference fails the test with the differences that c finds. If the result has
// several files, it also names each record's file. count tells how many of the compared
// records belong to a file.
func (r *Result) reportDifference(c comparison, count func(*outputFile) int) {
	r.t.Helper()
	var names, others []string
	for _, file := range r.files {
		names = append(names, slices.Repeat([]string{file.name}, count(file))...)
	}
	if show := c.showGot; len(r.files) > 1 {
		c.showGot = func(j int) string { return show(j) + "  in " + names[j] }
	}
	for _, file := range r.outcome.files {
		if len(file.records) > 0 {
			others = append(others, file.name)
		}
	}
	hint := ""
	if c.got == 0 && len(others) > 0 {
		hint = fmt.Sprintf("\nthere are records in %s", strings.Join(others, ", "))
	}
	r.t.Errorf("want %s, got %d (-want +got):\n%v%s", plural(c.want, "record"), c.got, c, hint)
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Counters returns the job's counters. The counter of bytes written stays at zero, since
// the output formats write nothing.
func (r *Result) Counters() *counters.Set {
	r.t.Helper()
	r.mustHaveSucceeded()
	return r.outcome.counters
}

// WantCounter fails the test unless a counter of the job has this value. One that
// was never used is zero.
func (r *Result) WantCounter(group, name string, value int64) {
	r.t.Helper()
	got := r.Counters().Value(group, name)
	if got == value {
		return
	}
	var others strings.Builder
	for c := range r.Counters().All() {
		if got == 0 && c.Value() != 0 && !strings.HasPrefix(c.Group(), "org.apache.hadoop.") {
			fmt.Fprintf(&others, "\nthe counter %q of %q is %d", c.Name(), c.Group(), c.Value())
		}
	}
	r.t.Errorf("the counter %q of %q is %d, want %d%s", name, group, got, value, &others)
}

// Err returns why the job failed, or nil. It wraps what
// [mapreduce.Job.WaitForCompletion] returned.
func (r *Result) Err() error {
	r.errSeen = true
	return r.outcome.err
}

// WantError fails the test unless the job failed, with a message that contains text.
func (r *Result) WantError(text string) {
	r.t.Helper()
	err := r.Err()
	if located, ok := err.(inputError); ok { //nolint:errorlint // It is outermost.
		err = located.err // The input that it quotes must not pass for the message.
	}
	if err == nil {
		r.t.Errorf("the job succeeded, want an error that contains %q", text)
	} else if !strings.Contains(err.Error(), text) {
		r.t.Errorf("want an error that contains %q, got: %v", text, r.Err())
	}
}
