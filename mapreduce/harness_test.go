package mapreduce_test

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

type (
	text        = writable.Text
	textSpec    = mapreduce.Spec[text, text]
	textContext = mapreduce.Context[text, text]
	textValues  = mapreduce.Values[text]
	files       = map[string]string
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
}

var definitions atomic.Int64

// define gives each job a new name, so that a test can run twice.
func define[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](setUp func(*mapreduce.Spec[K, V])) *mapreduce.Definition {
	return mapreduce.Define[K, V, PK, PV](fmt.Sprint("test", definitions.Add(1)), func(job *mapreduce.Spec[K, V]) error {
		job.SetInputFormatClass(input.KeyValueText{})
		setUp(job)
		return nil
	})
}

// testJob is a job with directories of its own.
type testJob struct {
	*mapreduce.Job
	t                *testing.T
	in, out, scratch string
}

// newJob takes settings as KEY=VALUE.
func newJob(t *testing.T, definition *mapreduce.Definition, inputs files, settings ...string) testJob {
	t.Helper()
	j := testJob{t: t, in: t.TempDir(), out: filepath.Join(t.TempDir(), "out"), scratch: t.TempDir()}
	for name, data := range inputs {
		if err := os.WriteFile(filepath.Join(j.in, name), []byte(data), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	c := conf.New()
	c.Set("mapreduce.cluster.local.dir", j.scratch)
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		c.Set(key, value)
	}
	var err error
	if j.Job, err = definition.NewJob(c); err != nil {
		t.Fatal(err)
	}
	j.AddInputPaths(j.in)
	j.SetOutputPath(j.out)
	return j
}

// succeed runs the job, and returns its part files.
func (j testJob) succeed() files {
	j.t.Helper()
	if err := j.WaitForCompletion(j.t.Context(), false); err != nil {
		j.t.Fatal(err)
	}
	output := j.output()
	if _, ok := output["_SUCCESS"]; !ok {
		j.t.Error("no _SUCCESS")
	}
	delete(output, "_SUCCESS")
	return output
}

// fail runs a job that must fail with the given words, and leave nothing.
func (j testJob) fail(ctx context.Context, words string) error {
	j.t.Helper()
	err := j.WaitForCompletion(ctx, false)
	if err == nil || !strings.Contains(err.Error(), words) {
		j.t.Fatalf("got the error %v, want one with %q", err, words)
	}
	if left := j.output(); len(left) > 0 {
		j.t.Errorf("the output directory holds %v", left)
	}
	return err
}

// refuse is fail for a job that must not even create its output directory.
func (j testJob) refuse(words string) {
	j.t.Helper()
	_ = j.fail(j.t.Context(), words)
	if j.output() != nil {
		j.t.Error("the output directory was created")
	}
}

// output is nil if there is no output directory. It checks that no scratch is left.
func (j testJob) output() files {
	j.t.Helper()
	if left, err := os.ReadDir(j.scratch); err != nil || len(left) > 0 {
		j.t.Errorf("scratch files: %v, %v", left, err)
	}
	entries, err := os.ReadDir(j.out)
	if os.IsNotExist(err) {
		return nil
	}
	output := files{}
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".crc") {
			continue
		}
		// A directory shows as an empty file, which is enough to fail a test.
		data, _ := fs.ReadFile(os.DirFS(j.out), entry.Name())
		output[entry.Name()] = string(data)
	}
	return output
}

func firstAttempt[K, V any](ctx *mapreduce.Context[K, V]) bool {
	return strings.HasSuffix(ctx.TaskAttemptID(), "_0")
}

// join writes a key with all its values in a row. It is a lawful combiner, whose
// result shows the order of the values.
func join(ctx *textContext, key *text, values textValues) error {
	var all text
	for value := range values.All() {
		all = append(all, value...)
	}
	return ctx.Write(*key, all)
}
