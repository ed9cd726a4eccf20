package job

import (
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// This file refuses the settings under which Hadoop would give another result than we
// would. A refusal must be no wider than that, because a cluster's site files are full of
// settings that most jobs never read. So each one first asks whether Hadoop would read the
// setting for this job, and then whether the value makes a difference.
//
// A new refusal also needs a row in compat_test/fates and in docs/settings.md.

// inspection collects the reasons why a job cannot run.
type inspection struct {
	settings.Reader
	job  plannedJob
	java task.Side // the side that stays in Java, if any
}

// refuseSettings reports at once all the settings that would make the job's result wrong.
func refuseSettings(c *conf.Configuration, job plannedJob, java task.Side) error {
	in := inspection{Reader: settings.Reader{Conf: c}, job: job, java: java}
	in.refuseJavaCode()
	in.refusePlugins()
	in.refuseSkipping()
	in.refuseSerializations()
	in.refuseCodecSettings()
	in.Fail(classes.CheckShuffleNames(c, java))
	return in.Err()
}

// isOldAPI tells whether a side of the job behaves as org.apache.hadoop.mapred does.
func (in *inspection) isOldAPI(side task.Side) bool {
	if side == in.java {
		return in.Trimmed(side.OldClassKey(), "") != ""
	}
	return settings.IsOldAPI(in.Conf)
}

// refuseJavaCode refuses a job's own Java classes where no JVM would run them.
func (in *inspection) refuseJavaCode() {
	if in.java != task.MapSide {
		in.refuseClassesOf(task.MapSide, settings.CombinerKey, settings.OldCombinerKey)
		in.refuseOldFormat(settings.OldInputFormatKey)
	}
	if in.java != task.ReduceSide {
		in.refuseClassesOf(task.ReduceSide)
		in.refuseOldFormat(settings.OldOutputFormatKey)
	}
	if jar := in.String(yarn.JarKey, ""); jar != "" && in.java == task.NoSide {
		in.Fail(fmt.Errorf("%s is %s, but no Java would run: on YARN, name a class in %s or %s",
			yarn.JarKey, jar, task.MapSide.ClassKey(), task.ReduceSide.ClassKey()))
	}
}

// refuseClassesOf refuses a Java mapper or reducer for a side that runs in Go, and the
// classes in otherKeys, which belong to that side too.
func (in *inspection) refuseClassesOf(side task.Side, otherKeys ...string) {
	for _, key := range append([]string{side.ClassKey(), side.OldClassKey()}, otherKeys...) {
		if class := in.String(key, ""); class != "" {
			in.Fail(fmt.Errorf("%s is %q, but that class is chosen only in the job's definition, unless the job keeps its Java %s, on YARN",
				key, class, side.Role()))
		}
	}
}

// refuseOldFormat refuses what Hadoop's own Job refuses: a format of the old API in a job of the new.
func (in *inspection) refuseOldFormat(key string) {
	if class := in.String(key, ""); class != "" && !settings.IsOldAPI(in.Conf) {
		in.Fail(fmt.Errorf("%s is %q, but the job is of the new API, which does not read that setting", key, class))
	}
}

// refusePlugins refuses the classes that replace a part of the framework, unless they
// are known to leave the same records in the same files.
func (in *inspection) refusePlugins() {
	if in.isOldAPI(task.MapSide) || in.isOldAPI(task.ReduceSide) {
		in.requireOneOf(oldCommitterKey, oldCommitters)
	}
	if !in.isOldAPI(task.MapSide) || !in.isOldAPI(task.ReduceSide) {
		in.requireOneOf(in.committerFactoryKey(), committerFactories)
	}
	if in.java != task.MapSide && in.isOldAPI(task.MapSide) {
		in.requireOneOf(mapRunnerKey, mapRunners)
	}
	// Any shuffle delivers the same records, so these matter only where a JVM would use
	// its plugin to exchange them with a Go task that does not.
	switch in.java {
	case task.MapSide:
		for _, class := range in.List(collectorKey) {
			if !slices.Contains(collectors, class) {
				in.Fail(fmt.Errorf("%s holds %q, whose output a Go reducer could not fetch: set it to %s", collectorKey, class, collectors[0]))
			}
		}
	case task.ReduceSide:
		in.requireOneOf(shuffleConsumerKey, shuffleConsumers)
	}
}

func (in *inspection) requireOneOf(key string, known []string) {
	_, err := settings.KnownClass(in.Conf, key, known...)
	in.Fail(err)
}

// committerFactoryKey returns the setting from which the new API takes its committer.
func (in *inspection) committerFactoryKey() string {
	if in.Trimmed(committerFactoryKey, "") != "" {
		return committerFactoryKey
	}
	return schemeFactoryPrefix + in.job.Settings.OutputDir.Scheme()
}

// refuseSkipping refuses the mode in which Hadoop drops the records on which a task
// keeps failing. Only the old API has it.
func (in *inspection) refuseSkipping() {
	for _, side := range task.Sides {
		key := "mapreduce.map.skip.maxrecords"
		if side == task.ReduceSide {
			key = "mapreduce.reduce.skip.maxgroups"
		}
		if !in.isOldAPI(side) {
			continue
		}
		// Hadoop's manual gives Long.MAX_VALUE as one of the values to use.
		limit, err := in.Conf.GetLong(key, 0)
		in.Fail(err)
		if limit > 0 {
			in.Fail(fmt.Errorf("%s is set, but Go tasks do not skip bad records: have the job's code pass over them", key))
		}
	}
}

// outputFormats returns the formats in which Go tasks write the job's files.
func (in *inspection) outputFormats() []output.Format {
	if in.java == task.ReduceSide {
		return nil
	}
	formats := []output.Format{in.job.program.OutputFormat}
	for _, named := range in.job.program.NamedOutputs {
		formats = append(formats, named.Format)
	}
	return formats
}

// refuseSerializations refuses a job that is meant to store its records as something
// other than Writables.
func (in *inspection) refuseSerializations() {
	const key, writables = "io.serializations", "org.apache.hadoop.io.serializer.WritableSerialization"
	if slices.ContainsFunc(in.outputFormats(), storesSerializedRecords) && !slices.Contains(in.List(key, writables), writables) {
		in.Fail(fmt.Errorf("%s lacks %s, but Go tasks serialize records in no other way", key, writables))
	}
}

func storesSerializedRecords(format output.Format) bool {
	_, isSequenceFile := task.FormatAs[output.SequenceFile](format)
	_, isMapFile := task.FormatAs[output.MapFile](format)
	return isSequenceFile || isMapFile
}

// refuseCodecSettings refuses output that the cluster's own Java could not read.
func (in *inspection) refuseCodecSettings() {
	const compressKey = "mapreduce.output.fileoutputformat.compress"
	if len(in.outputFormats()) == 0 || !in.Boolean(compressKey, false) {
		return
	}
	codec, _ := compress.ByName(in.Trimmed(compressKey+".codec", "")) // The format reports an unknown one.
	switch {
	case codec == compress.Snappy || codec == compress.LZ4:
		checkCodecBuffer(&in.Reader, codec.String(), 256<<10)
	case isLZO(codec.JavaClass()):
		in.Fail(checkLZOSettings(in.Conf))
	}
}
