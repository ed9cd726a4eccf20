package compat

import (
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestOldAPILibraryClasses(t *testing.T) {
	const (
		old          = "org.apache.hadoop.mapred."
		inputFormat  = "mapred.input.format.class"
		outputFormat = "mapred.output.format.class"
	)
	readings := func(name, traits, fields string, lines ...string) jobRun {
		lines = append(lines, "1949,34 a", "1950,-3 b", "1949,100 c", "1951,7.5 d", "1950,7 e", "1951,7.25 f")
		return oldTraitsRun(name, traits, lines...).with("fields", fields).with(separatorSetting, ",")
	}
	runs := []jobRun{
		readings("sorted by fields", "sort-fields", "-k1,1r -k2,2n"),
		readings("partitioned by fields", "partition-fields", "-k1,1").withReducers(3),
		readings("both", "partition-fields,sort-fields,reduce-join", "-k2,2n", "1950,7 g").withReducers(2),
		// The same either way round, since Hadoop does not keep the order of keys that tie.
		oldTraitsRun("ties form no group", "sort-fields,combine-join,reduce-join", "a,1 x", "a,2 y", "a,1 x").
			with("fields", "-k1,1").with(separatorSetting, ",").with(outputFormat, old+"TextOutputFormat"),
		oldTraitsRun("equal keys that lack the field form one", "sort-fields,reduce-join", "a x", "a y").with("fields", "-k2,2"),
		readings("no grouping by fields", "reduce-join", "").
			with("mapred.output.value.groupfn.class", old+"lib.KeyFieldBasedComparator").with("mapred.text.key.comparator.options", "-k1,1"),
		readings("binary", "", "").with("mapred.partitioner.class", old+"lib.BinaryPartitioner").
			with("mapred.binary.partitioner.right.offset", "3").withReducers(3),
		readings("formats by name", "", "").with(inputFormat, old+"KeyValueTextInputFormat").
			with(outputFormat, old+"lib.LazyOutputFormat").with("mapreduce.output.lazyoutputformat.outputformat", old+"TextOutputFormat").
			with("mapred.partitioner.class", old+"lib.KeyFieldBasedPartitioner").with("num.key.fields.for.partition", "1").withReducers(5),
		exampleRun("old-maxtemp", "a map for two lines", exampleSample(t, "maxtemp")).
			with(inputFormat, old+"lib.NLineInputFormat").with("mapred.line.input.format.linespermap", "2"),
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "oldapi_library", runs))
}
