package compat

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// libraryJob is the twin of Library.java.
var libraryJob = mapreduce.Define("library", func(job *mapreduce.Spec[text, text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	upper, twice := mapreduce.MapperOf(func() upperMapper { return upperMapper{} }), mapreduce.MapperOf(func() twiceMapper { return twiceMapper{} })
	traits, err := job.Configuration().GetTrimmedStrings("traits", nil)
	for _, trait := range traits {
		switch trait {
		case "inputs":
			job.AddNamedInput("pairs", input.KeyValueText{}, nil)
			job.AddNamedInput("lines", input.Text{}, mapreduce.MapperFunc(func(ctx *textContext, offset writable.Long, line text) error {
				return ctx.Write(line, fmt.Appendf(nil, "at %d", offset))
			}))
		case "outputs":
			name, _ := job.Configuration().GetRaw("name")
			job.AddNamedOutput(sizesOutput(cmp.Or(name, "sizes")))
		case "map-scatter":
			job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
				return cmp.Or(scatter(ctx, key, value), ctx.Write(key, value))
			}))
		case "reduce-scatter":
			job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, key *text, values textValues) (err error) {
				for value := range values.All() {
					err = scatter(ctx, *key, value)
				}
				return err
			}))
		case "map-side-file":
			job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
				dir, err := ctx.WorkOutputPath()
				announced, _ := ctx.Configuration().GetRaw("mapreduce.task.output.dir")
				return cmp.Or(err, writeSideFile(ctx, dir.String()+"/"+string(key), value), ctx.Write(key, text(path.Base(announced))))
			}))
		case "reduce-join":
			job.SetReducerClass(mapreduce.ReducerOf(newJoiner))
		case "lazy":
			job.SetOutputFormatClass(output.Lazy{Format: output.Text{}})
		case "map-chain":
			job.SetMapperClass(mapreduce.ChainMapper(upper, twice))
		case "reduce-chain":
			job.SetReducerClass(mapreduce.ChainReducer(mapreduce.ReducerOf(newJoiner), mapreduce.ChainMapper(twice, upper)))
		default:
			return fmt.Errorf("no trait %q", trait)
		}
	}
	return err
})

func sizesOutput(name string) *mapreduce.NamedOutput[text, writable.Int] {
	return mapreduce.NewNamedOutput[text, writable.Int](name, output.Text{})
}

func scatter(ctx *textContext, key, value text) error {
	switch size := writable.Int(len(value)); key[0] {
	case 'n':
		return sizesOutput(string(value)).Write(ctx, key, size)
	case 'p':
		return sizesOutput("sizes").WriteAt(ctx, key, size, string(value))
	default:
		return ctx.WriteAt(key, value, string(value))
	}
}

func writeSideFile(ctx mapreduce.TaskContext, name string, content []byte) error {
	p, err := filesystem.ParsePath(name)
	if err != nil {
		return err
	}
	file, err := filesystem.Create(ctx, ctx.Configuration(), p)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return cmp.Or(err, file.Close())
}

type upperMapper struct{}

func (upperMapper) Map(ctx *textContext, key, value text) error {
	copy(key, bytes.ToUpper(key))
	return ctx.Write(key, value)
}

func (upperMapper) Cleanup(ctx *textContext) error { return ctx.Write(text("upper"), text("cleanup")) }

type twiceMapper struct{}

func (twiceMapper) Setup(ctx *textContext) error { return ctx.Write(text("twice"), text("setup")) }

func (twiceMapper) Map(ctx *textContext, key, value text) error {
	return cmp.Or(ctx.Write(key, value), ctx.Write(key, value))
}

func libraryRun(name, traits string, lines ...string) jobRun {
	run := traitsRun(name, traits, lines...)
	run.Job = "library"
	return run
}

func TestMultipleOutputs(t *testing.T) {
	const counted = "mapreduce.multipleoutputs.counters"
	lines := []string{"n1 sizes", "n2 sizes", "p1 dir/sub/x", "p2 y/", "p3 dir/sub/x", "u1 plain", "u2 dir/é b", "u3 dir/./z"}
	runs := []jobRun{
		libraryRun("counted", "outputs,reduce-scatter", lines...).with(counted, "true"),
		libraryRun("separator", "outputs,reduce-scatter", lines...).with("mapreduce.output.textoutputformat.separator", ","),
		libraryRun("never written", "outputs", "k v"),
		libraryRun("undefined", "outputs,reduce-scatter", "n other"),
		libraryRun("the base is part", "outputs,reduce-scatter", "u part"),
		libraryRun("added twice", "outputs,outputs", "k v"),
		libraryRun("lazy and empty", "lazy").withReducers(0),
	}
	for _, name := range []string{"a_b", "é", "part"} {
		runs = append(runs, libraryRun("bad name", "outputs", "k v").with("name", name))
	}
	for n := range 3 {
		runs = append(runs,
			libraryRun("from the mapper", "outputs,map-scatter", lines...).withReducers(n),
			libraryRun("from the reducer", "outputs,reduce-scatter", lines...).withReducers(n),
			libraryRun("lazily", "outputs,reduce-scatter,lazy", lines...).withReducers(n),
			libraryRun("lazy parts", "lazy", "a 1", "c 2").withReducers(n),
		)
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "library_outputs", runs))
}

func TestSideFiles(t *testing.T) {
	var runs []jobRun
	for n := range 2 {
		lines := []string{"a 1", "dir/b 2"}
		runs = append(runs, libraryRun("new API", "map-side-file", lines...).withReducers(n), oldTraitsRun("old API", "map-side-file", lines...).withReducers(n))
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "library_side_files", runs))
}

func TestMultipleInputsAndChains(t *testing.T) {
	inputs := jobRun{
		Name: "inputs", Job: "library", Named: []string{"pairs", "lines"}, Conf: jobConf{"traits": "inputs,reduce-join"},
		Files: jobFiles{"in/pairs1": "a\t1\nb\t2\n", "in/pairs2": "a\t3\n", "in/lines": "b\nc\na\n"},
	}
	missing := inputs
	missing.Files = jobFiles{"in/pairs1": "a\t1\n"}
	runs := []jobRun{missing}
	for n := range 3 {
		runs = append(runs,
			inputs.withReducers(n),
			libraryRun("mappers", "map-chain,reduce-join", "b 1", "a 2", "b 3").withReducers(n),
			libraryRun("after the reducer", "reduce-chain", "b 1", "a 2", "b 3").withReducers(n),
		)
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "library_inputs", runs))
}
