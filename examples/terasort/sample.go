package terasort

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// sampleCuts returns one key fewer than the job has reducers, evenly spaced among
// the first keys of a few splits.
func sampleCuts(ctx context.Context, c *conf.Configuration) ([]writable.Text, error) {
	parts, partsErr := positive(c, "mapreduce.job.reduces", 1)
	size, sizeErr := positive(c, "mapreduce.terasort.partitions.sample", 100_000)
	sampled, sampledErr := positive(c, "mapreduce.terasort.num.partitions", 10)
	schedule, scheduleErr := c.GetBoolean("mapreduce.terasort.use.terascheduler", true)
	splits, splitsErr := inputFormat{}.Splits(ctx, c)
	if err := errors.Join(partsErr, sizeErr, sampledErr, scheduleErr, splitsErr); err != nil {
		return nil, err
	}
	if schedule {
		splits = inSchedulersOrder(splits)
	}

	var keys []writable.Text
	sampled = min(sampled, len(splits))
	for i := range sampled {
		first, err := firstKeys(ctx, c, splits[len(splits)/sampled*i], max(size/sampled, 1))
		if err != nil {
			return nil, err
		}
		keys = append(keys, first...)
	}
	if parts > len(keys) {
		return nil, fmt.Errorf("Requested more partitions than input keys (%d > %d)", parts, len(keys)) //nolint:staticcheck // Hadoop's wording.
	}
	slices.SortFunc(keys, writable.Text.CompareTo)

	cuts := make([]writable.Text, parts-1)
	step := float32(len(keys)) / float32(parts) // Java's precision gives Java's cuts.
	for i := range cuts {
		cuts[i] = keys[min(int(math.Round(float64(step*float32(i+1)))), len(keys)-1)]
	}
	return cuts, nil
}

func positive(c *conf.Configuration, key string, fallback int) (int, error) {
	n, err := c.GetInt(key, fallback)
	if err == nil && n < 1 {
		err = fmt.Errorf("%s is %d, but must be at least 1", key, n)
	}
	return n, err
}

// inSchedulersOrder lists splits as Hadoop's TeraScheduler does when one host has
// all the data, and so leads to the same sample: first the four that fill the host's
// slots, and then the rest from last to first.
func inSchedulersOrder(splits []input.Split) []input.Split {
	var placed, rest []input.Split
	for _, split := range splits {
		if len(placed) < 4 && split.Length() > 0 {
			placed = append(placed, split)
		} else {
			rest = append(rest, split)
		}
	}
	slices.Reverse(rest)
	return append(placed, rest...)
}

func firstKeys(ctx context.Context, c *conf.Configuration, split input.Split, limit int) (keys []writable.Text, err error) {
	var key, value writable.Text
	reader, err := inputFormat{}.NewRecordReader(ctx, c, split, &key, &value)
	if err != nil {
		return nil, err
	}
	for more := true; more && len(keys) < limit; {
		if more, err = reader.Next(); more {
			keys = append(keys, slices.Clone(key))
		}
	}
	return keys, errors.Join(err, reader.Close())
}
