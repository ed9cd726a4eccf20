package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/java/lang"
)

// JobContext is all that has a job's configuration, such as a [*Job] or the context of a task.
//
// Java: org.apache.hadoop.mapreduce.JobContext.
type JobContext interface {
	Configuration() *conf.Configuration
}

// Job is a job of the new API. Once it has been submitted, its setters throw an IllegalStateException.
//
// Java: org.apache.hadoop.mapreduce.Job, and org.apache.hadoop.mapred.RunningJob.
type Job struct {
	conf *conf.Configuration
	run  *submission // nil until the job is submitted
}

// NewJob returns a job with a copy of c.
//
// Java: Job.getInstance.
func NewJob(c *conf.Configuration) *Job { return &Job{conf: c.Clone()} }

// NewNamedJob is [NewJob] and [Job.SetJobName].
func NewNamedJob(c *conf.Configuration, name string) *Job {
	job := NewJob(c)
	job.SetJobName(name)
	return job
}

// Configuration is getConfiguration.
func (j *Job) Configuration() *conf.Configuration { return j.conf }

// defining returns the configuration, for a setter.
func (j *Job) defining() *conf.Configuration {
	if j.run != nil {
		lang.Throw(lang.IllegalStateException.New("Job in state RUNNING instead of DEFINE"))
	}
	return j.conf
}

func (j *Job) setClass(key string, class *lang.Class) { j.defining().Set(key, class.Name()) }

// SetJobName is setJobName.
func (j *Job) SetJobName(name string) { j.defining().Set(jobNameKey, name) }

// SetNumReduceTasks is setNumReduceTasks.
func (j *Job) SetNumReduceTasks(n int) { j.defining().SetInt(settings.ReducesKey, n) }

// SetInputFormatClass is setInputFormatClass. The class must be known to [input.Registered].
func (j *Job) SetInputFormatClass(class *lang.Class) { j.setClass(newAPI.inputFormatKey, class) }

// SetOutputFormatClass is setOutputFormatClass. The class must be known to [output.Registered].
func (j *Job) SetOutputFormatClass(class *lang.Class) { j.setClass(newAPI.outputFormatKey, class) }

// SetMapperClass is setMapperClass. See [RegisterMapper].
func (j *Job) SetMapperClass(class *lang.Class) { j.setClass(newAPI.mapperKey, class) }

// SetCombinerClass is setCombinerClass. See [RegisterReducer].
func (j *Job) SetCombinerClass(class *lang.Class) { j.setClass(newAPI.combinerKey, class) }

// SetReducerClass is setReducerClass. See [RegisterReducer].
func (j *Job) SetReducerClass(class *lang.Class) { j.setClass(newAPI.reducerKey, class) }

// SetPartitionerClass is setPartitionerClass. See [RegisterPartitioner].
func (j *Job) SetPartitionerClass(class *lang.Class) { j.setClass(newAPI.partitionerKey, class) }

// SetSortComparatorClass is setSortComparatorClass. See [RegisterComparator].
func (j *Job) SetSortComparatorClass(class *lang.Class) {
	j.setClass(settings.SortComparatorKey, class)
}

// SetGroupingComparatorClass is setGroupingComparatorClass.
func (j *Job) SetGroupingComparatorClass(class *lang.Class) {
	j.setClass(settings.GroupingComparatorKey, class)
}

// SetCombinerKeyGroupingComparatorClass is setCombinerKeyGroupingComparatorClass.
func (j *Job) SetCombinerKeyGroupingComparatorClass(class *lang.Class) {
	j.setClass(settings.CombinerComparatorKey, class)
}

// SetMapOutputKeyClass is setMapOutputKeyClass. See [RegisterWritable].
func (j *Job) SetMapOutputKeyClass(class *lang.Class) { j.setClass(mapOutputKeyKey, class) }

// SetMapOutputValueClass is setMapOutputValueClass.
func (j *Job) SetMapOutputValueClass(class *lang.Class) { j.setClass(mapOutputValueKey, class) }

// SetOutputKeyClass is setOutputKeyClass. It is also the class of the mapper's keys, unless that is set.
func (j *Job) SetOutputKeyClass(class *lang.Class) { j.setClass(outputKeyKey, class) }

// SetOutputValueClass is setOutputValueClass. It is also the class of the mapper's values, unless that is set.
func (j *Job) SetOutputValueClass(class *lang.Class) { j.setClass(outputValueKey, class) }

// SetLazyOutputFormatClass is LazyOutputFormat.setOutputFormatClass.
func (j *Job) SetLazyOutputFormatClass(class *lang.Class) {
	j.defining().Set(newAPI.outputFormatKey, newAPI.lazyOutput)
	j.setClass(lazyFormatKey, class)
}

// JobName returns the name of the job that c describes.
//
// Java: getJobName.
func JobName(c *conf.Configuration) string { return lang.Must(c.Get(jobNameKey, "")) }

// NumReduceTasks returns the number of reducers of the job that c describes.
//
// Java: getNumReduceTasks.
func NumReduceTasks(c *conf.Configuration) int { return lang.Must(c.GetInt(settings.ReducesKey, 1)) }

func setJDK(ctx context.Context, c *conf.Configuration) {
	if _, isSet := c.GetRaw(settings.JDKKey); !isSet && commandOf(ctx) != nil {
		c.SetInt(settings.JDKKey, commandOf(ctx).jdk)
	}
}
