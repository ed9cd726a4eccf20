package fates

import (
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var probe = hadoop.Probe{Class: "SettingsProbe", Extras: []string{"streaming"}}

type question struct {
	Op      string `json:"op"`
	Subject string `json:"subject,omitempty"`
	Conf    values `json:"conf,omitempty"`
}

// values are settings, by their keys.
type values = map[string]string

var defaultFiles = []string{"core-default.xml", "hdfs-default.xml", "mapred-default.xml", "yarn-default.xml"}

// dataClasses has one class from each of Hadoop's packages that read, partition or write
// a job's data. They read many keys that the default files leave out.
var dataClasses = []string{
	"org.apache.hadoop.fs.FileSystem",
	"org.apache.hadoop.fs.viewfs.ViewFileSystem",
	"org.apache.hadoop.io.SequenceFile",
	"org.apache.hadoop.io.compress.GzipCodec",
	"org.apache.hadoop.io.compress.bzip2.Bzip2Factory",
	"org.apache.hadoop.io.compress.zlib.ZlibFactory",
	"org.apache.hadoop.mapred.MapTask",
	"org.apache.hadoop.mapred.lib.HashPartitioner",
	"org.apache.hadoop.mapred.lib.aggregate.ValueAggregator",
	"org.apache.hadoop.mapreduce.Job",
	"org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregator",
	"org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionHelper",
	"org.apache.hadoop.mapreduce.lib.input.FileInputFormat",
	"org.apache.hadoop.mapreduce.lib.join.Parser",
	"org.apache.hadoop.mapreduce.lib.map.RegexMapper",
	"org.apache.hadoop.mapreduce.lib.output.FileOutputFormat",
	"org.apache.hadoop.mapreduce.lib.partition.HashPartitioner",
	"org.apache.hadoop.mapreduce.task.JobContextImpl",
	"org.apache.hadoop.streaming.StreamJob",
}

// hadoopsKeys returns the keys of the default files, and those in the packages of dataClasses.
func hadoopsKeys(t *testing.T) []string {
	var questions []question
	for _, file := range defaultFiles {
		questions = append(questions, question{Op: "names", Subject: file})
	}
	for _, class := range dataClasses {
		questions = append(questions, question{Op: "constants", Subject: class})
	}
	answers := hadoop.Recorded[[]string](t, probe, "keys", questions)
	for i, keys := range answers {
		if len(keys) == 0 {
			t.Errorf("%s has no keys", questions[i].Subject)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(answers...))))
}
