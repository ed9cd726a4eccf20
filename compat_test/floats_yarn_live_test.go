//go:build hadoop

package compat

import (
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/floats"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestYARNTasksPrintFloatsAsTheJobsJDKDoes(t *testing.T) {
	const input = "5049754112\n2e23\n3926939904\n140165010038807088\n-71770182\n0.5\n"
	c := yarnShared(t)
	probe := hadoop.Probe{Class: "DigitsJobProbe", Extras: []string{"floats"}}
	hadoops := hadoop.Live[jobFiles](t, probe, []map[string]string{{"Input": input}})[0]

	dir := c.dir(t, jobFiles{"in/numbers": input})
	must(t, c.run(t, c.newJob(t, floats.DigitsJob, dir, jobConf{"howdah.floats.jdk": "17"})))
	if diff := gocmp.Diff(hadoops, yarnOutput(t, dir)); diff != "" {
		t.Errorf("-Hadoop +Howdah:\n%s", diff)
	}
}
