package terasort

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"strconv"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Gen is TeraGen. It writes ROWS records, the same ones every time, in as many
// files as mapreduce.job.maps says. ROWS may end in k, m, b or t, for a thousand,
// a million, a billion or a trillion.
var Gen = twoArgs("ROWS OUT", func(ctx context.Context, c *conf.Configuration, count, out string) error {
	rows, err := parseRows(count)
	if err != nil {
		return err
	}
	job, err := genJob.NewJob(c)
	if err != nil {
		return err
	}
	job.Configuration().SetLong(rowsKey, rows)
	job.SetOutputPath(out)
	return job.WaitForCompletion(ctx, true)
})

var genJob = mapreduce.Define("TeraGen", func(job *spec) error {
	job.SetInputFormatClass(rangeFormat{})
	job.SetMapperClass(mapreduce.MapperOf(func() *generator { return new(generator) }))
	job.SetNumReduceTasks(0)
	job.SetOutputFormatClass(outputFormat{})
	return nil
})

func parseRows(text string) (int64, error) {
	const maxRows = math.MaxInt64 / recordSize
	number, unit := text, int64(1)
	if multiple, ok := map[byte]int64{'k': 1e3, 'm': 1e6, 'b': 1e9, 't': 1e12}[text[len(text)-1]]; ok {
		number, unit = text[:len(text)-1], multiple
	}
	n, err := strconv.ParseInt(number, 10, 64)
	if err != nil || n < 0 || n > maxRows/unit {
		return 0, fmt.Errorf("%w: ROWS is %q, but must be a number from 0 to %d, such as 500 or 10m", tool.ErrUsage, text, int64(maxRows))
	}
	return n * unit, nil
}

// generator makes the records of consecutive rows.
type generator struct {
	started  bool
	random   uint128
	record   [recordSize]byte
	checksum int64
}

func (g *generator) Map(ctx *taskContext, row writable.Long, _ writable.Null) error {
	if !g.started {
		g.started, g.random = true, gensort.after(uint64(row))
	}
	g.random = gensort.of(g.random)
	fillRecord(&g.record, uint64(row), g.random)
	g.checksum += int64(crc32.ChecksumIEEE(g.record[:]))
	return ctx.Write(g.record[:keySize], g.record[keySize:])
}

func (g *generator) Cleanup(ctx *taskContext) error {
	if g.started {
		ctx.Counter("org.apache.hadoop.examples.terasort.TeraGen$Counters", "CHECKSUM").Increment(g.checksum)
	}
	return nil
}
