//go:build linux

package main

// A benchmark is a row of the tables.
type benchmark struct {
	name, title string
	job         string // the example
	input       input
	output      format
	order       order // what a peer's output must keep of the job's order
	reducers    int
	place       place
	options     []string // for Howdah and Hadoop alike
}

func (b benchmark) id() string { return b.name }

// benchmarks of one place stand together, so that each cluster starts once.
var benchmarks = []benchmark{
	{name: "wordcount", title: "`wordcount`", job: "wordcount", input: words, output: lines, reducers: 2},
	{name: "sort", title: "`sort`", job: "sort", input: keyedLines, output: lines, order: withinParts, reducers: 2},
	{
		name: "terasort", title: "`terasort`", job: "terasort", input: teraRows, output: teraRecords, order: overAllParts, reducers: 2,
		options: []string{largeSplits}, // The cuts between the parts come from a sample of each split.
	},
	{name: "maxtemp", title: "`maxtemp`", job: "maxtemp", input: readings, output: lines, reducers: 3},
	{name: "province", title: "`province`", job: "province", input: flows, output: lines, reducers: 5},
	{name: "nine-lines", title: "`maxtemp`", job: "maxtemp", input: nineReadings, output: lines, reducers: 3},
	{
		name: "seqfile", title: "SequenceFile `sort` on HDFS", job: "sort", input: sequenceFiles, output: snappyBlocks, order: withinParts, reducers: 2,
		place: onHDFS,
		options: []string{
			"-Dmapreduce.job.inputformat.class=org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat",
			"-Dmapreduce.job.outputformat.class=org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat",
			"-Dmapreduce.output.fileoutputformat.compress=true",
			"-Dmapreduce.output.fileoutputformat.compress.type=BLOCK",
			"-Dmapreduce.output.fileoutputformat.compress.codec=" + snappyCodec,
		},
	},
	{name: "yarn-wordcount", title: "`wordcount` on YARN", job: "wordcount", input: words, output: lines, reducers: 2, place: onYARN},
	{name: "yarn-terasort", title: "`terasort` on YARN", job: "terasort", input: teraRows, output: teraRecords, order: overAllParts, reducers: 2, place: onYARN},
}

const (
	largeSplits = "-Dmapreduce.input.fileinputformat.split.minsize=134217728"
	snappyCodec = "org.apache.hadoop.io.compress.SnappyCodec"
)
