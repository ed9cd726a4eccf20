package settings

// Hadoop's keys that several packages read or set.
const (
	DefaultFSKey = "fs.defaultFS"
	// FrameworkKey chooses where jobs run: "local" or "yarn".
	FrameworkKey = "mapreduce.framework.name"
	// MapsKey holds the number of splits that an old-API input format aims at.
	MapsKey      = "mapreduce.job.maps"
	ReducesKey   = "mapreduce.job.reduces"
	InputDirKey  = "mapreduce.input.fileinputformat.inputdir"
	OutputDirKey = "mapreduce.output.fileoutputformat.outputdir"
	// LocalDirsKey lists the directories on this machine in which tasks may spill.
	LocalDirsKey = "mapreduce.cluster.local.dir"
	// TaskTimeoutKey is how many milliseconds a task may go without progress.
	TaskTimeoutKey = "mapreduce.task.timeout"
)

// The keys by which a configuration names a job's Java classes. Those that start with
// Old belong to the API in org.apache.hadoop.mapred.
const (
	InputFormatKey        = "mapreduce.job.inputformat.class"
	OldInputFormatKey     = "mapred.input.format.class"
	OutputFormatKey       = "mapreduce.job.outputformat.class"
	OldOutputFormatKey    = "mapred.output.format.class"
	CombinerKey           = "mapreduce.job.combine.class"
	OldCombinerKey        = "mapred.combiner.class"
	PartitionerKey        = "mapreduce.job.partitioner.class"
	OldPartitionerKey     = "mapred.partitioner.class"
	SortComparatorKey     = "mapreduce.job.output.key.comparator.class"
	GroupingComparatorKey = "mapreduce.job.output.group.comparator.class"
	CombinerComparatorKey = "mapreduce.job.combiner.group.comparator.class"
)
