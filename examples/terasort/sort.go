package terasort

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"math"
	"slices"
	"sort"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const (
	simpleKey      = "mapreduce.terasort.simplepartitioner"
	replicationKey = "mapreduce.terasort.output.replication"
	// cutsKey carries the first key of each part but the first, in hexadecimal.
	cutsKey = "howdah.terasort.cuts"
)

// Sort is TeraSort. It cuts the keys into ranges by a sample of the input or, if
// mapreduce.terasort.simplepartitioner is true, into ranges of equal width.
var Sort = twoArgs("IN OUT", func(ctx context.Context, c *conf.Configuration, in, out string) error {
	job, err := sortJob.NewJob(c)
	if err != nil {
		return err
	}
	c = job.Configuration()
	if err := input.AddPaths(c, in); err != nil {
		return err
	}
	job.SetOutputPath(out)
	if simple, _ := c.GetBoolean(simpleKey, false); simple { // NewJob has reported any error.
		return job.WaitForCompletion(ctx, true)
	}

	cuts, err := sampleCuts(ctx, c)
	if err != nil {
		return err
	}
	c.Set(cutsKey, hex.EncodeToString(slices.Concat(cuts...)))
	if err := job.WaitForCompletion(ctx, true); err != nil {
		return err
	}
	return saveCuts(ctx, c, out, cuts)
})

var sortJob = mapreduce.Define("TeraSort", func(job *spec) error {
	c := job.Configuration()
	simple, simpleErr := c.GetBoolean(simpleKey, false)
	replication, replicationErr := c.GetInt(replicationKey, 1)
	c.SetInt("dfs.replication", replication)
	job.SetInputFormatClass(inputFormat{})
	job.SetOutputFormatClass(outputFormat{})
	if simple {
		job.SetPartitionerClass(mapreduce.PartitionerFunc(byFirstThreeBytes))
	} else {
		job.SetPartitionerClass(mapreduce.PartitionerOf(func() *byCuts { return new(byCuts) }))
	}
	return errors.Join(simpleErr, replicationErr)
})

func byFirstThreeBytes(key, _ writable.Text, numPartitions int) int {
	width := int(math.Ceil(float64(1 << 24 / float32(numPartitions))))
	return int(key.SortPrefix()>>40) / width
}

// byCuts sends a key to the part whose number is that of the cuts at or below it.
type byCuts struct {
	cuts [][]byte
	// below counts, for each first byte, the cuts that start with a smaller one.
	below [257]int
}

func (p *byCuts) Configure(c *conf.Configuration) error {
	encoded, _ := c.GetRaw(cutsKey)
	joined, err := hex.DecodeString(encoded)
	p.cuts = slices.Collect(slices.Chunk(joined, keySize))
	for first := range p.below {
		p.below[first] = sort.Search(len(p.cuts), func(i int) bool { return int(p.cuts[i][0]) >= first })
	}
	return err
}

func (p *byCuts) GetPartition(key, _ writable.Text, _ int) int {
	from, to := p.below[key[0]], p.below[int(key[0])+1]
	return from + sort.Search(to-from, func(i int) bool { return bytes.Compare(p.cuts[from+i], key) > 0 })
}

// saveCuts leaves the file _partition.lst beside the parts, as Hadoop does.
func saveCuts(ctx context.Context, c *conf.Configuration, out string, cuts []writable.Text) error {
	var list writable.DataOutput
	for _, cut := range cuts {
		cut.Write(&list)
	}
	dir, err := filesystem.ParsePath(out)
	if err != nil {
		return err
	}
	file, err := create(ctx, c, dir.Join("_partition.lst"))
	if err != nil {
		return err
	}
	_, err = file.Write(list.Bytes())
	return errors.Join(err, file.Close())
}
