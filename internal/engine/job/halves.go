package job

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// On YARN, the mapper or the reducer of a job may stay in Java. That half runs in a JVM,
// which cannot call the Go definition. So each class of the definition that the half
// depends on, such as its partitioner, needs a twin: a Java class that does the same.
// Hadoop's own formats have twins that we can name, and the user must name the others.

// javaHalf works out what Java must be told of a job, and collects the reasons why the
// side that stays in Java would not do as the definition says.
type javaHalf struct {
	settings.Reader
	view   yarn.JavaView
	job    plannedJob
	side   task.Side
	oldAPI bool // of the Java class, which may differ from that of the definition
}

// describeToJava is called for every job on YARN, since its application master is Java.
// side is the half that stays in Java, if any.
func describeToJava(c *conf.Configuration, job plannedJob, side task.Side) (yarn.JavaView, error) {
	h := javaHalf{Reader: settings.Reader{Conf: c}, job: job, side: side}
	h.view.Settings = map[string]string{}

	shuffled := job.program.NewIntermediate()
	h.describeShuffled("mapreduce.map.output.key.class", shuffled.Key)
	h.describeShuffled("mapreduce.map.output.value.class", shuffled.Value)
	if job.Settings.Reduces > 0 && len(job.program.NamedOutputs) > 0 {
		// A master that recovers such a job drops the files that its maps have committed.
		c.SetIfUnset("yarn.app.mapreduce.am.job.recovery.enable", "false")
	}
	if side != task.NoSide {
		h.describeSide()
	}
	return h.view, h.Err()
}

// describeShuffled names the Java class of the keys or the values that maps write.
func (h *javaHalf) describeShuffled(key string, goType writable.Writable) {
	ours, theirs := goType.JavaClass(), h.classIn(key)
	h.view.Settings[key] = ours
	if h.side != task.NoSide && theirs != "" && theirs != ours {
		h.Fail(fmt.Errorf("%s is %q, but the definition's %s is %s", key, theirs, reflect.TypeOf(goType).Elem(), ours))
	}
}

func (h *javaHalf) describeSide() {
	if h.job.Settings.Reduces == 0 {
		h.Fail(fmt.Errorf("the job names a Java %s, but %s is 0, so it has no two sides", h.side.Role(), settings.ReducesKey))
		return
	}
	if h.job.program.OwnCommitter != nil {
		h.Fail(fmt.Errorf("the definition sets its own committer, which the tasks of a Java %s cannot call", h.side.Role()))
	}
	h.oldAPI = h.classIn(h.side.OldClassKey()) != ""
	h.view.Settings[h.side.NewAPIKey()] = strconv.FormatBool(!h.oldAPI)
	h.refuseOtherAPI(h.side.ClassKey(), h.side.OldClassKey())
	if h.job.program.Sets.Sort { // Maps sort by it, and reducers merge by it.
		h.requireTwin("sort comparator", settings.SortComparatorKey)
	}
	if h.side == task.MapSide {
		h.describeMapper()
	} else {
		h.describeReducer()
	}
}

func (h *javaHalf) describeMapper() {
	program := h.job.program
	if program.NamedSources != nil {
		h.Fail(errors.New("a job with named inputs cannot have a Java mapper"))
		return
	}
	h.refuseOtherAPI(settings.PartitionerKey, settings.OldPartitionerKey)
	h.refuseOtherAPI(settings.CombinerKey, settings.OldCombinerKey)
	if program.Sets.Partitioner && h.job.Settings.Reduces > 1 {
		h.requireTwin("partitioner", h.keyOfAPI(settings.PartitionerKey, settings.OldPartitionerKey))
	}

	twin := classes.Twin(input.Registered(), program.InputFormat)
	h.describeFormat("input format", twin, settings.InputFormatKey, settings.OldInputFormatKey)
	// The splits are always cut in Go, and a definition of the new API does not read the old setting.
	goCutsAsJavaReads := program.Sets.InputFormat || h.job.Settings.OldAPI || h.classIn(settings.OldInputFormatKey) == ""
	if h.oldAPI && !goCutsAsJavaReads {
		h.Fail(fmt.Errorf("%s is set, so the definition must set the input format that cuts its splits", settings.OldInputFormatKey))
	}
	h.describeSplits()
}

// describeSplits names the class as which a Java mapper is to read its split.
func (h *javaHalf) describeSplits() {
	class := ""
	for _, split := range h.job.Splits {
		if class != "" && split.JavaClass() != class {
			h.Fail(fmt.Errorf("a Java mapper's splits must be of one class, not both %s and %s", class, split.JavaClass()))
			return
		}
		class = split.JavaClass()
	}
	if h.oldAPI && class == new(input.FileSplit).JavaClass() {
		class = classes.OldPackage + "FileSplit" // It has the same bytes.
	}
	h.view.SplitClass = class
}

func (h *javaHalf) describeReducer() {
	program := h.job.program
	if len(program.NamedOutputs) > 0 {
		h.Fail(errors.New("a job with named outputs cannot have a Java reducer"))
	}
	if program.Sets.Grouping {
		h.requireTwin("grouping comparator", settings.GroupingComparatorKey)
	}
	twin := classes.Twin(output.Registered(), program.OutputFormat)
	h.describeFormat("output format", twin, settings.OutputFormatKey, settings.OldOutputFormatKey)

	// The definition's reducer does not run, so its types only fill in what is not set.
	const keyClassKey, valueClassKey = "mapreduce.job.output.key.class", "mapreduce.job.output.value.class"
	written := program.NewOutput()
	h.view.Settings[keyClassKey] = cmp.Or(h.classIn(keyClassKey), written.Key.JavaClass())
	h.view.Settings[valueClassKey] = cmp.Or(h.classIn(valueClassKey), written.Value.JavaClass())

	// Go maps commit as the default committer does, so the master must use that one
	// in place of any equivalent that the site files name.
	h.Conf.Set(committerFactoryKey, committerFactories[0])
}

// describeFormat tells Java which input or output format to use. twin is the class in
// Hadoop's new library that does what the definition's format does, or "" if none does.
func (h *javaHalf) describeFormat(what, twin, newKey, oldKey string) {
	if h.oldAPI {
		// The new API's setting is not refused, since the definition may have read it.
		twin = classes.OldNamesake(twin)
	} else {
		h.refuseOtherAPI(newKey, oldKey)
	}
	key := h.keyOfAPI(newKey, oldKey)
	switch named := h.classIn(key); {
	case twin == "":
		h.requireTwin(what, key)
	case named == "" || classes.IsLibraryFormat(named):
		// As in a Go task, the definition wins over a setting. Only a class that Go
		// does not know, such as the user's own, is left for Java to load.
		h.view.Settings[key] = twin
	}
}

// classIn returns the class that a setting names, or "".
func (h *javaHalf) classIn(key string) string { return h.Trimmed(key, "") }

// keyOfAPI returns the one of two settings that the Java class's API reads.
func (h *javaHalf) keyOfAPI(newKey, oldKey string) string {
	if h.oldAPI {
		return oldKey
	}
	return newKey
}

// refuseOtherAPI refuses a class in the one of two settings that Java would not read.
func (h *javaHalf) refuseOtherAPI(newKey, oldKey string) {
	read, unread := newKey, oldKey
	if h.oldAPI {
		read, unread = oldKey, newKey
	}
	if class := h.classIn(unread); class != "" {
		h.Fail(fmt.Errorf("%s is %q, but the Java %s is of the other API, which reads %s", unread, class, h.side.Role(), read))
	}
}

// requireTwin refuses the job unless key names a Java class for something of the definition's own.
func (h *javaHalf) requireTwin(what, key string) {
	if class := h.classIn(key); class == "" || class == classes.AvroKeyComparator {
		h.Fail(fmt.Errorf("the definition sets its own %s, which the tasks of a Java %s cannot call: name its Java twin in %s", what, h.side.Role(), key))
	}
}
