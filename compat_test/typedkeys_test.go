package compat

import (
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// typedKeyJobs are the twins of TypedKeys.java.
var typedKeyJobs = []*mapreduce.Definition{
	countKeys("Null", func(string) (writable.Null, error) { return writable.Null{}, nil }),
	countKeys("Boolean", func(text string) (writable.Boolean, error) {
		n, err := integerKey[int64](text)
		return n > 0, err
	}),
	countKeys("Byte", integerKey[writable.Byte]),
	countKeys("Short", integerKey[writable.Short]),
	countKeys("Int", integerKey[writable.Int]),
	countKeys("VInt", integerKey[writable.VInt]),
	countKeys("Long", integerKey[writable.Long]),
	countKeys("VLong", integerKey[writable.VLong]),
	countKeys("Float", floatKey[writable.Float]),
	countKeys("Double", floatKey[writable.Double]),
	countKeys("Bytes", func(text string) (writable.Bytes, error) { return writable.Bytes(text), nil }),
}

func integerKey[K ~int8 | ~int16 | ~int32 | ~int64](text string) (K, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	return K(n), err
}

func floatKey[K ~float32 | ~float64](text string) (K, error) {
	f, err := strconv.ParseFloat(text, 64)
	return K(f), err
}

func countKeys[K any, PK writable.Pointer[K]](name string, parse func(string) (K, error)) *mapreduce.Definition {
	type context = mapreduce.Context[K, writable.Int]
	emit := func(ctx *context, _ writable.Long, line writable.Text) error {
		key, err := parse(string(line))
		if err != nil {
			return err
		}
		return ctx.Write(key, 1)
	}
	count := func(ctx *context, key *K, ones mapreduce.Values[writable.Int]) error {
		var total writable.Int
		for one := range ones.All() {
			total += one
		}
		return ctx.Write(*key, total)
	}
	return mapreduce.Define[K, writable.Int, PK](name, func(job *mapreduce.Spec[K, writable.Int]) error {
		job.SetMapperClass(mapreduce.MapperFunc(emit))
		job.SetReducerClass(mapreduce.ReducerFunc[K, writable.Int, K, writable.Int, PK](count))
		return nil
	})
}

func TestTypedKeysPartitionAndSort(t *testing.T) {
	const (
		integers = "1\n-1\n0\n128\n127\n-113\n-112\n256\n-2147483648\n2147483647\n4294967296\n4294967301\n13512345678\n" +
			"9223372036854775807\n-9223372036854775808\n1\n-1\n"
		floats = "1.0\n0.0\n-0.0\nNaN\nInfinity\n-Infinity\n0.1\n0.5\n-2.5\n1e7\n1e-4\nNaN\n0.0\n"
		bytes  = "\xff\n\x01\n\x02\n\x01\x00\n\n12345678\n1234567\n123456789abcdefg\n123456789abcdef\n\x01\n"
	)
	var runs []jobRun
	for _, job := range typedKeyJobs {
		text, special := map[string]string{"Float": floats, "Double": floats, "Bytes": bytes}[job.Name()]
		if !special {
			text = integers
		}
		run := exampleRun(job.Name(), "edges", text)
		runs = append(runs, run.withReducers(1), run.withReducers(3))
	}
	compareJobs(t, runs, hadoop.Recorded[jobOutcome](t, jobProbe, "typedkeys", runs))
}
