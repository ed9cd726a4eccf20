package job

import (
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/aggregate"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/fieldsel"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/script"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapred"
)

// reducer is also a combiner.
type reducer struct {
	run func(*task.Attempt, *task.Groups, task.Sink) error
	// newOutput is nil if the types of its input decide those of its output.
	newOutput func() task.Record
}

var reducers = map[string]constructor[reducer]{
	scriptClass:                                newScriptReducer,
	noClass:                                    always(reducer{run: copyGroups}),
	libraryPackage + "IdentityReducer":         always(reducer{run: copyGroups}),
	libraryPackage + "LongSumReducer":          newLongSumReducer,
	libraryPackage + "FieldSelectionMapReduce": newFieldReducer,
	AggregateReducer:                           textReducer("ValueAggregatorReducer", aggregate.Reducer()),
	AggregateCombiner:                          textReducer("ValueAggregatorCombiner", aggregate.Combiner()),
}

func newScriptReducer(c *conf.Configuration, role script.Role) (reducer, error) {
	spec, err := script.ReadSpec(c, role)
	return reducer{newOutput: spec.NewOutput, run: func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
		if !groups.NextKey() {
			// Hadoop runs a reducer that has no input, and minds its exit code, but drops its output.
			return script.Run(a, spec, nil, func(*script.Script) error { return nil })
		}
		return script.Run(a, spec, sink, func(s *script.Script) error { return copyFromCurrent(groups, s) })
	}}, err
}

func copyGroups(_ *task.Attempt, groups *task.Groups, sink task.Sink) error {
	if !groups.NextKey() {
		return nil
	}
	return copyFromCurrent(groups, sink)
}

// copyFromCurrent writes the records of the current group, and of all after it.
func copyFromCurrent(groups *task.Groups, sink task.Sink) error {
	for more := true; more; more = groups.NextKey() {
		for groups.NextValue() {
			if err := sink.Write(groups.Key, groups.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// requireInput stands in for the cast that would fail in Java. An empty class in want allows any.
func requireInput(c *conf.Configuration, class string, want classPair) error {
	r := &settings.Reader{Conf: c}
	got := readClasses(r).shuffled
	if want.key != "" && got.key != want.key {
		r.Fail(fmt.Errorf("%s takes keys of %s, but the mapper's are declared as %s (%s)", class, want.key, got.key, MapKeyClassKey))
	}
	if got.value != want.value {
		r.Fail(fmt.Errorf("%s takes values of %s, but the mapper's are declared as %s (%s)", class, want.value, got.value, MapValueClassKey))
	}
	return r.Err()
}

// textReducer erases the types of a reducer of Texts.
func textReducer(class string, typed aggregate.Class) constructor[reducer] {
	definition := mapred.Define(name+" with "+class, func(job *mapred.JobConf[writable.Text, writable.Text]) error {
		job.SetReducerClass(typed)
		return nil
	})
	return func(c *conf.Configuration, _ script.Role) (reducer, error) {
		p, err := programOf(c, definition)
		if err != nil {
			return reducer{}, err
		}
		return reducer{p.Reduce, p.NewOutput}, requireInput(c, class, classPair{textClass, textClass})
	}
}

func newLongSumReducer(c *conf.Configuration, _ script.Role) (reducer, error) {
	return reducer{run: sumLongs}, requireInput(c, "LongSumReducer", classPair{value: longClass})
}

func sumLongs(_ *task.Attempt, groups *task.Groups, sink task.Sink) (err error) {
	value, sum := groups.Value.(*writable.Long), new(writable.Long)
	for err == nil && groups.NextKey() {
		for *sum = 0; groups.NextValue(); {
			*sum += *value
		}
		err = sink.Write(groups.Key, sum)
	}
	return err
}

func newFieldReducer(c *conf.Configuration, _ script.Role) (reducer, error) {
	selector, err := fieldsel.Read(c, fieldsel.ReduceKey)
	if err != nil {
		return reducer{}, err
	}
	return reducer{run: func(a *task.Attempt, groups *task.Groups, sink task.Sink) error {
		return copyGroups(a, groups, fieldSink{selector, sink})
	}}, requireInput(c, "FieldSelectionMapReduce", classPair{textClass, textClass})
}

// fieldSink passes on the chosen fields of each record.
type fieldSink struct {
	selector *fieldsel.Selector
	sink     task.Sink
}

func (s fieldSink) Write(key, value writable.Writable) error {
	record := java.ToString(*key.(*writable.Text)) + s.selector.Separator + java.ToString(*value.(*writable.Text))
	newKey, newValue := s.selector.Select(record)
	return s.sink.Write(textOrNull(newKey), textOrNull(newValue))
}

func textOrNull(text writable.Text) writable.Writable {
	if text == nil {
		return &writable.Null{}
	}
	return &text
}
