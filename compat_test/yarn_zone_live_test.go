//go:build hadoop

package compat

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/mapreduce"
)

// yarnZoneJob writes the default zones of its map and of its reducer.
var yarnZoneJob = mapreduce.Define("zones", func(job *mapreduce.Spec[text, text]) error {
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, _ writable.Long, _ text) error {
		return ctx.Write(text(date.DefaultTimeZone().ID()), nil)
	}))
	job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, ofMap *text, _ mapreduce.Values[text]) error {
		return ctx.Write(*ofMap, text(date.DefaultTimeZone().ID()))
	}))
	return nil
})

func TestYARNTimeZones(t *testing.T) {
	if !*yarnAll {
		t.Skip("needs -yarn.all")
	}
	c := yarnShared(t)
	dir := c.dir(t, jobFiles{"in/0": "one\n"})
	must(t, c.run(t, c.newJob(t, yarnZoneJob, dir, jobConf{
		"mapreduce.map.java.opts":    "-Xmx200m -Duser.timezone=Asia/Tokyo",
		"mapreduce.reduce.java.opts": "-Duser.timezone=America/Sao_Paulo -Xmx200m",
	})))
	if got := strings.TrimSpace(string(yarnOutput(t, dir)["part-r-00000"])); got != "Asia/Tokyo\tAmerica/Sao_Paulo" {
		t.Errorf("got %q", got)
	}
}
