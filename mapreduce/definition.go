package mapreduce

import (
	"fmt"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// definitionKey holds the name by which a task finds its job's code.
const definitionKey = "howdah.job.definition"

// Definition is the code of a job, under a name.
type Definition struct {
	name  string
	build func(*conf.Configuration) (*task.Program, error)
}

var registry = struct {
	sync.Mutex
	byName map[string][]*Definition
}{byName: map[string][]*Definition{}}

// Define registers a job under a name that no other in the program has. It is
// what a jar is to Java: the way for a task to find the job's classes.
//
// define is called by [Definition.NewJob], when the job starts, and by each task
// attempt, so it must be cheap, safe to call concurrently, and depend on nothing
// but the Spec's configuration.
func Define[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](name string, define func(job *Spec[K, V]) error) *Definition {
	d := &Definition{name: name, build: func(c *conf.Configuration) (*task.Program, error) {
		spec := newSpec[K, V, PK, PV](c)
		if err := define(spec); err != nil {
			return nil, err
		}
		return spec.program(newRecord[K, V, PK, PV])
	}}
	registry.Lock()
	defer registry.Unlock()
	registry.byName[name] = append(registry.byName[name], d)
	return d
}

// Name returns the name that was given to [Define].
func (d *Definition) Name() string { return d.name }

// NewJob is Job.getInstance. The job has a copy of c, with the settings of the
// definition on top.
func (d *Definition) NewJob(c *conf.Configuration) (*Job, error) {
	c = c.Clone()
	c.Set(definitionKey, d.name)
	c.SetIfUnset("mapreduce.job.name", d.name)
	if _, err := buildProgram(c); err != nil {
		return nil, err
	}
	return &Job{conf: c}, nil
}

// loadProgram is a [task.Loader]. It builds on a copy of c, or the definition's
// settings would undo those that the driver made after NewJob.
func loadProgram(c *conf.Configuration) (*task.Program, error) { return buildProgram(c.Clone()) }

func buildProgram(c *conf.Configuration) (program *task.Program, err error) {
	name, _ := c.GetRaw(definitionKey)
	registry.Lock()
	found := registry.byName[name]
	registry.Unlock()
	if len(found) != 1 {
		return nil, fmt.Errorf("this program defines %d jobs named %q, and must define one", len(found), name)
	}
	err = task.Protect(func() (err error) {
		program, err = found[0].build(c)
		return err
	})
	return program, annotate("define job "+name, err)
}
