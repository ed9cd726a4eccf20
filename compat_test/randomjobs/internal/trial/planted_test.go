//go:build hadoop

package trial

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/oracle"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/outcome"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const inputFormatKey = "mapreduce.job.inputformat.class"

// plantedFault makes Howdah behave as it would with some fault, by changing the job that it is
// given. Hadoop is given the job as it was drawn. plant leaves alone a job that the fault would not touch.
type plantedFault struct {
	name    string
	showsIn outcome.Aspect
	plant   func(r *recipe.Recipe)
}

var plantedFaults = []plantedFault{
	{"a Text is hashed as a String is", outcome.Files, func(r *recipe.Recipe) {
		if r.Has("partitioner", "HashPartitioner") && r.Has("key", "Text") {
			r.Settings["mapreduce.job.partitioner.class"] = "org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner"
		}
	}},
	{"keys are sorted by their serialized bytes", outcome.Files, func(r *recipe.Recipe) {
		if r.Has("sort", "the key's own") && !r.Has("output format", "MapFile") {
			r.Sort = "raw bytes"
		}
	}},
	{"the grouping comparator is ignored", outcome.Files, func(r *recipe.Recipe) { r.Group = "" }},
	{"a line is lost at the start of a split", outcome.Files, func(r *recipe.Recipe) {
		if r.Has("input format", "Text") && !r.OldAPI {
			r.Settings[inputFormatKey] = "planted.LossyTextInputFormat"
		}
	}},
	{"a lone CR ends no line", outcome.Files, func(r *recipe.Recipe) {
		if r.Has("line endings", "CR") && !r.Has("input", "a delimiter") {
			r.Settings["textinputformat.record.delimiter"] = "\n"
		}
	}},
	{"compressed text has another separator", outcome.Files, func(r *recipe.Recipe) {
		if r.Has("output format", "Text") && r.Settings["mapreduce.output.fileoutputformat.compress"] == "true" {
			r.Settings["mapreduce.output.textoutputformat.separator"] = ";"
		}
	}},
	{"blocks are compressed record by record", outcome.Files, func(r *recipe.Recipe) {
		if r.Has("output compression", "BLOCK") {
			r.Settings["mapreduce.output.fileoutputformat.compress.type"] = "RECORD"
		}
	}},
	{"the combiner never runs", outcome.Counters, func(r *recipe.Recipe) { r.Combiner = "" }},
	{"the user's counters are lost", outcome.Counters, func(r *recipe.Recipe) { r.Counts = false }},
	{"an error of the user's is swallowed", outcome.Failure, func(r *recipe.Recipe) { r.ThrowIn = "" }},
	{"a job fails in another place", outcome.Failure, func(r *recipe.Recipe) {
		if strings.HasPrefix(r.ThrowIn, "map") {
			r.ThrowIn = "map setup"
		}
	}},
	{"an illegal partition is let pass", outcome.Failure, func(r *recipe.Recipe) {
		if r.Has("planned mishap", "illegal partition") {
			r.Partitioner = "by key"
		}
	}},
}

func init() { input.Register("planted.LossyTextInputFormat", lossyText{}) }

// lossyText skips a line too many where a split starts within a file.
type lossyText struct{ input.Text }

func (f lossyText) NewRecordReader(
	ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable,
) (input.RecordReader, error) {
	reader, err := f.Text.NewRecordReader(ctx, c, split, key, value)
	if err == nil && split.(*input.FileSplit).Start() > 0 {
		_, err = reader.Next()
	}
	return reader, err
}

func TestTheJobsOfCICatchPlantedFaults(t *testing.T) {
	jvm, err := oracle.Start(t.Context(), false)
	if err != nil {
		t.Fatal(err)
	}
	drawn := make([]*recipe.Recipe, jobsInCI)
	for i := range drawn {
		drawn[i] = recipe.Draw(uint64(i + 1))
	}
	for _, fault := range plantedFaults {
		t.Run(fault.name, func(t *testing.T) {
			if !slices.ContainsFunc(drawn, func(job *recipe.Recipe) bool { return fault.showsUp(t, jvm, job) }) {
				t.Errorf("no job differs in its %s", fault.showsIn)
			}
		})
	}
	if _, err := jvm.Stop(); err != nil {
		t.Error(err)
	}
}

func (f plantedFault) showsUp(t *testing.T, jvm *oracle.Hadoop, job *recipe.Recipe) bool {
	faulty := *job
	faulty.Settings = maps.Clone(job.Settings)
	if f.plant(&faulty); reflect.DeepEqual(job, &faulty) {
		return false
	}
	result, err := Run(t.Context(), jvm, hadoop.TempDir(t), job, &faulty)
	if err != nil {
		t.Fatal(err)
	}
	for _, difference := range result.Differences {
		if difference.Aspect == f.showsIn {
			t.Logf("seed %d: %s", job.Seed, difference.Detail)
			return true
		}
	}
	return false
}
