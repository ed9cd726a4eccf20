package partition_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

const (
	library     = "org.apache.hadoop.mapreduce.lib.partition."
	partitioner = "mapreduce.job.partitioner.class="
	comparator  = "mapreduce.job.output.key.comparator.class="
	byFields    = partitioner + library + "KeyFieldBasedPartitioner"
	byBytes     = partitioner + library + "BinaryPartitioner"
	byCuts      = partitioner + library + "TotalOrderPartitioner"
	sortFields  = comparator + library + "KeyFieldBasedComparator"
	hashOptions = "mapreduce.partition.keypartitioner.options="
	sortOptions = "mapreduce.partition.keycomparator.options="
	cutsPath    = "mapreduce.totalorderpartitioner.path="
)

var longKeys = mapreduce.Define("long keys", func(*mapreduce.Spec[writable.Long, writable.Text]) error { return nil })

// newJob has three reducers, and takes settings as KEY=VALUE. Its files, "in" and
// "out", are in the working directory, which is new.
func newJob(t *testing.T, definition *mapreduce.Definition, lines string, settings ...string) *mapreduce.Job {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("in", []byte(lines), 0o666))
	c := conf.New()
	c.SetInt("mapreduce.job.reduces", 3)
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		c.Set(key, value)
	}
	job, err := definition.NewJob(c)
	must(t, err)
	job.AddInputPaths("in")
	job.SetOutputPath("out")
	return job
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

// refuse wants a job to fail before it has made its output directory.
func refuse(t *testing.T, job *mapreduce.Job, words string) {
	t.Helper()
	wantError(t, job.WaitForCompletion(t.Context(), false), words)
	if _, err := os.Stat("out"); err == nil {
		t.Errorf("%s: the job was started", words)
	}
}

func parts(t *testing.T, job *mapreduce.Job) (texts []string) {
	t.Helper()
	must(t, job.WaitForCompletion(t.Context(), false))
	names, _ := filepath.Glob("out/part-*")
	for _, name := range names {
		data, err := os.ReadFile(name)
		must(t, err)
		texts = append(texts, string(data))
	}
	return texts
}

func writeCuts(t *testing.T, name string, cuts ...string) {
	t.Helper()
	path, err := filesystem.ParsePath(name)
	must(t, err)
	var null writable.Null
	file, err := seqfile.CreateRaw(t.Context(), conf.New(), path, writable.Text{}.JavaClass(), null.JavaClass(), seqfile.Options{})
	must(t, err)
	for _, cut := range cuts {
		must(t, file.Encode(new(writable.Text(cut)), &null))
	}
	must(t, file.Close())
}

func TestBadSettingsStopAJobBeforeItStarts(t *testing.T) {
	for words, settings := range map[string][]string{
		`"-kx" is not of the form`:           {byFields, hashOptions + "-kx"},
		`keycomparator.options is "-k1,1f"`:  {sortFields, sortOptions + "-k1,1f"},
		`"-k" is not of the form`:            {sortFields, sortOptions + "-n -k"},
		"characters count from 1":            {sortFields, sortOptions + "-k1.0"},
		"2147483648 is too large":            {byFields, hashOptions + "-k2147483648"},
		"field.separator is empty":           {byFields, hashOptions + "-k1", "mapreduce.map.output.key.field.separator="},
		"num.key.fields.for.partition":       {byFields, "num.key.fields.for.partition=two"},
		"binarypartitioner.left.offset":      {byBytes, "mapreduce.partition.binarypartitioner.left.offset=x"},
		"trie.maxdepth":                      {byCuts, "mapreduce.totalorderpartitioner.trie.maxdepth=1000000"},
		`"com.example.ByYear", which has no`: {partitioner + "com.example.ByYear"},
		`"com.example.Unused", which has no`: {partitioner + "com.example.Unused", "mapreduce.job.reduces=0"},
		`"com.example.Old", which has no`:    {"mapred.partitioner.class=com.example.Old"},
		`"com.example.Order", which has no`:  {"mapred.output.key.comparator.class=com.example.Order"},
		`"com.example.Groups", which has no`: {"mapreduce.job.output.group.comparator.class=com.example.Groups"},
		"set only one":                       {byFields, "mapred.partitioner.class=org.apache.hadoop.mapred.lib.HashPartitioner"},
		"but the mapper writes":              {comparator + "org.apache.hadoop.io.LongWritable$DecreasingComparator"},
		"the job is of the new API":          {"mapred.output.format.class=org.apache.hadoop.mapred.TextOutputFormat"},
	} {
		refuse(t, newJob(t, sort.Job, "a\n", settings...), words)
	}
	refuse(t, newJob(t, longKeys, "a\n", byBytes), "not writable.Long")
	refuse(t, newJob(t, longKeys, "a\n", sortFields), "which compares org.apache.hadoop.io.Text")
}

func TestBadPartitionFilesStopAJobBeforeItStarts(t *testing.T) {
	for words, cuts := range map[string][]string{
		"has 1 keys, but 3 reducers need 2":   {"b"},
		"has 3 keys, but 3 reducers need 2":   {"b", "c", "d"},
		`key 2 of _partition.lst, "b", sorts`: {"d", "b"},
		"too few distinct keys":               {"a", "a"},
	} {
		job := newJob(t, sort.Job, "a\n", byCuts)
		writeCuts(t, "_partition.lst", cuts...)
		refuse(t, job, words)
	}
	refuse(t, newJob(t, sort.Job, "a\n", byCuts), "name the file in mapreduce.totalorderpartitioner.path")
	refuse(t, newJob(t, sort.Job, "b\nd\n", byCuts, cutsPath+"in"), "SequenceFile")
	refuse(t, newJob(t, sort.Job, "a\n", byCuts, cutsPath+"."), "Can't read partitions file")

	job := newJob(t, longKeys, "a\n", byCuts)
	writeCuts(t, "_partition.lst", "b", "d")
	refuse(t, job, "wrong key class")

	job = newJob(t, sort.Job, "a\n", byCuts)
	writeCuts(t, "whole", "b", "d")
	whole, err := os.ReadFile("whole")
	must(t, err)
	for size := range whole {
		must(t, os.WriteFile("_partition.lst", whole[:size], 0o666))
		job, err = sort.Job.NewJob(job.Configuration())
		must(t, err)
		refuse(t, job, "_partition.lst")
	}
}

func TestPartitionFileInTheCache(t *testing.T) {
	job := newJob(t, sort.Job, "d\nc\nb\na\n", byCuts)
	writeCuts(t, "cuts", "b", "d")
	job.Configuration().Set("mapreduce.job.cache.files", "cuts#_partition.lst")
	if got, want := parts(t, job), []string{"a\t\n", "b\t\nc\t\n", "d\t\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAKeyThatBinaryCannotPlaceFailsItsTask(t *testing.T) {
	err := newJob(t, sort.Job, "a\n\tno key\n", byBytes).WaitForCompletion(t.Context(), false)
	if failure, ok := errors.AsType[*mapreduce.TaskError](err); !ok || failure.Offset != 2 {
		t.Errorf("got %v, want a failure at the second line", err)
	}
	wantError(t, err, "empty key")
}

func TestEachSamplerGivesEvenPartsInOneOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	lines := make([]string, 6000)
	for i := range lines {
		lines[i] = fmt.Sprintf("%08x\t\n", r.Uint32())
	}
	for _, sampler := range []partition.Sampler{
		partition.SplitSampler{NumSamples: 600},
		partition.RandomSampler{Freq: 0.2, NumSamples: 600},
		partition.IntervalSampler{Freq: 0.1},
	} {
		job := newJob(t, sort.Job, strings.Join(lines, ""), byCuts, "mapreduce.input.fileinputformat.split.maxsize=20000")
		writeCuts(t, "_partition.lst", "stale")
		must(t, partition.WritePartitionFile(t.Context(), job, sampler))
		got := parts(t, job)
		if strings.Join(got, "") != strings.Join(slices.Sorted(slices.Values(lines)), "") {
			t.Errorf("%T: the parts are not the sorted input", sampler)
		}
		for i, part := range got {
			if n := strings.Count(part, "\n"); n < 1600 || n > 2400 {
				t.Errorf("%T: part %d has %d of %d lines", sampler, i, n, len(lines))
			}
		}
	}
}

func TestBadSamplingLeavesThePartitionFile(t *testing.T) {
	for words, sampler := range map[string]partition.Sampler{
		"NumSamples is 0":          partition.SplitSampler{},
		"Freq is NaN":              partition.RandomSampler{Freq: math.NaN(), NumSamples: 1},
		"MaxSplitsSampled is -1":   partition.IntervalSampler{Freq: 1, MaxSplitsSampled: -1},
		"too small for 3 reducers": partition.SplitSampler{NumSamples: 1},
	} {
		job := newJob(t, sort.Job, "a\nb\nc\n")
		must(t, os.WriteFile("_partition.lst", []byte("mine"), 0o666))
		wantError(t, partition.WritePartitionFile(t.Context(), job, sampler), words)
		if data, _ := os.ReadFile("_partition.lst"); string(data) != "mine" {
			t.Errorf("%s: the file now holds %q", words, data)
		}
	}
	all := partition.SplitSampler{NumSamples: 9}
	wantError(t, partition.WritePartitionFile(t.Context(), newJob(t, sort.Job, "a\nb\nc\n", cutsPath+"."), all), "is a directory")
	wantError(t, partition.WritePartitionFile(t.Context(), newJob(t, sort.Job, ""), all), "0 keys")
}

// So many keys repeat and spill that hashing, prefixes and merging all have a part.
func TestALargeSortByFields(t *testing.T) {
	type reading struct{ year, celsius int }
	r := rand.New(rand.NewPCG(1, 1))
	readings := make([]reading, 200_000)
	for i := range readings {
		readings[i] = reading{1900 + r.IntN(100), r.IntN(600) - 300}
	}
	text := func() string {
		var lines strings.Builder
		for _, r := range readings {
			fmt.Fprintf(&lines, "%d,%d\t\n", r.year, r.celsius)
		}
		return lines.String()
	}
	job := newJob(t, sort.Job, text(), sortFields, sortOptions+"-k1,1 -k2,2nr", "mapreduce.map.output.key.field.separator=,",
		"mapreduce.job.reduces=1", "mapreduce.input.fileinputformat.split.maxsize=700000", "howdah.local.memory.mb=4")
	slices.SortFunc(readings, func(a, b reading) int { return cmp.Or(a.year-b.year, b.celsius-a.celsius) })
	if parts(t, job)[0] != text() {
		t.Error("the output is not sorted by year, and then hottest first")
	}
}

func TestWarnings(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	for words, settings := range map[string][]string{
		"words=[-rn]":        {sortFields, sortOptions + "-rn"},
		"words=[k1,1]":       {byFields, hashOptions + "k1,1"},
		"only within a part": {byCuts, sortFields, sortOptions + "-n"},
	} {
		log.Reset()
		job := newJob(t, sort.Job, "a\n", settings...)
		writeCuts(t, "_partition.lst", "b", "d")
		if parts(t, job); strings.Count(log.String(), words) != 1 {
			t.Errorf("want %q once in the log:\n%s", words, &log)
		}
	}
}

// percent inherits an AppendText that disagrees with its String.
type percent struct{ writable.Int }

func (p percent) String() string { return p.Int.String() + "%" }

func (p percent) CompareTo(other percent) int { return p.Int.CompareTo(other.Int) }

var percentKeys = mapreduce.Define("percent keys", func(job *mapreduce.Spec[percent, writable.Null]) error {
	job.SetPartitionerClass(partition.KeyFieldBased[percent, writable.Null]())
	job.SetOutputFormatClass(output.Null{})
	return nil
})

func TestKeyWhoseTextMethodsDisagree(t *testing.T) {
	mrtest.Run(t, percentKeys, mrtest.Group(percent{5}, writable.Null{}), mrtest.Reducers(2)).WantError("define both alike")
}
