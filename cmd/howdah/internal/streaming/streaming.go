// Package streaming is the command "howdah streaming", which takes the command line of Hadoop's
// streaming jar. It turns that into settings. The packages below it do the rest:
//
//	job         builds a job from those settings, in the client and in each task
//	script      runs one program as a mapper, a combiner or a reducer
//	workdir     gives a program its working directory, and keeps tasks apart
//	wire        has the forms of records on a program's standard input and output
//	process     sees that no process outlives the job
//	aggregate   and fieldsel are classes of Hadoop's library that only such jobs name
//
// Java: org.apache.hadoop.streaming.StreamJob.
package streaming

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/job"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/process"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/script"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/workdir"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Args is the usage.
const Args = `-input PATH... -output DIR [options]

Runs a job whose mapper and reducer are programs, as Hadoop's streaming jar does.
A COMMAND is cut at spaces and quotes, and is not given to a shell.

Options:
  -input PATH...        files, directories or globs
  -output DIR           a directory that does not exist
  -mapper COMMAND       or a class of Hadoop's library; by default, the identity
  -combiner COMMAND     or a class
  -reducer COMMAND      or a class, or aggregate, or NONE; by default, the identity
  -numReduceTasks N     0 writes the mappers' output unsorted
  -file PATH...         put local files in each task's working directory
  -cmdenv NAME=VALUE    set an environment variable for the commands
  -partitioner CLASS    such as org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner
  -inputformat CLASS    such as SequenceFileAsTextInputFormat
  -inputreader SPEC     such as "StreamXmlRecordReader,begin=<page>,end=</page>"
  -outputformat CLASS   such as org.apache.hadoop.mapred.SequenceFileOutputFormat
  -lazyOutput           write no empty part files
  -io PROTOCOL          text, keyonlytext or rawbytes
  -verbose              list the job's settings`

// ErrHelp is what Run returns for -help and -info.
var ErrHelp = errors.New("help is wanted")

// Run runs the job of a command line, whose generic options are in c already.
func Run(ctx context.Context, c *conf.Configuration, args []string, stdout io.Writer) error {
	if len(args) == 0 {
		return tool.ErrUsage
	}
	o, err := parseOptions(args)
	if err != nil {
		return err
	}
	if o.has("help") || o.has("info") {
		return ErrHelp
	}
	if err := o.configure(c); err != nil {
		return err
	}
	workdir.Plan(ctx, c, script.Commands(c), o["cmdenv"])
	j, err := job.New(c)
	if err != nil {
		return err
	}
	for _, paths := range o["input"] {
		j.AddInputPaths(paths)
	}
	j.SetOutputPath(o.value("output", ""))
	if o.has("verbose") {
		secrets := settings.Secrets(j.Configuration())
		for key, value := range j.Configuration().All() {
			if _, isSecret := secrets[key]; isSecret {
				value = "<hidden>"
			}
			if _, err := fmt.Fprintf(stdout, "STREAM: %s=%s\n", key, settings.HideSecrets(value)); err != nil {
				return err
			}
		}
	}
	defer process.Sweep()
	err = j.WaitForCompletion(ctx, true)
	if err != nil && j.JobID() == "" && ctx.Err() == nil {
		return launchError{err}
	}
	return err
}

// launchError is that of a job which was not accepted.
type launchError struct{ error }

func (e launchError) Unwrap() error { return e.error }

// FailureCode returns the code with which the jar exits after such an error of [Run].
func FailureCode(err error) int {
	const missingFile, notLaunched = 2, 5
	switch {
	case !errors.As(err, new(launchError)):
		return tool.ExitFailure
	case errors.Is(err, fs.ErrNotExist) && !errors.As(err, new(*input.InvalidInputError)):
		return missingFile
	}
	return notLaunched
}
