package counters

import "cmp"

// TaskGroup is the group of Hadoop's TaskCounter, and these are its counters.
const (
	TaskGroup = "org.apache.hadoop.mapreduce.TaskCounter"

	MapInputRecords            = "MAP_INPUT_RECORDS"
	MapOutputRecords           = "MAP_OUTPUT_RECORDS"
	MapOutputBytes             = "MAP_OUTPUT_BYTES"
	MapOutputMaterializedBytes = "MAP_OUTPUT_MATERIALIZED_BYTES"
	CombineInputRecords        = "COMBINE_INPUT_RECORDS"
	CombineOutputRecords       = "COMBINE_OUTPUT_RECORDS"
	ReduceInputGroups          = "REDUCE_INPUT_GROUPS"
	ReduceShuffleBytes         = "REDUCE_SHUFFLE_BYTES"
	ReduceInputRecords         = "REDUCE_INPUT_RECORDS"
	ReduceOutputRecords        = "REDUCE_OUTPUT_RECORDS"
	SpilledRecords             = "SPILLED_RECORDS" // only those that reached a file
	ShuffledMaps               = "SHUFFLED_MAPS"
	MergedMapOutputs           = "MERGED_MAP_OUTPUTS"
)

// JobGroup is the group of Hadoop's JobCounter, and these are its counters.
const (
	JobGroup = "org.apache.hadoop.mapreduce.JobCounter"

	NumFailedMaps        = "NUM_FAILED_MAPS"
	NumFailedReduces     = "NUM_FAILED_REDUCES"
	TotalLaunchedMaps    = "TOTAL_LAUNCHED_MAPS"
	TotalLaunchedReduces = "TOTAL_LAUNCHED_REDUCES"
)

// The groups of Hadoop's FileInputFormatCounter and FileOutputFormatCounter,
// each with its counter.
const (
	FileInputGroup = "org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter"
	BytesRead      = "BYTES_READ"

	FileOutputGroup = "org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter"
	BytesWritten    = "BYTES_WRITTEN"
)

// groupLabels are as Hadoop prints them, trailing spaces included.
var groupLabels = map[string]string{
	JobGroup:        "Job Counters ",
	TaskGroup:       "Map-Reduce Framework",
	FileInputGroup:  "File Input Format Counters ",
	FileOutputGroup: "File Output Format Counters ",
}

// builtin is a counter that the framework keeps.
type builtin struct {
	id
	label string
}

// builtins is in the order in which Hadoop prints each group.
var builtins = []builtin{
	{id{JobGroup, NumFailedMaps}, "Failed map tasks"},
	{id{JobGroup, NumFailedReduces}, "Failed reduce tasks"},
	{id{JobGroup, TotalLaunchedMaps}, "Launched map tasks"},
	{id{JobGroup, TotalLaunchedReduces}, "Launched reduce tasks"},
	{id{TaskGroup, MapInputRecords}, "Map input records"},
	{id{TaskGroup, MapOutputRecords}, "Map output records"},
	{id{TaskGroup, MapOutputBytes}, "Map output bytes"},
	{id{TaskGroup, MapOutputMaterializedBytes}, "Map output materialized bytes"},
	{id{TaskGroup, CombineInputRecords}, "Combine input records"},
	{id{TaskGroup, CombineOutputRecords}, "Combine output records"},
	{id{TaskGroup, ReduceInputGroups}, "Reduce input groups"},
	{id{TaskGroup, ReduceShuffleBytes}, "Reduce shuffle bytes"},
	{id{TaskGroup, ReduceInputRecords}, "Reduce input records"},
	{id{TaskGroup, ReduceOutputRecords}, "Reduce output records"},
	{id{TaskGroup, SpilledRecords}, "Spilled Records"},
	{id{TaskGroup, ShuffledMaps}, "Shuffled Maps "},
	{id{TaskGroup, MergedMapOutputs}, "Merged Map outputs"},
	{id{FileInputGroup, BytesRead}, "Bytes Read"},
	{id{FileOutputGroup, BytesWritten}, "Bytes Written"},
}

// builtinIndex finds a counter in builtins.
var builtinIndex = func() map[id]int {
	index := make(map[id]int, len(builtins))
	for i, b := range builtins {
		index[b.id] = i
	}
	return index
}()

// GroupDisplayName is CounterGroup.getDisplayName: the heading of a group in a job's report.
func GroupDisplayName(group string) string { return cmp.Or(groupLabels[group], group) }

// DisplayName is getDisplayName: the counter's label in a job's report.
func (c *Counter) DisplayName() string {
	if i, isBuiltin := builtinIndex[c.id]; isBuiltin {
		return builtins[i].label
	}
	return c.name
}
