package mapreduce

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/yarn"
	"github.com/howdah-mr/howdah/io/writable"
)

var (
	noShuffleClasses = Define("no shuffle classes", func(*Spec[writable.Long, writable.Text]) error { return nil })
	libraryClasses   = Define("library classes", func(job *Spec[writable.Long, writable.Text]) error {
		job.SetPartitionerClass(PartitionerNamed[writable.Long, writable.Text](partitionPackage + "KeyFieldBasedPartitioner"))
		job.SetSortComparatorClass(ComparatorNamed[writable.Long](decreasing))
		return nil
	})
)

const decreasing = writablePackage + "LongWritable$DecreasingComparator"

// No job is submitted: this is what the driver checks before it calls a cluster.
func TestShuffleClassesWithASideInJava(t *testing.T) {
	const unknown = "no counterpart"
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "in"), []byte("a\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		definition *Definition
		java       yarn.Side
		key, class string
		words      string // of the error, if any
	}{
		{noShuffleClasses, yarn.MapSide, partitionerKey, "Mine", ""},
		{noShuffleClasses, yarn.MapSide, combinerComparatorKey, "Mine", ""},
		{noShuffleClasses, yarn.MapSide, groupingComparatorKey, "Mine", unknown},
		{noShuffleClasses, yarn.MapSide, groupingComparatorKey, decreasing, ""},
		{noShuffleClasses, yarn.MapSide, sortComparatorKey, "Mine", unknown},
		{noShuffleClasses, yarn.MapSide, sortComparatorKey, decreasing, ""},
		{noShuffleClasses, yarn.ReduceSide, groupingComparatorKey, "Mine", ""},
		{noShuffleClasses, yarn.ReduceSide, partitionerKey, "Mine", unknown},
		{noShuffleClasses, yarn.ReduceSide, partitionerKey, partitionPackage + "KeyFieldBasedPartitioner", ""},
		{libraryClasses, yarn.ReduceSide, sortComparatorKey, "", "twin in " + sortComparatorKey},
		{libraryClasses, yarn.ReduceSide, sortComparatorKey, "Mine", ""},
		{libraryClasses, yarn.MapSide, sortComparatorKey, decreasing, "twin in " + partitionerKey},
	} {
		c := conf.New()
		c.Set(yarn.FrameworkKey, "yarn")
		c.Set(test.java.ClassKey(), "Side")
		c.Set(test.key, test.class)
		job, err := test.definition.NewJob(c)
		if err != nil {
			t.Fatal(err)
		}
		job.Configuration().SetInt("mapreduce.job.reduces", 2)
		job.AddInputPaths(filepath.Join(dir, "in"))
		job.SetOutputPath(filepath.Join(dir, "out"))
		planned, err := plan(t.Context(), job.Configuration(), test.java)
		if err == nil {
			_, err = describeToJava(job.Configuration(), planned, test.java)
		}
		if (err == nil) != (test.words == "") || err != nil && !strings.Contains(err.Error(), test.words) {
			t.Errorf("%s, a Java %s, %s=%s: got the error %v, want %s", test.definition.Name(), test.java.Role(), test.key, test.class, err, cmp.Or(test.words, "none"))
		}
	}
}
