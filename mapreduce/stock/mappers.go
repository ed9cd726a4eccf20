package stock

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// InverseMapper swaps each key and value. K and V are the types that it reads.
//
// Java: org.apache.hadoop.mapreduce.lib.map.InverseMapper.
func InverseMapper[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]]() mapreduce.MapperClass[K, V, V, K] {
	return mapreduce.MapperFunc[K, V, V, K, PK, PV](func(ctx *mapreduce.Context[V, K], key K, value V) error {
		return ctx.Write(value, key)
	})
}

// TokenCounterMapper cuts each value at [java.Whitespace], and writes each token
// with a count of 1.
//
// Java: org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper.
func TokenCounterMapper[K any, PK writable.Pointer[K]]() mapreduce.MapperClass[K, writable.Text, writable.Text, writable.Int] {
	return mapreduce.MapperFunc[K, writable.Text, writable.Text, writable.Int, PK](countTokens)
}

func countTokens[K any](ctx *mapreduce.Context[writable.Text, writable.Int], _ K, value writable.Text) error {
	for token := range java.Tokens(value, java.Whitespace) {
		if err := ctx.Write(token, 1); err != nil {
			return err
		}
	}
	return nil
}
