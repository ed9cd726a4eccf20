package mapreduce

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// Spec is the half of Java's Job that names classes; [Job] is the half that runs.
// K and V stand for setMapOutputKeyClass and setMapOutputValueClass. The other
// record types follow from the mapper and the reducer.
//
// The defaults are Hadoop's: [input.Text], the identity mapper, no combiner,
// [HashPartitioner], the keys' own order, one identity reducer and [output.Text].
type Spec[K, V any] struct {
	conf         *conf.Configuration
	inputFormat  input.Format
	outputFormat output.Format
	namedInputs  []namedInput[K, V]
	namedOutputs []*task.Output
	committer    OutputCommitter
	mapper       MapperFor[K, V]
	hasMapper    bool
	combiner     ReducerFor[K, V]
	reducer      ReducerFor[K, V]
	partitioner  PartitionerClass[K, V]

	sort, grouping, combinerGrouping ComparatorClass[K]
}

func newSpec[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](c *conf.Configuration) *Spec[K, V] {
	return &Spec[K, V]{
		conf:    c,
		mapper:  MapperFunc[K, V, K, V, PK, PV]((*Context[K, V]).Write),
		reducer: ReducerFunc[K, V, K, V, PK, PV](identityReduce),
	}
}

// Configuration is getConfiguration. What the definition sets in it takes effect
// once, in [Definition.NewJob], so the driver can still change it afterwards.
func (s *Spec[K, V]) Configuration() *conf.Configuration { return s.conf }

// SetNumReduceTasks is setNumReduceTasks. As in Hadoop, it overrides
// -D mapreduce.job.reduces. With zero, the mappers' output is the job's, unsorted.
func (s *Spec[K, V]) SetNumReduceTasks(n int) { s.conf.SetInt(settings.ReducesKey, n) }

// SetDefaultNumReduceTasks is like SetNumReduceTasks, but gives way to
// mapreduce.job.reduces if the configuration has it.
func (s *Spec[K, V]) SetDefaultNumReduceTasks(n int) {
	if _, isSet := s.conf.GetRaw(settings.ReducesKey); !isSet {
		s.SetNumReduceTasks(n)
	}
}

// SetInputFormatClass is setInputFormatClass. As in Hadoop, it overrides the Java
// class that mapreduce.job.inputformat.class may name.
func (s *Spec[K, V]) SetInputFormatClass(format input.Format) { s.inputFormat = format }

// SetOutputFormatClass is setOutputFormatClass. As in Hadoop, it overrides the Java
// class that mapreduce.job.outputformat.class may name.
func (s *Spec[K, V]) SetOutputFormatClass(format output.Format) { s.outputFormat = format }

// SetMapperClass is setMapperClass. It takes a [MapperClass].
func (s *Spec[K, V]) SetMapperClass(class MapperFor[K, V]) { s.mapper, s.hasMapper = class, true }

// SetCombinerClass is setCombinerClass. As in Hadoop, a combiner may see the
// values of a key in several batches, or not at all, and the keys that it writes
// are not sorted again.
func (s *Spec[K, V]) SetCombinerClass(class ReducerClass[K, V, K, V]) { s.combiner = class }

// SetReducerClass is setReducerClass. It takes a [ReducerClass].
func (s *Spec[K, V]) SetReducerClass(class ReducerFor[K, V]) { s.reducer = class }

// SetPartitionerClass is setPartitionerClass.
func (s *Spec[K, V]) SetPartitionerClass(class PartitionerClass[K, V]) { s.partitioner = class }

// SetSortComparatorClass is setSortComparatorClass. The comparator also decides
// the groups, unless one is set for that, or the key is an avro.Key.
func (s *Spec[K, V]) SetSortComparatorClass(class ComparatorClass[K]) { s.sort = class }

// SetGroupingComparatorClass is setGroupingComparatorClass: one call to Reduce
// lasts for as long as each key compares equal to the one before it.
func (s *Spec[K, V]) SetGroupingComparatorClass(class ComparatorClass[K]) { s.grouping = class }

// SetCombinerKeyGroupingComparatorClass is setCombinerKeyGroupingComparatorClass.
// Without it a combiner groups as the job sorts, not as it groups for the reducer.
func (s *Spec[K, V]) SetCombinerKeyGroupingComparatorClass(class ComparatorClass[K]) {
	s.combinerGrouping = class
}
