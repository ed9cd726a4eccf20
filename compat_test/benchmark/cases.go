//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"

	plainports "github.com/howdah-mr/howdah/compat_test/internal/plain"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/mapreduce"
)

// A group names several cases on the command line.
type group string

const (
	plain      group = "plain"      // the jobs of package plain, which nobody has tuned
	tuned      group = "tuned"      // the examples, which are written for speed
	scripts    group = "streaming"  // a job for Hadoop Streaming
	compressed group = "compressed" // an example that writes one compressed part
	tables     group = "tables"     // plain jobs on Avro and Parquet
	clustered  group = "cluster"    // the examples on HDFS and on YARN
	inBucket   group = "s3"         // an example from S3 to S3
	listings   group = "listings"   // the listing of many files in S3, with no job
	library    group = "library"    // the operations of package javabench, which are no jobs
)

var groups = []group{plain, tuned, scripts, compressed, tables, clustered, inBucket, listings, library}

// A benchmark is a row of the tables.
type benchmark struct {
	name, title string
	group       group
	job         string // the example or the plain port
	input       input
	output      format
	order       order // what a peer's output must keep of the job's order
	reducers    int
	place       place
	options     []string // for Howdah and Hadoop alike
}

func (b benchmark) id() string { return b.name }

// isExample tells whether the howdah command has the job. Otherwise plainjob has.
func (b benchmark) isExample() bool {
	isIt := func(job *mapreduce.Definition) bool { return job.Name() == b.job }
	return b.group != plain && !slices.ContainsFunc(plainports.TableJobs, isIt)
}

// benchmarks of one place stand together, so that each cluster starts once.
var benchmarks = []benchmark{
	plainPort("sessions", "Sessions", 512, 2),
	plainPort("wordpairs", "Word pairs", 128, 2),
	plainPort("spending", "Spending", 512, 2),
	plainPort("invertedindex", "Inverted index", 128, 2),
	plainPort("reducejoin", "Reduce-side join", 256, 2),
	plainPort("topten", "Top ten", 512, 1),
	plainPort("latestorders", "Latest orders", 512, 2),
	plainPort("pagerank", "PageRank step", 128, 2),
	plainPort("dailyevents", "Daily events", 512, 2),
	{name: "wordcount", group: tuned, title: "`wordcount`", job: "wordcount", input: words, output: lines, reducers: 2},
	{name: "sort", group: tuned, title: "`sort`", job: "sort", input: keyedLines, output: lines, order: withinParts, reducers: 2},
	{
		name: "terasort", group: tuned, title: "`terasort`", job: "terasort", input: teraRows, output: teraRecords, order: overAllParts, reducers: 2,
		options: []string{splitsOf(largestSplit)}, // The cuts between the parts come from a sample of each split.
	},
	{name: "maxtemp", group: tuned, title: "`maxtemp`", job: "maxtemp", input: readings, output: lines, reducers: 3},
	{name: "province", group: tuned, title: "`province`", job: "province", input: flows, output: lines, reducers: 5},
	{name: "nine-lines", group: tuned, title: "`maxtemp`", job: "maxtemp", input: nineReadings, output: lines, reducers: 3},
	countLines,
	sortToOnePart(compress.Gzip, 200),
	sortToOnePart(compress.BZip2, 100),
	{
		name: "avro", group: tables, title: "Customers, Avro to Avro", job: "customers", input: avroSales, output: avroRows, reducers: 2,
		options: []string{"-Dmapreduce.output.fileoutputformat.compress=true", "-Davro.output.codec=snappy"},
	},
	{
		name: "parquet", group: tables, title: "Daily revenue, Parquet to Parquet", job: "dailyrevenue", input: parquetSales, output: parquetRows, reducers: 2,
		options: []string{"-Dparquet.compression=SNAPPY"},
	},
	{
		name: "sales", group: tables, title: "`sales`, Avro to Parquet", job: "sales", input: avroSales, output: parquetRows, reducers: 2,
		options: []string{"-Dparquet.compression=SNAPPY"},
	},
	{
		name: "seqfile", group: clustered, title: "SequenceFile `sort` on HDFS", job: "sort", input: sequenceFiles, output: snappyBlocks, order: withinParts, reducers: 2,
		place: onHDFS,
		options: []string{
			"-Dmapreduce.job.inputformat.class=org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat",
			"-Dmapreduce.job.outputformat.class=org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat",
			"-Dmapreduce.output.fileoutputformat.compress=true",
			"-Dmapreduce.output.fileoutputformat.compress.type=BLOCK",
			"-Dmapreduce.output.fileoutputformat.compress.codec=" + snappyCodec,
		},
	},
	{name: "yarn-wordcount", group: clustered, title: "`wordcount` on YARN", job: "wordcount", input: words, output: lines, reducers: 2, place: onYARN},
	{name: "yarn-terasort", group: clustered, title: "`terasort` on YARN", job: "terasort", input: teraRows, output: teraRecords, order: overAllParts, reducers: 2, place: onYARN},
	{name: "s3-sort", group: inBucket, title: "`sort` on S3", job: "sort", input: fewerKeyedLines, output: lines, order: withinParts, reducers: 2, place: onS3},
}

const snappyCodec = "org.apache.hadoop.io.compress.SnappyCodec"

func plainPort(job, title string, mebibytes int64, reducers int) benchmark {
	size := mebibytes << 20
	in := input{job, fmt.Sprint(mebibytes, " MiB"), size, generateFor(job)}
	return benchmark{name: job, title: title, group: plain, job: job, input: in, output: lines, reducers: reducers}
}

func sortToOnePart(codec compress.Codec, megabytes int64) benchmark {
	size, codecName := megabytes*1e6, strings.ToLower(codec.String())
	return benchmark{
		name: "sort-" + codecName, title: "`sort` to one " + codecName + " part", group: compressed, job: "sort",
		input:  input{fmt.Sprint("sort-", megabytes, "mb.txt"), fmt.Sprint(megabytes, " MB"), size, generateFor("sort")},
		output: compressedLines(codec), order: withinParts, reducers: 1,
		options: []string{
			"-Dmapreduce.output.fileoutputformat.compress=true",
			"-Dmapreduce.output.fileoutputformat.compress.codec=" + codec.JavaClass(),
		},
	}
}

// chosenBy tells whether the names on the command line choose the whole group.
func (g group) chosenBy(names []string) bool {
	return len(names) == 0 || slices.Contains(names, string(g))
}

// chooseCases returns the cases that are named, alone or by their group. No names choose everything.
func chooseCases(names []string) ([]benchmark, error) {
	if len(names) == 0 {
		return benchmarks, nil
	}
	var cases []string
	for _, name := range names {
		if !slices.Contains(groups, group(name)) {
			cases = append(cases, name)
		}
		for _, b := range benchmarks {
			if b.group == group(name) {
				cases = append(cases, b.name)
			}
		}
	}
	chosen, err := choose(benchmarks, cases)
	if err != nil {
		return nil, fmt.Errorf("%w, nor one of the groups %v", err, groups)
	}
	return chosen, nil
}
