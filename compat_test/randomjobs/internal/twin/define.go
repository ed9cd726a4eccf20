//go:build hadoop

package twin

import (
	"fmt"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// kind is the code of all jobs whose map output has the same types.
type kind struct {
	newAPI, oldAPI *mapreduce.Definition
	compareKeys    func(a, b writable.Writable) int
}

// kinds has a kind for each pair of Java classes that package recipe draws.
var kinds = map[[2]string]*kind{}

func init() {
	define[writable.Text, writable.Text](setAnyClasses)
	define[writable.Text, writable.Int](setAnyClasses)
	define[writable.Long, writable.Bytes](setAnyClasses)
	define[recipe.Pair, writable.Int](setAnyClasses)

	define[writable.Text, writable.Long](setUsualClasses)
	define[writable.Text, writable.Double](setUsualClasses)
	define[writable.Text, writable.Null](setUsualClasses)
	define[writable.Text, recipe.Pair](setUsualClasses)
	define[writable.Bytes, writable.Bytes](setUsualClasses)
	define[writable.UTF8, writable.Long](setUsualClasses)
	define[writable.MD5Hash, writable.Text](setUsualClasses)
	define[writable.Null, writable.Text](setUsualClasses)
	define[writable.Int, writable.Float](setUsualClasses)
	define[writable.Long, writable.Text](setUsualClasses)
	define[writable.VInt, writable.Text](setUsualClasses)
	define[writable.VLong, writable.Text](setUsualClasses)
	define[writable.Short, writable.Int](setUsualClasses)
	define[writable.Byte, writable.Long](setUsualClasses)
	define[writable.Boolean, writable.VLong](setUsualClasses)
	define[writable.Float, writable.Int](setUsualClasses)
	define[writable.Double, writable.Text](setUsualClasses)
	define[recipe.Pair, writable.Null](setUsualClasses)
	define[recipe.Reading, writable.Long](setUsualClasses)
}

func define[K writable.Comparable[K], V any, PK writable.Pointer[K], PV writable.Pointer[V]](setClasses func(*mapreduce.Spec[K, V], *job)) {
	key, value := PK(new(K)).JavaClass(), PV(new(V)).JavaClass()
	name := "random " + key + " " + value
	definition := func(spec *mapreduce.Spec[K, V]) error {
		setClasses(spec, jobOf(spec.Configuration()))
		return nil
	}
	kinds[[2]string{key, value}] = &kind{
		newAPI: mapreduce.Define[K, V, PK, PV](name, definition),
		oldAPI: mapred.Define[K, V, PK, PV]("old "+name, func(job *mapred.JobConf[K, V]) error {
			return definition(job.Spec)
		}),
		compareKeys: func(a, b writable.Writable) int { return (*a.(PK)).CompareTo(*b.(PK)) },
	}
}

// setUsualClasses sets the classes that a user would write. Those of Hadoop's library are in the settings.
func setUsualClasses[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](spec *mapreduce.Spec[K, V], j *job) {
	if j.Mapper == recipe.LongText {
		spec.SetMapperClass(mapperClass[writable.Long, writable.Text, K, V](j))
	}
	if j.SideOutput {
		spec.AddNamedOutput(sideOutput)
	}
	if j.Partitioner != "" {
		spec.SetPartitionerClass(mapreduce.PartitionerFunc(func(key K, value V, parts int) int {
			return j.partition(PK(&key), PV(&value), parts)
		}))
	}
	if j.Sort != "" {
		spec.SetSortComparatorClass(comparatorClass[K](j, j.Sort))
	}
	if j.Group != "" {
		spec.SetGroupingComparatorClass(comparatorClass[K](j, j.Group))
	}
	if j.CombinerGroup != "" {
		spec.SetCombinerKeyGroupingComparatorClass(comparatorClass[K](j, j.CombinerGroup))
	}
	if j.Combiner != "" {
		spec.SetCombinerClass(reducerClass[K, V, K, V, PK, PV](j, "combine"))
	}
	if j.Reducer == "digest" {
		spec.SetReducerClass(reducerClass[K, V, writable.Text, writable.Long](j, "reduce"))
	} else if j.Reducer != "" {
		spec.SetReducerClass(reducerClass[K, V, K, V, PK, PV](j, "reduce"))
	}
}

// setAnyClasses also sets the classes that only the common types have, since they take long to compile.
func setAnyClasses[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](spec *mapreduce.Spec[K, V], j *job) {
	setUsualClasses[K, V, PK, PV](spec, j)
	switch j.Mapper {
	case recipe.LongText:
		spec.SetMapperClass(runningMapperClass[writable.Long, writable.Text, K, V](j))
	case recipe.TextText:
		spec.SetMapperClass(runningMapperClass[writable.Text, writable.Text, K, V](j))
	case recipe.LongBytes:
		spec.SetMapperClass(runningMapperClass[writable.Long, writable.Bytes, K, V](j))
	}
	if j.ReduceRun != "" {
		spec.SetReducerClass(mapreduce.ReducerRunOf[*runningReducer[K, V, K, V], K, V, K, V, PK, PV](constructor[runningReducer[K, V, K, V]](j, "reduce")))
	}
	if j.ChoosesFiles {
		spec.SetOutputFormatClass(output.Multiple[K, V]{
			Format: output.Text{},
			GenerateFileNameForKeyValue: func(key K, _ V, name string) (string, error) {
				return fmt.Sprintf("%d/%s", digest(PK(&key))%3, name), nil
			},
		})
	}
}

func comparatorClass[K any](j *job, name string) mapreduce.ComparatorClass[K] {
	if raw, ok := rawComparators[name]; ok {
		return mapreduce.RawComparatorFunc[K](raw)
	}
	compare := j.comparator(name)
	return mapreduce.ComparatorFunc(func(a, b K) int { return compare(erased(&a), erased(&b)) })
}
