//go:build hadoop

package compat

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/join"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

type mapSidePair = join.Pair[writable.Text, writable.Text]

var (
	mapSideLonely = mapred.NewMultiNamedOutput[writable.Text, writable.Null]("lonely", output.Text{})

	mapSideOrder = join.DefineComparator("Backwards", mapreduce.ComparatorFunc(func(a, b writable.Text) int { return b.CompareTo(a) }))

	mapSideFilter = input.DefinePathFilter("NoBackups", func(context.Context, *conf.Configuration) (filesystem.PathFilter, error) {
		return func(path filesystem.Path) (bool, error) { return !strings.HasSuffix(path.Name(), ".bak"), nil }, nil
	})

	mapSideJoin = mapred.Define("map-side join", func(job *mapred.JobConf[writable.Text, mapSidePair]) error {
		job.SetInputFormat(join.Input{})
		join.SetKeyComparator(job.Configuration(), mapSideOrder)
		input.SetPathFilter(job.Configuration(), mapSideFilter)
		job.SetMapperClass(mapred.MapperFunc(mapSideMap))
		job.SetNumReduceTasks(0)
		job.AddNamedOutput(mapSideLonely)
		job.SetOutputFormat(output.Multiple[writable.Text, mapSidePair]{
			Format: output.Text{},
			GenerateFileNameForKeyValue: func(_ writable.Text, pair mapSidePair, name string) (string, error) {
				return pair.First.String() + "/" + name, nil
			},
		})
		return nil
	})
)

func mapSideMap(key writable.Text, pair mapSidePair, out mapred.OutputCollector[writable.Text, mapSidePair], reporter mapred.Reporter) error {
	if !pair.HasFirst {
		return mapSideLonely.Collector(pair.Second.String(), reporter).Collect(key, writable.Null{})
	}
	return out.Collect(key, pair)
}

// Package formats compares these classes with Hadoop's. On YARN they must give what they do locally.
func TestYARNMapSideJoin(t *testing.T) {
	c := yarnShared(t)
	files := jobFiles{
		"users/0": "c\tOslo\na\tRome\n", "users/1": "b\tOslo\n", "users/1.bak": "unsorted\n",
		"orders/0": "c\ttea\nc\tjam\n", "orders/1": "d\tink\nb\tpen\n",
	}
	run := func(settings jobConf) (jobFiles, error) {
		dir := c.dir(t, files)
		job := c.newJob(t, mapSideJoin, dir, settings)
		join.SetExpr(job.Configuration(), join.Compose(join.OpOuter, input.KeyValueText{}, dir.Join("users").String(), dir.Join("orders").String()))
		err := job.WaitForCompletion(t.Context(), false)
		return yarnOutput(t, dir), err
	}
	local, localErr := run(jobConf{"mapreduce.framework.name": "local"})
	remote, remoteErr := run(nil)
	must(t, errors.Join(localErr, remoteErr))
	if !maps.Equal(local, remote) || !strings.Contains(fmt.Sprint(remote), "c\t[Oslo,jam]") || remote["lonely_ink-m-00001"] != "d\n" {
		t.Errorf("got %q on YARN, and %q locally", remote, local)
	}
}
