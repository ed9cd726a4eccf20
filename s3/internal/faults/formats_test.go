package faults

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

var oldNoted = mapred.NewNamedOutput[text, text]("noted", output.Text{})

var oldDefinition = mapred.Define("old", func(job *mapred.JobConf[text, text]) error {
	job.SetInputFormat(input.KeyValueText{})
	job.AddNamedOutput(oldNoted)
	job.SetMapperClass(mapred.MapperFunc(func(key, value text, out mapred.OutputCollector[text, text], reporter mapred.Reporter) error {
		if err := oldNoted.Collector(reporter).Collect(value, key); err != nil {
			return err
		}
		return out.Collect(key, value)
	}))
	job.SetOutputFormat(output.Multiple[text, text]{
		Format:                      output.Text{},
		GenerateFileNameForKeyValue: func(key, _ text, name string) (string, error) { return "key=" + key.String() + " +%é/" + name, nil },
	})
	job.SetNumMapTasks(1)
	job.SetNumReduceTasks(2)
	return nil
})

func TestTheOldAPIWritesWhatItDoesOnADisk(t *testing.T) {
	t.Parallel()
	w := workload{definition: oldDefinition, input: small("").input}
	w.output = outputOnDisk(t, w)
	if len(w.output) != 7 {
		t.Fatalf("on a disk it writes %v", w.output)
	}
	w.succeed(t)
}

// outputOnDisk runs a job on the local file system, where it is known to write what Hadoop does.
func outputOnDisk(t *testing.T, w workload) files {
	t.Helper()
	in, out := t.TempDir(), filepath.Join(t.TempDir(), "out")
	for name, data := range w.input {
		must(t, os.WriteFile(filepath.Join(in, name), []byte(data), 0o666))
	}
	job, err := w.newJob(conf.New(), in, out)
	must(t, err)
	must(t, job.WaitForCompletion(t.Context(), false))
	found := files{}
	must(t, fs.WalkDir(os.DirFS(out), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == success || strings.HasSuffix(name, ".crc") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(out, name))
		found[name] = string(data)
		return err
	}))
	return found
}

func TestMapFilesAreCommittedAndCanBeSearched(t *testing.T) {
	t.Parallel()
	// Sync markers are random, so the bytes cannot be foretold.
	w := workload{input: small("").input, definition: define(func(job *textSpec) {
		job.SetOutputFormatClass(output.MapFile{})
		job.SetNumReduceTasks(2)
	})}.with(noMarker)
	s := newSite(t, w.input)
	r := s.prepare(w)
	must(t, r.wait(t.Context()))
	want := "[out/part-r-00000/data out/part-r-00000/index out/part-r-00001/data out/part-r-00001/index]"
	if got := fmt.Sprint(s.visible()); got != want || len(s.Uploads(t, "")) > 0 {
		t.Errorf("the keys are %s, and the uploads %v", got, s.Uploads(t, ""))
	}
	c, dir := s.outputPath()
	parts, err := mapfile.OpenParts[text, text](t.Context(), c, dir, mapreduce.HashPartitioner[text, text])
	must(t, err)
	for key, want := range map[string]string{"c": "4", "d": "6"} {
		if value, found, err := parts.Get(text(key)); err != nil || !found || value.String() != want {
			t.Errorf("%s has the value %q, %v, %v", key, value, found, err)
		}
	}
	must(t, parts.Close())
}

// This test measures the heap, so it runs alone.
func TestHundredsOfOpenFilesStayWithinTheBudget(t *testing.T) {
	const fileCount, lineCount, budget = 200, 256, 16 << 20
	line := strings.Repeat("x", 1000)
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	growth := 0
	w := workload{input: files{"1": "a\tb\n"}, output: files{"part-m-00000": ""}}
	w.definition = define(func(job *textSpec) {
		job.SetNumReduceTasks(0)
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, _, _ text) error {
			before := heap()
			for i := range fileCount * lineCount {
				name := fmt.Sprint(i % fileCount)
				if err := ctx.WriteAt(text(name), text(line), name); err != nil {
					return err
				}
			}
			growth = heap() - before
			return nil
		}))
	})
	for i := range fileCount {
		w.output[fmt.Sprint(i, "-m-00000")] = strings.Repeat(fmt.Sprint(i, "\t", line, "\n"), lineCount)
	}
	scratch := t.TempDir()
	w.with(fmt.Sprint("howdah.local.memory.mb=", budget>>20), "fs.s3a.buffer.dir="+scratch, noMarker).succeed(t)

	const allowedForEachFile = 100 << 10 // as docs/running.md says of HDFS
	if growth > budget/2+fileCount*allowedForEachFile {
		t.Errorf("the heap has grown by %d MiB", growth>>20)
	}
	if left, err := os.ReadDir(scratch); err != nil || len(left) > 0 {
		t.Errorf("the buffer directory holds %v, %v", left, err)
	}
}
