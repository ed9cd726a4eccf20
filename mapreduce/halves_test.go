package mapreduce

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/yarn"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// ownFormat has no twin among Hadoop's.
type ownFormat struct{ input.KeyValueText }

var halvesJob = Define("halves", func(job *Spec[writable.Text, writable.Text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	job.SetDefaultNumReduceTasks(2)
	reversed := ComparatorFunc(func(a, b writable.Text) int { return b.CompareTo(a) })
	switch own, _ := job.Configuration().GetRaw("own"); own {
	case "sort":
		job.SetSortComparatorClass(reversed)
	case "grouping":
		job.SetGroupingComparatorClass(reversed)
	case "partitioner":
		job.SetPartitionerClass(PartitionerFunc(func(_, _ writable.Text, _ int) int { return 0 }))
	case "format":
		job.SetInputFormatClass(ownFormat{})
	case "output":
		job.AddNamedOutput(NewNamedOutput[writable.Text, writable.Text]("more", output.Text{}))
	}
	return nil
})

// planHalves goes as far as a submission does without a cluster.
func planHalves(t *testing.T, settings string) (yarn.JavaView, error) {
	c := conf.New()
	c.Set(yarn.FrameworkKey, "yarn")
	for setting := range strings.FieldsSeq(settings) {
		key, value, _ := strings.Cut(setting, "=")
		c.Set(key, value)
	}
	job, err := halvesJob.NewJob(c)
	if err != nil {
		return yarn.JavaView{}, err
	}
	job.AddInputPaths("halves.go")
	job.SetOutputPath(filepath.Join(t.TempDir(), "out"))
	java := yarn.ReduceSide
	if yarn.MapSide.InJava(c) {
		java = yarn.MapSide
	}
	planned, err := plan(t.Context(), job.conf, java)
	if err != nil {
		return yarn.JavaView{}, err
	}
	return describeToJava(job.conf, planned, java)
}

func TestHalvesThatWouldNotAgreeAreRefused(t *testing.T) {
	const javaMap, javaReduce = "mapreduce.job.map.class=M ", "mapreduce.job.reduce.class=R "
	for settings, want := range map[string]string{
		javaMap + "own=sort":                                 "name its Java twin in " + sortComparatorKey,
		javaReduce + "own=sort":                              "name its Java twin in " + sortComparatorKey,
		javaMap + sortComparatorKey + "=Reversed":            sortComparatorKey,
		javaReduce + sortComparatorKey + "=Reversed":         sortComparatorKey,
		javaMap + "own=partitioner":                          "name its Java twin in " + partitionerKey,
		"mapred.mapper.class=M own=partitioner":              "name its Java twin in " + oldPartitionerKey,
		javaMap + oldPartitionerKey + "=P":                   "of the other API",
		javaMap + "own=format":                               "name its Java twin in " + inputFormatKey,
		javaMap + inputFormatKey + "=F " + "own=grouping":    "",
		javaReduce + "own=grouping":                          "name its Java twin in " + groupingComparatorKey,
		javaReduce + "own=partitioner":                       "",
		javaReduce + "own=output":                            "named outputs",
		javaReduce + partitionerKey + "=P":                   partitionerKey,
		javaReduce + "mapreduce.job.combine.class=C":         "mapreduce.job.combine.class",
		javaMap + groupingComparatorKey + "=G":               groupingComparatorKey,
		javaMap + "mapreduce.job.reduces=0":                  "no two sides",
		javaMap + "mapreduce.map.output.key.class=Other":     "mapreduce.map.output.key.class",
		javaMap + "own=sort " + sortComparatorKey + "=Twin":  "",
		javaMap + "own=partitioner mapreduce.job.reduces=1":  "",
		javaReduce + outputFormatKey + "=com.example.Format": "",
	} {
		if _, err := planHalves(t, settings); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", settings, err, want)
		}
	}
}

func TestJavaIsGivenTheTwinOfAStockFormat(t *testing.T) {
	view, err := planHalves(t, "mapreduce.job.map.class=M")
	if view.Settings[inputFormatKey] != libraryPackage+"input.KeyValueTextInputFormat" || view.SplitClass != libraryPackage+"input.FileSplit" {
		t.Errorf("new API: got %v, %v", view, err)
	}
	view, err = planHalves(t, "mapred.mapper.class=M")
	if view.Settings[oldInputFormatKey] != oldPackage+"KeyValueTextInputFormat" || view.SplitClass != oldPackage+"FileSplit" {
		t.Errorf("old API: got %v, %v", view, err)
	}
}
