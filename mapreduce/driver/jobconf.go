package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

// JobConf is a configuration with the setters of the old API.
//
// Java: org.apache.hadoop.mapred.JobConf.
type JobConf struct{ *conf.Configuration }

// NewJobConf returns a JobConf with a copy of c.
func NewJobConf(c *conf.Configuration) *JobConf { return &JobConf{c.Clone()} }

// JobConfFrom returns a JobConf with the site files and, if it exists, one more local file.
func JobConfFrom(resource filesystem.Path) *JobConf {
	c := hadoop.NewConfiguration()
	hadoop.AddResource(c, resource)
	return &JobConf{c}
}

// AsJobConf returns c itself as a JobConf, or nil if c is nil.
//
// Java: (JobConf) c.
func AsJobConf(c *conf.Configuration) *JobConf {
	if c == nil {
		return nil
	}
	return &JobConf{c}
}

// Plain is the reverse of [AsJobConf]: it returns nil for nil.
func (j *JobConf) Plain() *conf.Configuration {
	if j == nil {
		return nil
	}
	return j.Configuration
}

// SetJobName is setJobName.
func (j *JobConf) SetJobName(name string) { j.Set(jobNameKey, name) }

// SetNumMapTasks is setNumMapTasks. As in Hadoop it is a hint, which a local job ignores.
func (j *JobConf) SetNumMapTasks(n int) { j.SetInt(settings.MapsKey, n) }

// SetNumReduceTasks is setNumReduceTasks.
func (j *JobConf) SetNumReduceTasks(n int) { j.SetInt(settings.ReducesKey, n) }

// SetInputFormat is setInputFormat.
func (j *JobConf) SetInputFormat(class *lang.Class) { j.Set(oldAPI.inputFormatKey, class.Name()) }

// SetOutputFormat is setOutputFormat.
func (j *JobConf) SetOutputFormat(class *lang.Class) { j.Set(oldAPI.outputFormatKey, class.Name()) }

// SetLazyOutputFormat is LazyOutputFormat.setOutputFormatClass.
func (j *JobConf) SetLazyOutputFormat(class *lang.Class) {
	j.Set(oldAPI.outputFormatKey, oldAPI.lazyOutput)
	j.Set(lazyFormatKey, class.Name())
}

// SetMapperClass is setMapperClass. See [RegisterOldMapper].
func (j *JobConf) SetMapperClass(class *lang.Class) { j.Set(oldAPI.mapperKey, class.Name()) }

// SetCombinerClass is setCombinerClass. See [RegisterOldReducer].
func (j *JobConf) SetCombinerClass(class *lang.Class) { j.Set(oldAPI.combinerKey, class.Name()) }

// SetReducerClass is setReducerClass. See [RegisterOldReducer].
func (j *JobConf) SetReducerClass(class *lang.Class) { j.Set(oldAPI.reducerKey, class.Name()) }

// SetPartitionerClass is setPartitionerClass. See [RegisterPartitioner].
func (j *JobConf) SetPartitionerClass(class *lang.Class) { j.Set(oldAPI.partitionerKey, class.Name()) }

// SetOutputKeyComparatorClass is setOutputKeyComparatorClass. See [RegisterComparator].
func (j *JobConf) SetOutputKeyComparatorClass(class *lang.Class) {
	j.Set(settings.SortComparatorKey, class.Name())
}

// SetOutputValueGroupingComparator is setOutputValueGroupingComparator. As in Hadoop, the old API groups
// keys as objects, so a method CompareRaw has no say in that.
func (j *JobConf) SetOutputValueGroupingComparator(class *lang.Class) {
	j.Set(settings.GroupingComparatorKey, class.Name())
}

// SetCombinerKeyGroupingComparator is setCombinerKeyGroupingComparator.
func (j *JobConf) SetCombinerKeyGroupingComparator(class *lang.Class) {
	j.Set(settings.CombinerComparatorKey, class.Name())
}

// SetKeyFieldComparatorOptions is setKeyFieldComparatorOptions, which also sets the comparator.
func (j *JobConf) SetKeyFieldComparatorOptions(options string) {
	j.Set(settings.SortComparatorKey, oldLibrary+"KeyFieldBasedComparator")
	partition.SetKeyFieldComparatorOptions(j.Configuration, options)
}

// SetKeyFieldPartitionerOptions is setKeyFieldPartitionerOptions, which also sets the partitioner.
func (j *JobConf) SetKeyFieldPartitionerOptions(options string) {
	j.Set(oldAPI.partitionerKey, oldLibrary+"KeyFieldBasedPartitioner")
	partition.SetKeyFieldPartitionerOptions(j.Configuration, options)
}

// SetMapOutputKeyClass is setMapOutputKeyClass. See [RegisterWritable].
func (j *JobConf) SetMapOutputKeyClass(class *lang.Class) { j.Set(mapOutputKeyKey, class.Name()) }

// SetMapOutputValueClass is setMapOutputValueClass.
func (j *JobConf) SetMapOutputValueClass(class *lang.Class) { j.Set(mapOutputValueKey, class.Name()) }

// SetOutputKeyClass is setOutputKeyClass.
func (j *JobConf) SetOutputKeyClass(class *lang.Class) { j.Set(outputKeyKey, class.Name()) }

// SetOutputValueClass is setOutputValueClass.
func (j *JobConf) SetOutputValueClass(class *lang.Class) { j.Set(outputValueKey, class.Name()) }

// Job returns a job of the old API with a copy of the configuration.
func (j *JobConf) Job() *Job {
	job := NewJob(j.Configuration)
	job.conf.SetBooleanIfUnset(newMapperAPIKey, false)
	job.conf.SetBooleanIfUnset(newReducerAPIKey, false)
	return job
}

// SubmitJob starts a job of the old API, and does not wait for it.
//
// Java: JobClient.submitJob.
func SubmitJob(ctx context.Context, c *JobConf) (*Job, error) {
	job := c.Job()
	return job, job.Submit(ctx)
}

// RunJob runs a job of the old API, with its progress and counters on standard error. If a task fails, the error
// is an IOException.
//
// Java: JobClient.runJob.
func RunJob(ctx context.Context, c *JobConf) (*Job, error) {
	job := c.Job()
	succeeded, err := job.WaitForCompletion(ctx, true)
	if err == nil && !succeeded {
		err = lang.IOException.New("Job failed!")
	}
	return job, err
}
