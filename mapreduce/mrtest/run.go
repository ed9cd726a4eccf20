package mrtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/filecache"
	"github.com/howdah-mr/howdah/mapreduce/mrtest/internal/memfs"
)

// Run runs a whole job on the inputs among its options, as MRUnit's MapReduceDriver does.
//
// The job's output formats check its types and settings, but write nothing: the
// records go to the Result. Those that only wrap another, such as output.Multiple, do their work.
//
// In a map-side join, a table whose path is the [Input.FileName] of some inputs has those for its parts.
func Run(t testing.TB, job *mapreduce.Definition, options ...Option) *Result {
	t.Helper()
	return newResult(t, newSetup(options...).run(job, nil))
}

// outcome is what a run leaves.
type outcome struct {
	files     []*outputFile // by name
	added     []string      // the names of the job's named outputs
	sideFiles map[string][]byte
	counters  *counters.Set
	err       error
}

// variation changes the program of each attempt.
type variation func(*task.Program)

var definitions atomic.Int64

func uniqueName() string { return "mrtest-" + strconv.FormatInt(definitions.Add(1), 10) }

// run submits the job as a driver would, but under the name of another definition. That
// one builds the job's program, and then lets vary change it.
func (s *setup) run(definition *mapreduce.Definition, vary variation) outcome {
	fsys := memfs.Mount()
	defer fsys.Unmount()
	job, err := s.newJob(definition, fsys)
	if err != nil {
		return outcome{counters: new(counters.Set), err: err}
	}

	name, captured := uniqueName(), new(capture)
	task.Register(name, func(c *conf.Configuration) (*task.Program, error) {
		c.Set(task.DefinitionKey, definition.Name())
		p, err := task.BuildProgram(c)
		if err != nil {
			return nil, err
		}
		captured.divert(p)
		if vary != nil {
			vary(p)
		}
		return p, s.chooseFormats(p)
	})
	defer task.Unregister(name)
	job.Configuration().Set(task.DefinitionKey, name)

	sideFiles := map[string][]byte{}
	if err = job.WaitForCompletion(context.Background(), false); err == nil {
		err = readTree(fsys, outputDir(fsys), "", sideFiles)
	}
	return outcome{captured.sorted(), captured.added, sideFiles, job.Counters(), s.explain(err, fsys)}
}

func (s *setup) newJob(definition *mapreduce.Definition, fsys *memfs.FS) (*mapreduce.Job, error) {
	c := s.conf.Clone()
	for i, file := range s.cache {
		path := fsys.Root.Join("cache").Join(strconv.Itoa(i + 1))
		uri := url.URL{Scheme: path.Scheme(), Host: path.Authority(), Path: path.Path(), Fragment: file.name}
		if err := errors.Join(fsys.WriteFile(context.Background(), path, file.data), filecache.AddFile(c, uri.String())); err != nil {
			return nil, err
		}
	}
	job, err := definition.NewJob(c)
	if err != nil {
		return nil, err
	}
	for i, file := range s.inputs {
		if file.err != nil {
			return nil, fmt.Errorf("input %d: %w", i+1, file.err)
		}
		dir := inputDir(fsys, i)
		if err := fsys.WriteFile(context.Background(), dir.Join(file.name), file.data); err != nil {
			return nil, err
		}
		if file.source == "" {
			job.AddInputPaths(dir.String())
		} else {
			job.AddNamedInputPaths(file.source, dir.String())
		}
	}
	for _, prepare := range s.drivers {
		if err := prepare(job); err != nil {
			return nil, err
		}
	}

	job.SetOutputPath(outputDir(fsys).String())
	c = job.Configuration()
	s.placeTables(c, fsys)
	c.Set(settings.FrameworkKey, "local")
	c.SetIfUnset("howdah.local.memory.mb", "64")
	for _, kind := range []string{"map", "reduce"} {
		c.SetInt("mapreduce."+kind+".maxattempts", 1)
		c.SetInt("mapreduce.local."+kind+".tasks.maximum", 1)
	}
	return job, nil
}

func outputDir(fsys *memfs.FS) filesystem.Path { return fsys.Root.Join("output") }

// inputDir returns a directory for one input alone. So the input's file name need not be
// unique, and need not be a valid glob.
func inputDir(fsys *memfs.FS, index int) filesystem.Path {
	return fsys.Root.Join(inputDirName(index))
}

func inputDirName(index int) string { return "input" + strconv.Itoa(index+1) }

// chooseFormats replaces the input format of each source whose input is [Records] with
// one that reads those records.
func (s *setup) chooseFormats(p *task.Program) error {
	err := s.chooseFormat(&p.Source)
	for i := range p.NamedSources {
		err = errors.Join(err, s.chooseFormat(&p.NamedSources[i]))
	}
	if p.InputFormat = p.Source.Format; p.NamedSources != nil {
		p.InputFormat = task.NamedInputs(p.NamedSources)
	}
	return err
}

func (s *setup) chooseFormat(source *task.Source) error {
	hasLines, hasRecords := false, false
	for i, file := range s.inputs {
		if file.source != source.Name || file.isTable {
			continue
		}
		if hasLines = hasLines || !file.typed; file.typed {
			hasRecords, source.Format = true, recordsFormat{inputs: s.inputs}
			if err := file.fits(source.NewRecord()); err != nil {
				return fmt.Errorf("input %d: %w", i+1, err)
			}
		}
	}
	if hasLines && hasRecords {
		return errors.New("one mapper cannot be given both Lines and Records")
	}
	return nil
}

// explain adds the line or record that a map failed at.
func (s *setup) explain(err error, fsys *memfs.FS) error {
	if failure, ok := errors.AsType[*mapreduce.TaskError](err); ok {
		for i, file := range s.inputs {
			if failure.Path == inputDir(fsys, i).Join(file.name) {
				return inputError{err, fmt.Sprintf("input %d, %s", i+1, file.describe(failure.Offset))}
			}
		}
	}
	return err
}

// inputError is a failure with the line or record that led to it.
type inputError struct {
	err   error
	place string
}

func (e inputError) Error() string {
	return fmt.Sprintf("%v\nthe mapper was reading %s", e.err, e.place)
}
func (e inputError) Unwrap() error { return e.err }
