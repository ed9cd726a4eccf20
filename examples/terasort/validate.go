package terasort

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"math/big"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Validate is TeraValidate. Its report has the sum of the records' checksums, and
// a line that starts with "error" for each key that is out of order, within a file
// or from one to the next. As in Hadoop, such a line does not fail the job.
var Validate = twoArgs("SORTED REPORT", func(ctx context.Context, c *conf.Configuration, sorted, report string) error {
	job, err := validateJob.NewJob(c)
	if err != nil {
		return err
	}
	job.AddInputPaths(sorted)
	job.SetOutputPath(report)
	return job.WaitForCompletion(ctx, true)
})

var validateJob = mapreduce.Define("TeraValidate", func(job *spec) error {
	job.SetInputFormatClass(inputFormat{})
	job.Configuration().SetLong("mapreduce.input.fileinputformat.split.minsize", math.MaxInt64) // A map for each file.
	job.SetMapperClass(mapreduce.MapperOf(func() *fileChecker { return new(fileChecker) }))
	job.SetReducerClass(mapreduce.ReducerOf(func() *boundaryChecker { return new(boundaryChecker) }))
	job.SetNumReduceTasks(1)
	return nil
})

// The keys that the maps write, besides FILE:begin and FILE:end.
const (
	errorKey    = "error"
	checksumKey = "checksum"
)

// fileChecker checks the order of one file, and tells its first and last keys.
type fileChecker struct {
	name     string
	last     writable.Text
	record   []byte
	checksum uint128
}

func (m *fileChecker) Map(ctx *taskContext, key, value writable.Text) (err error) {
	if m.last == nil {
		m.name = ctx.InputPath().Name()
		err = ctx.Write(writable.Text(m.name+":begin"), key)
	} else if key.CompareTo(m.last) < 0 {
		err = ctx.Write(writable.Text(errorKey), fmt.Appendf(nil, "misorder in %s between % x and % x", m.name, []byte(m.last), []byte(key)))
	}
	m.record = append(append(m.record[:0], key...), value...)
	m.last = m.record[:len(key)]
	m.checksum = m.checksum.plus(uint128{low: uint64(crc32.ChecksumIEEE(m.record))})
	return err
}

func (m *fileChecker) Cleanup(ctx *taskContext) error {
	if m.last == nil {
		return nil
	}
	if err := ctx.Write(writable.Text(m.name+":end"), m.last); err != nil {
		return err
	}
	checksum := m.checksum.bytes()
	return ctx.Write(writable.Text(checksumKey), checksum[:])
}

// boundaryChecker meets the first and last keys in the order of their files' names.
type boundaryChecker struct {
	lastPlace string
	lastKey   []byte
}

func (r *boundaryChecker) Reduce(ctx *taskContext, key *writable.Text, values mapreduce.Values[writable.Text]) (err error) {
	switch place := string(*key); place {
	case errorKey:
		for value := range values.All() {
			if err := ctx.Write(*key, value); err != nil {
				return err
			}
		}
	case checksumKey:
		var sum, term big.Int
		for value := range values.All() {
			sum.Add(&sum, term.SetBytes(value))
		}
		err = ctx.Write(*key, sum.Append(nil, 16))
	default:
		value, _ := values.Next()
		if value.CompareTo(r.lastKey) < 0 {
			err = ctx.Write(writable.Text(errorKey), fmt.Appendf(nil, "bad key partitioning:\n  file %s key % x\n  file %s key % x",
				r.lastPlace, r.lastKey, place, []byte(value)))
		}
		r.lastPlace, r.lastKey = place, append(r.lastKey[:0], value...)
	}
	return err
}
