package driver

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
)

// definitionName is the one definition of all this package's jobs, which differ only in their settings.
const definitionName = "howdah.driver"

func init() { task.Register(definitionName, load) }

// loader finds the classes that a job's settings name. Each attempt has its own, and so has the driver.
type loader struct {
	conf    *conf.Configuration
	api     *api
	program *task.Program

	// ctx and taskConf are for the comparators. They are the attempt's, once there is one.
	ctx      context.Context
	taskConf *conf.Configuration

	// mapTarget and reduceTarget turn the engine's sinks into those that mappers and reducers write to.
	mapTarget, reduceTarget func(task.Sink) target
}

func apiOf(c *conf.Configuration) *api {
	if settings.IsOldAPI(c) {
		return oldAPI
	}
	return newAPI
}

func load(c *conf.Configuration) (*task.Program, error) {
	l := &loader{conf: c, api: apiOf(c), program: &task.Program{HasMapper: true}, ctx: context.Background(), taskConf: c}
	err := errors.Join(l.loadInputs(), l.loadOutput(), l.loadNamedOutputs())
	l.mapTarget, l.reduceTarget = fileTarget, fileTarget
	if NumReduceTasks(c) == 0 {
		l.program.NewIntermediate = l.program.NewOutput
		return l.program, err
	}
	return l.program, errors.Join(err, l.loadShuffle(), l.loadReducers())
}

func (l *loader) loadReducers() error {
	name := named(l.conf, l.api.reducerKey, l.api.identityReducer)
	reducer, err := l.findReducer(name)
	if err != nil {
		return err
	}
	l.program.Reduce = func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
		return reduceAll(newStep(a, a.Conf, l.reduceTarget(sink)), reducer, groups)
	}
	if name = className(l.conf, l.api.combinerKey); name == "" {
		return l.refuseOtherCombiner()
	}
	combiner, err := l.findReducer(name)
	l.program.Combine = func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
		return reduceAll(newStep(a, a.Conf, l.mapTarget(sink)), combiner, groups)
	}
	return err
}

// refuseOtherCombiner is for a job that has no combiner of its own API. Hadoop would run one of the other.
func (l *loader) refuseOtherCombiner() error {
	if className(l.conf, newAPI.combinerKey)+className(l.conf, oldAPI.combinerKey) != "" {
		return unsupported("the job's mapper and its combiner are of different APIs")
	}
	return nil
}

func (l *loader) findMapper(name string) (workerClass, error) {
	switch {
	case name == l.api.chainMapper:
		return l.loadChain(mapChain)
	case l.api.isOld:
		class, err := find[oldMapperClass]("mapper", name)
		return workerClass(class), err
	}
	class, err := find[mapperClass]("mapper", name)
	return workerClass(class), err
}

func (l *loader) findReducer(name string) (workerClass, error) {
	switch {
	case name == l.api.chainReducer:
		return l.loadChain(reduceChain)
	case l.api.isOld:
		class, err := find[oldReducerClass]("reducer", name)
		return workerClass(class), err
	}
	class, err := find[reducerClass]("reducer", name)
	return workerClass(class), err
}
