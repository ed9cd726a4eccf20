package mapred

import "github.com/howdah-mr/howdah/mapreduce"

// OutputCollector is the counterpart of org.apache.hadoop.mapred.OutputCollector.
// As in Java, a mapper or reducer may keep it, to collect in Close.
type OutputCollector[K, V any] struct{ ctx *mapreduce.Context[K, V] }

// Collect emits a record, and copies it at once. After an error the attempt fails,
// whether or not the caller returns it.
func (o OutputCollector[K, V]) Collect(key K, value V) error { return o.ctx.Write(key, value) }

// Reporter is the counterpart of org.apache.hadoop.mapred.Reporter. It is also what
// [mapreduce.NamedOutput.Write] takes, and a context that ends with the attempt.
type Reporter struct{ mapreduce.TaskContext }

// IncrCounter is incrCounter.
func (r Reporter) IncrCounter(group, name string, amount int64) {
	r.Counter(group, name).Increment(amount)
}
