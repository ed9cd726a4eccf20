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
	define[writable.Text, writable.Text]()
	define[writable.Text, writable.Int]()
	define[writable.Text, writable.Long]()
	define[writable.Text, writable.VLong]()
	define[writable.Text, writable.Double]()
	define[writable.Text, writable.Null]()
	define[writable.Text, recipe.Pair]()
	define[writable.Bytes, writable.Bytes]()
	define[writable.Bytes, writable.Int]()
	define[writable.UTF8, writable.Long]()
	define[writable.MD5Hash, writable.Text]()
	define[writable.Null, writable.Text]()
	define[writable.Int, writable.Text]()
	define[writable.Int, writable.Float]()
	define[writable.Long, writable.Text]()
	define[writable.Long, writable.Bytes]()
	define[writable.VInt, writable.Text]()
	define[writable.VLong, writable.Text]()
	define[writable.Short, writable.Int]()
	define[writable.Byte, writable.Long]()
	define[writable.Boolean, writable.VLong]()
	define[writable.Float, writable.Int]()
	define[writable.Double, writable.Text]()
	define[recipe.Pair, writable.Text]()
	define[recipe.Pair, writable.Int]()
	define[recipe.Pair, writable.Null]()
	define[recipe.Reading, writable.Long]()
	define[recipe.Reading, writable.Double]()
}

func define[K writable.Comparable[K], V any, PK writable.Pointer[K], PV writable.Pointer[V]]() {
	key, value := PK(new(K)).JavaClass(), PV(new(V)).JavaClass()
	name := "random " + key + " " + value
	kinds[[2]string{key, value}] = &kind{
		newAPI: mapreduce.Define[K, V, PK, PV](name, setClasses[K, V, PK, PV]),
		oldAPI: mapred.Define[K, V, PK, PV]("old "+name, func(job *mapred.JobConf[K, V]) error {
			return setClasses[K, V, PK, PV](job.Spec)
		}),
		compareKeys: func(a, b writable.Writable) int { return (*a.(PK)).CompareTo(*b.(PK)) },
	}
}

// setClasses sets the classes that a user would write. Those of Hadoop's library are in the settings.
func setClasses[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](spec *mapreduce.Spec[K, V]) error {
	j := jobOf(spec.Configuration())
	switch j.Mapper {
	case recipe.LongText:
		spec.SetMapperClass(mapperClass[writable.Long, writable.Text, K, V](j))
	case recipe.TextText:
		spec.SetMapperClass(mapperClass[writable.Text, writable.Text, K, V](j))
	case recipe.LongBytes:
		spec.SetMapperClass(mapperClass[writable.Long, writable.Bytes, K, V](j))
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
	if j.ChoosesFiles {
		spec.SetOutputFormatClass(output.Multiple[K, V]{
			Format: output.Text{},
			GenerateFileNameForKeyValue: func(key K, _ V, name string) (string, error) {
				return fmt.Sprintf("%d/%s", digest(PK(&key))%3, name), nil
			},
		})
	}
	if j.Combiner != "" {
		spec.SetCombinerClass(reducerClass[K, V, K, V, PK, PV](j, "combine"))
	}
	if j.Reducer == "digest" {
		spec.SetReducerClass(reducerClass[K, V, writable.Text, writable.Long](j, "reduce"))
	} else if j.Reducer != "" {
		spec.SetReducerClass(reducerClass[K, V, K, V, PK, PV](j, "reduce"))
	}
	return nil
}

func comparatorClass[K any](j *job, name string) mapreduce.ComparatorClass[K] {
	if raw, ok := rawComparators[name]; ok {
		return mapreduce.RawComparatorFunc[K](raw)
	}
	compare := j.comparator(name)
	return mapreduce.ComparatorFunc(func(a, b K) int { return compare(erased(&a), erased(&b)) })
}
