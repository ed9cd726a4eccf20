package compat

import (
	"bytes"
	"cmp"
	"encoding"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

var partitionerProbe = hadoop.Probe{Class: "PartitionerProbe"}

const (
	partitionLibrary     = "org.apache.hadoop.mapreduce.lib.partition."
	partitionerSetting   = "mapreduce.job.partitioner.class"
	comparatorSetting    = "mapreduce.job.output.key.comparator.class"
	separatorSetting     = "mapreduce.map.output.key.field.separator"
	partitionFileSetting = "mapreduce.totalorderpartitioner.path"
	naturalOrderSetting  = "mapreduce.totalorderpartitioner.naturalorder"
)

// keyQuestion asks for the partition of each key, for how each compares with the
// next, or for the cuts that a sampler takes from Inputs.
type keyQuestion struct {
	Conf       jobConf           `json:"conf"`
	Type       string            `json:"type,omitempty"` // Text if empty
	Descending bool              `json:"descending,omitempty"`
	Cuts       []hadoop.Bytes    `json:"cuts,omitempty"`
	Keys       []hadoop.Bytes    `json:"keys,omitempty"`
	Compare    bool              `json:"compare,omitempty"`
	Sampler    partition.Sampler `json:"sampler,omitempty"`
	Inputs     []hadoop.Bytes    `json:"inputs,omitempty"`
}

type keyAnswer struct {
	Results []int
	Cuts    []hadoop.Bytes // after a line about the file's header
	Seed    int64
	Error   string
}

func (q keyQuestion) with(key string, value any) keyQuestion {
	q.Conf = jobRun{Conf: q.Conf}.with(key, fmt.Sprint(value)).Conf
	return q
}

func (q keyQuestion) ofType(name string) keyQuestion {
	q.Type = name
	return q
}

// partitioning has so many reducers that a partition shows the whole hash.
func partitioning(class string, keys ...hadoop.Bytes) keyQuestion {
	return keyQuestion{Keys: keys, Conf: jobConf{partitionerSetting: partitionLibrary + class, settings.ReducesKey: "2147483647"}}
}

func byKeyFields(options string, keys ...hadoop.Bytes) keyQuestion {
	return partitioning("KeyFieldBasedPartitioner", keys...).with("mapreduce.partition.keypartitioner.options", options)
}

func byOffsets(left, right int, keys ...hadoop.Bytes) keyQuestion {
	const prefix = "mapreduce.partition.binarypartitioner."
	return partitioning("BinaryPartitioner", keys...).with(prefix+"left.offset", left).with(prefix+"right.offset", right)
}

func byCuts(cuts []hadoop.Bytes, keys ...hadoop.Bytes) keyQuestion {
	q := partitioning("TotalOrderPartitioner", keys...)
	q.Cuts, q.Conf[settings.ReducesKey] = cuts, strconv.Itoa(len(cuts)+1)
	return q
}

func comparingFields(options string, keys ...hadoop.Bytes) keyQuestion {
	return keyQuestion{Keys: keys, Compare: true, Conf: jobConf{
		comparatorSetting: partitionLibrary + "KeyFieldBasedComparator", "mapreduce.partition.keycomparator.options": options,
	}}
}

func sampling(sampler partition.Sampler, reducers int, inputs ...hadoop.Bytes) keyQuestion {
	return keyQuestion{Sampler: sampler, Inputs: inputs, Conf: jobConf{
		"mapreduce.job.inputformat.class": "org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat",
		settings.ReducesKey:               strconv.Itoa(reducers),
	}}
}

func overLines[K any, PK writable.Pointer[K]](job *mapreduce.Spec[K, writable.Text]) error {
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *mapreduce.Context[K, writable.Text], _ writable.Long, line writable.Text) error {
		return ctx.Write(*new(K), line)
	}))
	return nil
}

var (
	descendingJob = mapreduce.Define("descending", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
		job.SetSortComparatorClass(mapreduce.ComparatorFunc(func(a, b writable.Text) int { return b.CompareTo(a) }))
		return nil
	})
	jobsByKeyType = map[string]*mapreduce.Definition{
		"":              mapreduce.Define("Text keys", func(*mapreduce.Spec[writable.Text, writable.Text]) error { return nil }),
		"Text":          mapreduce.Define("Text keys from lines", overLines[writable.Text]),
		"BytesWritable": mapreduce.Define("Bytes keys", overLines[writable.Bytes]),
		"LongWritable":  mapreduce.Define("Long keys", overLines[writable.Long]),
	}
)

func (q keyQuestion) key(text hadoop.Bytes) writable.Writable {
	switch q.Type {
	case "BytesWritable":
		return new(writable.Bytes(text))
	case "LongWritable":
		n, _ := strconv.ParseInt(string(text), 10, 64) // The question is well formed.
		return new(writable.Long(n))
	}
	return new(writable.Text(text))
}

// answer asks the functions that a task would call.
func (q keyQuestion) answer(t *testing.T) (answer keyAnswer, err error) {
	dir, c := t.TempDir(), conf.New()
	partition.SetPartitionFile(c, filepath.Join(dir, "cuts"))
	for key, value := range q.Conf {
		c.Set(key, value)
	}
	definition := jobsByKeyType[q.Type]
	if q.Descending {
		definition = descendingJob
	}
	job, err := definition.NewJob(c)
	if err != nil {
		t.Fatal(err)
	}
	c = job.Configuration()
	if q.Sampler != nil {
		for i, text := range q.Inputs {
			name := filepath.Join(dir, fmt.Sprint("in", i))
			if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			job.AddInputPaths(name)
		}
		if err = partition.WritePartitionFile(t.Context(), job, q.Sampler); err == nil {
			answer.Cuts = q.readCuts(t, c)
		}
		return answer, err
	}

	if q.Cuts != nil {
		q.writeCuts(t, c)
	}
	program, err := task.LoadProgram(c)
	if err != nil {
		t.Fatal(err)
	}
	attempt := task.NewAttempt(task.ID{}, c, nil)
	attempt.Context = t.Context()
	if q.Compare {
		answer.Results, err = q.signs(program, attempt)
	} else {
		answer.Results, err = q.partitions(program, attempt)
	}
	return answer, err
}

func (q keyQuestion) partitions(program *task.Program, a *task.Attempt) (partitions []int, err error) {
	a.Settings.Reduces, _ = a.Conf.GetInt(settings.ReducesKey, 1) // The question is well formed.
	getPartition, err := program.NewPartitioner(a)
	if err != nil {
		return nil, err
	}
	for _, key := range q.Keys {
		number, err := getPartition(q.key(key), new(writable.Text))
		if err != nil {
			number = -1
		}
		partitions = append(partitions, number)
	}
	return partitions, nil
}

func (q keyQuestion) signs(program *task.Program, a *task.Attempt) (signs []int, err error) {
	grouping, err := program.NewGrouping(a)
	if err != nil {
		return nil, err
	}
	compare := grouping.Compare
	if compare == nil { // The order of Text, and these keys are short.
		compare = func(a, b []byte) int { return bytes.Compare(a[1:], b[1:]) }
	}
	var last []byte
	for i, key := range q.Keys {
		var out writable.DataOutput
		if q.key(key).Write(&out); i > 0 {
			signs = append(signs, cmp.Compare(compare(last, out.Bytes()), 0))
		}
		last = out.Bytes()
	}
	return signs, nil
}

func partitionFileOf(t *testing.T, c *conf.Configuration) filesystem.Path {
	name, _ := c.GetRaw(partitionFileSetting)
	path, err := filesystem.ParsePath(name)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func (q keyQuestion) writeCuts(t *testing.T, c *conf.Configuration) {
	var null writable.Null
	file, err := seqfile.CreateRaw(t.Context(), c, partitionFileOf(t, c), q.key("").JavaClass(), null.JavaClass(), seqfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, cut := range q.Cuts {
		err = cmp.Or(err, file.Encode(q.key(cut), &null))
	}
	if err := cmp.Or(err, file.Close()); err != nil {
		t.Fatal(err)
	}
}

func (q keyQuestion) readCuts(t *testing.T, c *conf.Configuration) []hadoop.Bytes {
	file, err := seqfile.OpenRaw(t.Context(), c, partitionFileOf(t, c))
	if err != nil {
		t.Fatal(err)
	}
	header := file.Header()
	cuts := []hadoop.Bytes{hadoop.Bytes(fmt.Sprintf("%s %s %s", header.ValueClass, header.Compression, header.CodecClass))}
	for key := q.key(""); file.Next() && file.Decode(key, nil) == nil; {
		text, _ := key.(encoding.TextAppender).AppendText(nil) // It never fails.
		cuts = append(cuts, hadoop.Bytes(text))
	}
	if err := cmp.Or(file.Err(), file.Close()); err != nil {
		t.Fatal(err)
	}
	return cuts
}

// compareKeyAnswers wants an error where Hadoop throws, and with its words where it has any.
func compareKeyAnswers(t *testing.T, questions []keyQuestion, hadoops []keyAnswer) {
	for i, q := range questions {
		want := hadoops[i]
		if sampler, ok := q.Sampler.(partition.RandomSampler); ok {
			sampler.Seed = want.Seed
			q.Sampler = sampler
		}
		got, err := q.answer(t)
		about := fmt.Sprintf("question %d (%s %q, cuts %.200q, %+v)", i+1, q.Type, q.Conf, fmt.Sprint(q.Cuts), q.Sampler)
		switch {
		case err != nil || want.Error != "":
			if err == nil || want.Error == "" || !strings.HasSuffix(want.Error, "Exception") && !strings.Contains(err.Error(), want.Error) {
				t.Errorf("%s: got the error %v, and Hadoop %q", about, err, want.Error)
			}
		case !slices.Equal(got.Cuts, want.Cuts) || len(got.Results) != len(want.Results):
			t.Errorf("%s: got %#v, and Hadoop %#v", about, got, want)
		default:
			for k, result := range got.Results {
				if result != want.Results[k] {
					t.Errorf("%s: at the keys %q, got %d, and Hadoop %d", about, q.Keys[k:min(k+2, len(q.Keys))], result, want.Results[k])
					break
				}
			}
		}
	}
}
