// Package job is the code of a streaming job: it reads from the settings which scripts and
// classes the job has, and joins them to the engine.
//
// A job's types are known only from its command line, and its mapper's may differ from file
// to file. So this package builds a [task.Program], whose records have no static types. What
// needs such types, as the sorting of keys does, it takes from typed definitions.
package job

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/script"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
)

const name = "streaming"

func init() { task.Register(name, build) }

// New returns the job that c describes.
func New(c *conf.Configuration) (*mapreduce.Job, error) {
	c.SetIfUnset("mapreduce.job.name", name)
	settings.SetOldAPI(c, true)
	if err := nameBinaryClasses(c); err != nil {
		return nil, err
	}
	if _, err := build(c); err != nil {
		return nil, err
	}
	// Only a Definition makes a Job, and any will do.
	job, err := shuffles[textClass].NewJob(c)
	if err == nil {
		job.Configuration().Set(task.DefinitionKey, name)
	}
	return job, err
}

// shuffles has a job for each class of key that can be sorted. No partitioner or comparator
// of the library looks at values, so those may then be of any class.
var shuffles = map[string]*mapreduce.Definition{}

func init() {
	defineShuffle[writable.Text]()
	defineShuffle[writable.Bytes]()
	defineShuffle[writable.Int]()
	defineShuffle[writable.Long]()
	defineShuffle[writable.Float]()
	defineShuffle[writable.Double]()
	defineShuffle[writable.Null]()
}

func defineShuffle[K any, PK writable.Pointer[K]]() {
	class := PK(new(K)).JavaClass()
	shuffles[class] = mapred.Define[K, writable.Text, PK](name+" by "+class, func(*mapred.JobConf[K, writable.Text]) error { return nil })
}

// programOf returns the code of a typed definition.
func programOf(c *conf.Configuration, definition *mapreduce.Definition) (*task.Program, error) {
	c = c.Clone()
	c.Set(task.DefinitionKey, definition.Name())
	program, err := task.BuildProgram(c)
	if cause := errors.Unwrap(err); cause != nil {
		return nil, cause // The definition's name would mean nothing to a user.
	}
	return program, err
}

func build(c *conf.Configuration) (*task.Program, error) {
	r := &settings.Reader{Conf: c}
	isMapOnly := r.Int(settings.ReducesKey, 1, 0, settings.NoMax) == 0
	declared := readClasses(r)
	keyClass := declared.shuffled.key
	if isMapOnly {
		keyClass = textClass
	}
	if shuffles[keyClass] == nil {
		choices := strings.Join(slices.Sorted(maps.Keys(shuffles)), "\n\t")
		r.Fail(fmt.Errorf("keys of the class %s cannot be shuffled: choose one of\n\t%s", keyClass, choices))
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	p, err := programOf(c, shuffles[keyClass])
	if err != nil {
		return nil, err
	}

	m, err := construct(c, script.Mapper, mappers)
	r.Fail(err)
	p.Source = m.source(p.InputFormat)
	if isMapOnly {
		out := declared.finalOutput(r, m.newOutput)
		p.NewIntermediate, p.Source.Map = out.newRecord, checked(p.Source.Map, out)
		return p, r.Err()
	}

	shuffled := declared.shuffleOutput(r)
	p.NewIntermediate, p.Source.Map = shuffled.newRecord, checked(p.Source.Map, shuffled)
	if _, isSet := c.GetRaw(classKey(script.Combiner)); isSet {
		combiner, err := construct(c, script.Combiner, reducers)
		r.Fail(err)
		p.Combine = checked(combiner.run, shuffled)
	}
	reducer, err := construct(c, script.Reducer, reducers)
	r.Fail(err)
	out := declared.finalOutput(r, reducer.newOutput)
	p.NewOutput, p.Reduce = out.newRecord, checked(reducer.run, out)
	return p, r.Err()
}
