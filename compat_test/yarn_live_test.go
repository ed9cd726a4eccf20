//go:build hadoop

package compat

import (
	"maps"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// yarnHadoops returns what Hadoop makes of the runs, less the local file system's checksums.
func yarnHadoops(t *testing.T, runs ...jobRun) []jobOutcome {
	outcomes := hadoop.Live[jobOutcome](t, jobProbe, runs)
	for _, outcome := range outcomes {
		maps.DeleteFunc(outcome.Out, func(name string, _ hadoop.Bytes) bool { return strings.HasSuffix(name, ".crc") })
	}
	return outcomes
}

func TestYARNProvince(t *testing.T) {
	c := yarnShared(t)
	run := exampleRun("province", "sample", exampleSample(t, "province")).with("mapreduce.input.fileinputformat.split.maxsize", "100").withReducers(6)
	dir := c.dir(t, run.Files)
	job := c.newJob(t, jobDefinition(run.Job), dir, run.Conf)
	hdfsMust(t, c.run(t, job))
	if diff := gocmp.Diff(yarnHadoops(t, run)[0], jobOutcome{Out: yarnOutput(t, dir), Counters: yarnCounters(t, job)}); diff != "" {
		t.Errorf("-Hadoop +Howdah:\n%s", diff)
	}
}
