package compat

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/io/compress"
)

// seqSort is the job sort, with its formats chosen by their Java classes.
func seqSort(in, out, inputFormat, outputFormat string, settings jobConf) seqQuestion {
	const library = "org.apache.hadoop.mapreduce.lib."
	c := jobConf{
		"mapreduce.job.inputformat.class":  library + "input." + inputFormat + "InputFormat",
		"mapreduce.job.outputformat.class": library + "output." + outputFormat + "OutputFormat",
	}
	maps.Copy(c, settings)
	return seqQuestion{Op: "sort", Path: in, Out: out, Conf: c}
}

// seqJobs returns the writes of some input, a chain of jobs over it, and questions about their output.
func seqJobs() (writes, jobs, checks []seqQuestion) {
	// The keys of the three interleave, and those of the first two descend.
	writes = []seqQuestion{
		seqWrite("jobs/in/a", seqNone, compress.None, seqRun{3000, 5, 70}),
		seqWrite("jobs/in/b", seqBlock, compress.Gzip, seqRun{500, 5, 9}),
		seqWrite("jobs/in/c", seqRecord, compress.Snappy, seqRun{500, 5, 9}),
	}
	writes[0].First, writes[0].Step = 9000, -3
	writes[1].First, writes[1].Step = 3001, -3
	writes[2].First, writes[2].Step, writes[2].Via = 2, 3, "MapFile"

	const reducers = "mapreduce.job.reduces"
	compressed := func(compression string, codec compress.Codec) jobConf {
		return jobConf{codecCompressKey: "true", codecCompressKey + ".type": compression, codecCompressKey + ".codec": codec.JavaClass(), reducers: "2"}
	}
	jobs = []seqQuestion{
		seqSort("jobs/in", "jobs/plain", "SequenceFile", "SequenceFile", jobConf{seqMaxSplitKey: "1"}),
		seqSort("jobs/plain", "jobs/block", "SequenceFile", "SequenceFile", compressed("BLOCK", compress.Zstd)),
		seqSort("jobs/block", "jobs/map", "SequenceFile", "MapFile", jobConf{reducers: "3"}),
		seqSort("jobs/map", "jobs/text", "SequenceFile", "Text", nil),
		seqSort("jobs/text", "jobs/record", "KeyValueText", "MapFile", compressed("RECORD", compress.LZ4)),
	}

	keys := []string{"00002", "00003", "00005", "00007", "01499", "01504", "03001", "03004", "none"}
	checks = []seqQuestion{
		{Op: "describe", Path: "jobs/plain/part-r-00000"},
		{Op: "digest", Path: "jobs/text/part-r-00000"},
		{Op: "entries", Path: "jobs/map", Keys: keys},
		{Op: "entries", Path: "jobs/record", Keys: keys},
	}
	for part := range 2 {
		name := fmt.Sprintf("part-r-%05d", part)
		checks = append(checks,
			seqQuestion{Op: "read", Path: "jobs/block/" + name},
			seqQuestion{Op: "describe", Path: "jobs/map/" + name + "/data"},
			seqQuestion{Op: "index", Path: "jobs/map/" + name},
			seqQuestion{Op: "read", Path: "jobs/record/" + name + "/data"},
		)
	}
	return writes, jobs, checks
}

func TestSequenceFileJobs(t *testing.T) {
	writes, jobs, checks := seqJobs()
	intKeys := seqQuestion{Op: "write", Path: "ints", IntKeys: true, Runs: []seqRun{{1, 1, 1}}}
	failures := []seqQuestion{
		intKeys,
		seqSort("ints", "wrong class", "SequenceFile", "Text", nil),
		seqSort("jobs/text", "not a SequenceFile", "SequenceFile", "Text", nil),
		seqSort("jobs/in/a", "out of order", "SequenceFile", "MapFile", jobConf{"mapreduce.job.reduces": "0"}),
	}
	seqCheckRecorded(t, "seqfile_jobs", slices.Concat(writes, jobs, checks, failures))
}
