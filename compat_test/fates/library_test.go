package fates

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/bloommapfile"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/join"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// This file has the uses of those parts of the library that only some jobs have, and shows
// what happens where such a part meets a setting that could stand for it.

const (
	pathFilterKey     = "mapreduce.input.pathFilter.class"
	definedFilter     = "com.example.Filter"
	definedComparator = "com.example.Comparator"
	xmlReader         = "org.apache.hadoop.streaming.StreamXmlRecordReader"
)

var (
	_ = input.DefinePathFilter(definedFilter, func(context.Context, *conf.Configuration) (filesystem.PathFilter, error) {
		return func(path filesystem.Path) (bool, error) { return path.Name() != "unwanted", nil }, nil
	})
	_ = join.DefineComparator(definedComparator, mapreduce.ComparatorFunc(cmp.Compare[writable.Long]))

	tags = values{
		"xmlinput.start": "<a>", "xmlinput.end": "</a>",
		"stream.recordreader.class": xmlReader, "stream.recordreader.begin": "<a>", "stream.recordreader.end": "</a>",
	}
	streamingXML = splitting(input.Registered()["org.apache.hadoop.streaming.StreamInputFormat"]).with(tags)

	threaded = mapreduce.Define("threaded", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
		job.SetMapperClass(mapreduce.MultithreadedMapper(stock.TokenCounterMapper[writable.Long]()))
		return nil
	})
	oldThreaded = mapred.Define("old threaded", func(job *mapred.JobConf[writable.Text, writable.Int]) error {
		job.SetMapperClass(mapred.MultithreadedMapRunner(stock.TokenCounterMapper[writable.Long]()))
		return nil
	})

	committing    = mapreduce.Define("committing", countAndCommit)
	oldCommitting = mapred.Define("old committing", func(job *mapred.JobConf[writable.Text, writable.Int]) error { return countAndCommit(job.Spec) })
)

func joining(t *testing.T, given values) error {
	expr := join.Compose(join.OpInner, input.Text{}, tempFile(t, "left", "a\n"), tempFile(t, "right", "b\n"))
	return splitting(join.Input{})(t, merged(values{"mapreduce.join.expr": string(expr)}, given))
}

// writingManyFiles takes "Text" or "SequenceFile".
func writingManyFiles(kind string) use {
	return oldJob.with(values{"mapred.output.format.class": oldPackage + "lib.Multiple" + kind + "OutputFormat"})
}

var writingBytes = locally(mapreduce.Define("bytes", func(job *mapreduce.Spec[writable.Bytes, writable.Bytes]) error {
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *mapreduce.Context[writable.Bytes, writable.Bytes], _ writable.Long, line writable.Text) error {
		return ctx.Write(writable.Bytes(line), nil)
	}))
	job.SetOutputFormatClass(output.SequenceFileAsBinary{})
	return nil
}))

func writingABloomMapFile(t *testing.T, given values) error {
	dir := parse(t, fileURI(t.TempDir())+"/keys")
	file, err := bloommapfile.Create[writable.Text, writable.Null](t.Context(), configure(given), dir, mapfile.Options{})
	if err != nil {
		return err
	}
	return file.Close()
}

func TestTheJobsOutputClassDoesNotNameSerializedRecords(t *testing.T) {
	const class = "org.apache.hadoop.io.IntWritable"
	for key, names := range map[string]bool{"mapreduce.output.seqbinaryoutputformat.key.class": true, "mapreduce.job.output.key.class": false} {
		out := filepath.Join(t.TempDir(), "out")
		must(t, writingBytes(t, values{key: class, outputKey: fileURI(out)}))
		part, err := os.ReadFile(filepath.Join(out, "part-r-00000"))
		must(t, err)
		if strings.Contains(string(part), class) != names {
			t.Errorf("with %s, the file is %q", key, part)
		}
	}
}

// vetoKey makes a vetoing committer fail, which shows that it has run.
const vetoKey = "test.veto"

var errVeto = errors.New("the job's own committer has run")

type vetoing struct{ mapreduce.FileOutputCommitter }

func (c vetoing) CommitJob(job *mapreduce.JobContext) error {
	if _, isSet := job.Configuration().GetRaw(vetoKey); isSet {
		return errVeto
	}
	return c.FileOutputCommitter.CommitJob(job)
}

func countAndCommit(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetOutputCommitter(vetoing{})
	return countWords(job)
}

func TestAJobsOwnCommitterTakesThePlaceOfAnAcceptedOne(t *testing.T) {
	given := values{vetoKey: "true", "mapred.output.committer.class": emrCommitter, "mapreduce.outputcommitter.factory.class": manifestCommit}
	for _, definition := range []*mapreduce.Definition{committing, oldCommitting} {
		if err := locally(definition)(t, given); !errors.Is(err, errVeto) {
			t.Errorf("%s: got the error %v", definition.Name(), err)
		}
	}
}

var (
	notAdded        = mapred.NewNamedOutput[writable.Long, writable.Text]("side", output.Text{})
	writingNotAdded = mapred.Define("not added", func(job *mapred.JobConf[writable.Long, writable.Text]) error {
		job.SetMapperClass(mapred.MapperFunc(func(
			key writable.Long, line writable.Text, _ mapred.OutputCollector[writable.Long, writable.Text], reporter mapred.Reporter,
		) error {
			return notAdded.Collector(reporter).Collect(key, line)
		}))
		return nil
	})
)

func TestAnOutputThatOnlySettingsDeclareLosesNoRecordsInSilence(t *testing.T) {
	declared := values{"mo.namedOutputs": "side", "mo.namedOutput.side.format": oldPackage + "TextOutputFormat"}
	if err := locally(writingNotAdded)(t, declared); err == nil || !strings.Contains(err.Error(), "AddNamedOutput") {
		t.Errorf("got the error %v", err)
	}
	wantNoChange(t, declared)
}

func TestEveryInputFormatAsksThePathFilter(t *testing.T) {
	file := tempFile(t, "unwanted", "a\n")
	c := configure(merged(tags, values{
		pathFilterKey: definedFilter, inputKey: file, "mapreduce.join.expr": string(join.Compose(join.OpInner, input.Text{}, file, file)),
		"fixedlengthinputformat.record.length": "1",
	}))
	for class, format := range input.Registered() {
		if _, err := format.Splits(t.Context(), c); err == nil || !strings.Contains(err.Error(), "path filter rejects") {
			t.Errorf("%s: got the error %v", class, err)
		}
	}
}
