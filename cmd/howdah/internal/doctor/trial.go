package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// trialJob has one task of each kind, so that it tries the shuffle too. A JVM that
// ran in their place could not give its output.
var trialJob = mapreduce.Define("howdah doctor", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.Configuration().SetBoolean("mapreduce.output.fileoutputformat.compress", false)
	job.Configuration().Set("mapreduce.output.textoutputformat.separator", "\t")
	job.Configuration().Set("mapreduce.output.basename", "part")
	job.SetInputFormatClass(input.Text{})
	job.SetMapperClass(stock.TokenCounterMapper[writable.Long]())
	job.SetReducerClass(stock.IntSumReducer[writable.Text]())
	job.SetOutputFormatClass(output.Text{})
	job.SetNumReduceTasks(1)
	return nil
})

const trialInput, trialOutput = "go go hadoop\n", "go\t2\nhadoop\t1\n"

func scratchName() string { return fmt.Sprint("howdah-doctor-", rand.Int64()) }

// checkHDFS writes the trial's input where jobs are staged, as a user needs no other directory.
func (e *examination) checkHDFS(ctx context.Context) (_ string, err error) {
	e.fsys, e.scratch, err = e.cluster.MakeScratch(ctx, e.conf, e.settings, scratchName())
	if err != nil {
		return "", err
	}
	in := e.scratch.Join("in")
	file, err := e.fsys.Create(ctx, in)
	if err != nil {
		return "", err
	}
	_, err = io.WriteString(file, trialInput)
	if closeErr := file.Close(); err != nil || closeErr != nil {
		return "", fmt.Errorf("the NameNode answers, but this machine must also reach the DataNodes (see dfs.client.use.datanode.hostname): %w", cmp.Or(err, closeErr))
	}
	return "wrote and read a file in " + e.scratch.Parent().String(), e.wantContent(ctx, in, trialInput)
}

func (e *examination) checkJob(ctx context.Context) (string, error) {
	job, err := trialJob.NewJob(e.conf)
	if err != nil {
		return "", err
	}
	out := e.scratch.Join("out")
	job.AddInputPaths(e.scratch.Join("in").String())
	job.SetOutputPath(out.String())
	start := time.Now()
	if err = job.WaitForCompletion(ctx, false); err == nil {
		err = e.wantContent(ctx, out.Join("part-r-00000"), trialOutput)
	}
	if url := job.TrackingURL(); err != nil && url != "" {
		return "", fmt.Errorf("%w\nits logs are at %s", err, url)
	}
	return fmt.Sprintf("%s ran a map and a reduce in Go, in %.0f s", job.JobID(), time.Since(start).Seconds()), err
}

func (e *examination) wantContent(ctx context.Context, path filesystem.Path, want string) error {
	file, err := e.fsys.Open(ctx, path)
	if err != nil {
		return err
	}
	got, err := io.ReadAll(file)
	if err == nil && string(got) != want {
		err = fmt.Errorf("%s holds %.100q, where it should hold %q", path, got, want)
	}
	return errors.Join(err, file.Close())
}
