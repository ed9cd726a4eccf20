package stock

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// IntSumReducer writes each key with the sum of its values, which wraps around
// at 32 bits. It also serves as a combiner.
//
// Java: org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer.
func IntSumReducer[K any, PK writable.Pointer[K]]() mapreduce.ReducerClass[K, writable.Int, K, writable.Int] {
	return mapreduce.ReducerFunc[K, writable.Int, K, writable.Int, PK](sum)
}

// LongSumReducer is [IntSumReducer] for 64 bits.
//
// Java: org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer.
func LongSumReducer[K any, PK writable.Pointer[K]]() mapreduce.ReducerClass[K, writable.Long, K, writable.Long] {
	return mapreduce.ReducerFunc[K, writable.Long, K, writable.Long, PK](sum)
}

func sum[K any, V writable.Int | writable.Long](ctx *mapreduce.Context[K, V], key *K, values mapreduce.Values[V]) error {
	var total V
	for value := range values.All() {
		total += value
	}
	return ctx.Write(*key, total)
}
