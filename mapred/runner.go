package mapred

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// MapRunnable is the counterpart of org.apache.hadoop.mapred.MapRunnable: code that reads
// a map's input itself. It may also have the method Configure. As in Java, it makes, calls and
// closes any mapper that it needs.
//
// output and reporter are safe for concurrent use, until Run returns.
type MapRunnable[KeyIn, ValueIn, KeyOut, ValueOut any] interface {
	Run(input *RecordReader[KeyIn, ValueIn], output OutputCollector[KeyOut, ValueOut], reporter Reporter) error
}

// MapRunnableOf returns the class of the runners that a constructor makes, one for each attempt.
// Where Java calls setMapRunnerClass, give this class to SetMapperClass.
func MapRunnableOf[R MapRunnable[KeyIn, ValueIn, K, V], KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]](
	constructor func() R,
) mapreduce.MapperClass[KeyIn, ValueIn, K, V] {
	type adapter = runnable[KeyIn, ValueIn, K, V, PK, PV]
	return mapreduce.MapperRunOf[adapter, KeyIn, ValueIn, K, V, PK, PV](func() adapter { return adapter{constructor()} })
}

// MultithreadedMapRunner is Hadoop's class of that name: [mapreduce.NumberOfThreads] goroutines
// call the Map method of one mapper, which must be safe for that. Where Java calls
// setMapRunnerClass, give the result to SetMapperClass.
func MultithreadedMapRunner[KeyIn, ValueIn, K, V any](class mapreduce.MapperClass[KeyIn, ValueIn, K, V]) mapreduce.MapperClass[KeyIn, ValueIn, K, V] {
	return mapreduce.SharedMapper(class)
}

// RecordReader is the input of a [MapRunnable]. It serves one goroutine at a time.
type RecordReader[K, V any] struct {
	next func(key *K, value *V) (bool, error)
}

// Next is next: it copies the next record to key and value, whose memory it reuses. It returns
// false at the end of the split.
func (r *RecordReader[K, V]) Next(key *K, value *V) (bool, error) { return r.next(key, value) }

// runnable adapts a MapRunnable to the new API.
type runnable[KeyIn, ValueIn, K, V any, PK writable.Pointer[KeyIn], PV writable.Pointer[ValueIn]] struct {
	instance MapRunnable[KeyIn, ValueIn, K, V]
}

func (r runnable[KeyIn, ValueIn, K, V, PK, PV]) Configure(c *conf.Configuration) error {
	return task.Configure(r.instance, c)
}

func (r runnable[KeyIn, ValueIn, K, V, PK, PV]) Run(ctx *mapreduce.Context[K, V], in *mapreduce.MapInput[KeyIn, ValueIn]) error {
	currentKey, currentValue := new(KeyIn), new(ValueIn)
	current := task.Record{Key: PK(currentKey), Value: PV(currentValue)}
	copier := task.NewCopier(current)
	reader := &RecordReader[KeyIn, ValueIn]{next: func(key *KeyIn, value *ValueIn) (bool, error) {
		if !in.NextKeyValue() {
			return false, in.Err()
		}
		*currentKey, *currentValue = in.CurrentKey(), in.CurrentValue()
		err := copier.Copy(task.Record{Key: PK(key), Value: PV(value)}, current)
		return err == nil, err
	}}
	return r.instance.Run(reader, OutputCollector[K, V]{ctx}, Reporter{ctx})
}
