package driver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// The settings of MultipleInputs: lists of PATH;CLASS.
const (
	inputFormatsKey = "mapreduce.input.multipleinputs.dir.formats"
	inputMappersKey = "mapreduce.input.multipleinputs.dir.mappers"
)

// AddMultipleInput gives a path a format of its own and, unless mapper is nil, a mapper of its own.
//
// Java: MultipleInputs.addInputPath.
func (j *Job) AddMultipleInput(path filesystem.Path, format, mapper *lang.Class) {
	newAPI.addInput(j.defining(), path, format, mapper)
}

// AddMultipleInput is like [Job.AddMultipleInput].
func (j *JobConf) AddMultipleInput(path filesystem.Path, format, mapper *lang.Class) {
	oldAPI.addInput(j.Configuration, path, format, mapper)
}

func (a *api) addInput(c *conf.Configuration, path filesystem.Path, format, mapper *lang.Class) {
	appendTo(c, inputFormatsKey, path.String()+";"+format.Name())
	c.Set(a.inputFormatKey, a.delegatingInput)
	if mapper != nil {
		appendTo(c, inputMappersKey, path.String()+";"+mapper.Name())
		c.Set(a.mapperKey, a.delegatingMapper)
	}
}

// appendTo adds an item to a list with commas.
func appendTo(c *conf.Configuration, key, item string) {
	if list, isSet := c.GetRaw(key); isSet {
		item = list + "," + item
	}
	c.Set(key, item)
}

// A namedInput is the paths of MultipleInputs that have the same classes.
type namedInput struct {
	format, mapper string
	paths          []string
}

// namedInputs returns nil unless the job has MultipleInputs. Of a path that was added twice, the last classes count.
func namedInputs(c *conf.Configuration, a *api) (inputs []namedInput, err error) {
	if className(c, a.inputFormatKey) != a.delegatingInput {
		return nil, nil
	}
	paths, formats, formatsErr := classesByPath(c, inputFormatsKey)
	_, mappers, mappersErr := classesByPath(c, inputMappersKey)
	jobMapper := named(c, a.mapperKey, a.identityMapper)
	for _, path := range paths {
		in := namedInput{format: formats[path], mapper: jobMapper}
		if jobMapper == a.delegatingMapper && mappers[path] != "" {
			in.mapper = mappers[path]
		}
		i := slices.IndexFunc(inputs, func(other namedInput) bool { return other.format == in.format && other.mapper == in.mapper })
		if i < 0 {
			i, inputs = len(inputs), append(inputs, in)
		}
		inputs[i].paths = append(inputs[i].paths, path)
	}
	return inputs, errors.Join(formatsErr, mappersErr)
}

func classesByPath(c *conf.Configuration, key string) (paths []string, classes map[string]string, err error) {
	items, err := c.GetStrings(key, nil)
	classes = map[string]string{}
	for _, item := range items {
		path, class, ok := strings.Cut(item, ";")
		if !ok {
			return nil, nil, lang.ArrayIndexOutOfBoundsException.New(fmt.Sprintf("a path in %s has a comma, at %q", key, item))
		}
		if classes[path] == "" {
			paths = append(paths, path)
		}
		classes[path] = class
	}
	return paths, classes, err
}

// setNamedPaths gives the engine the paths of MultipleInputs. As in Hadoop, the job then has no others.
func setNamedPaths(c *conf.Configuration, a *api) error {
	inputs, err := namedInputs(c, a)
	if err != nil {
		return err
	}
	for i, in := range inputs {
		c.Unset(settings.InputDirKey)
		for _, path := range in.paths {
			if err := input.AddPaths(c, path); err != nil {
				return err
			}
		}
		list, _ := c.GetRaw(settings.InputDirKey)
		c.Set(task.NamedInputPrefix+strconv.Itoa(i), list)
		c.Unset(settings.InputDirKey)
	}
	return nil
}

func (l *loader) loadInputs() error {
	p := l.program
	inputs, err := namedInputs(l.conf, l.api)
	if err != nil {
		return err
	}
	if inputs == nil {
		format := named(l.conf, l.api.inputFormatKey, l.api.textInput)
		p.Source, err = l.source(format, named(l.conf, l.api.mapperKey, l.api.identityMapper))
		p.InputFormat = p.Source.Format
		return err
	}
	for i, in := range inputs {
		source, err := l.source(in.format, in.mapper)
		if err != nil {
			return err
		}
		source.Name, source.Map = strconv.Itoa(i), tagging(source.Map)
		p.NamedSources = append(p.NamedSources, source)
	}
	p.InputFormat = task.NamedInputs(p.NamedSources)
	return nil
}

// hiddenSplit stands for Hadoop's TaggedInputSplit.
type hiddenSplit struct{ input.Split }

// tagging hides from a mapper of MultipleInputs which file it reads, as Hadoop does.
func tagging(run func(*task.Attempt, *task.Input, task.Sink) error) func(*task.Attempt, *task.Input, task.Sink) error {
	return func(a *task.Attempt, in *task.Input, sink task.Sink) error {
		a.Split = hiddenSplit{a.Split}
		for _, name := range []string{"file", "start", "length"} {
			a.Conf.Unset("mapreduce.map.input." + name)
		}
		return run(a, in, sink)
	}
}

func (l *loader) source(formatName, mapperName string) (task.Source, error) {
	format := formatNamed(formatName, input.Registered())
	if format == nil {
		return task.Source{}, unsupported("the input format is %s, but this program has no such format", formatName)
	}
	mapper, err := l.findMapper(mapperName)
	return task.Source{
		Format:    anyInput{format},
		NewRecord: func() task.Record { return newSlots(MapOutputClasses(l.conf).Key.Name()) },
		Map: func(a *task.Attempt, in *task.Input, sink task.Sink) error {
			return mapAll(newStep(a, a.Conf, l.mapTarget(sink)), mapper, recordsOf(in))
		},
	}, err
}

// RegisterPathFilter makes class a filter for [input.SetPathFilter], or for the setting
// mapreduce.input.pathFilter.class.
func RegisterPathFilter[F interface{ Accept(filesystem.Path) bool }](class *lang.Class, construct func() F) {
	input.DefinePathFilter(class.Name(), func(ctx context.Context, c *conf.Configuration) (filesystem.PathFilter, error) {
		filter := construct()
		return func(path filesystem.Path) (bool, error) { return filter.Accept(path), nil }, Configure(ctx, filter, c)
	})
}
