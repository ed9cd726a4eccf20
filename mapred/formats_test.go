package mapred_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

var noFormats = mapred.Define("no formats", func(*mapred.JobConf[writable.Long, writable.Text]) error { return nil })

var toSequenceFile = mapred.Define("to a SequenceFile", func(job *mapred.JobConf[writable.Long, writable.Text]) error {
	job.SetOutputFormat(output.SequenceFile{})
	return nil
})

func TestAFormatByItsOldNameOrInCode(t *testing.T) {
	for definition, class := range map[*mapreduce.Definition]string{noFormats: "SequenceFileOutputFormat", toSequenceFile: "TextOutputFormat"} {
		c := conf.New()
		c.Set("mapred.output.format.class", "org.apache.hadoop.mapred."+class)
		job, out := newJob(t, definition, c)
		if err := job.WaitForCompletion(t.Context(), false); err != nil {
			t.Fatal(err)
		}
		if data, err := os.ReadFile(filepath.Join(out, "part-00000")); !strings.HasPrefix(string(data), "SEQ") {
			t.Errorf("%s: got %q, %v: want a SequenceFile", definition.Name(), data, err)
		}
	}
}

func TestBadFormatNames(t *testing.T) {
	for words, keys := range map[string][]string{
		`mapred.input.format.class is "Mine", which has no counterpart`:  {"mapred.input.format.class"},
		`mapred.output.format.class is "Mine", which has no counterpart`: {"mapred.output.format.class"},
		"set only one": {"mapred.input.format.class", "mapreduce.job.inputformat.class"},
	} {
		c := conf.New()
		for _, key := range keys {
			c.Set(key, "Mine")
		}
		if _, err := noFormats.NewJob(c); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got the error %v, want one with %q", err, words)
		}
	}
}
