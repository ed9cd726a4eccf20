package terasort

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const (
	rowsKey = "mapreduce.terasort.num-rows"
	mapsKey = "mapreduce.job.maps"
	maxMaps = 1_000_000
)

// rangeFormat reads no file: its keys are the numbers of the rows.
type rangeFormat struct{}

func (rangeFormat) CheckTypes(key, _ writable.Writable) error {
	if _, ok := key.(*writable.Long); !ok {
		return fmt.Errorf("the number of a row is a writable.Long, not a %T", key)
	}
	return nil
}

func (rangeFormat) Splits(_ context.Context, c *conf.Configuration) ([]input.Split, error) {
	rows, rowsErr := c.GetLong(rowsKey, 0)
	maps, mapsErr := numberOfMaps(c)
	if err := errors.Join(rowsErr, mapsErr); err != nil {
		return nil, err
	}
	splits := make([]input.Split, maps)
	var first int64
	for i := range splits {
		end := int64(math.Ceil(float64(rows) * float64(i+1) / float64(maps)))
		splits[i] = &rangeSplit{first: first, end: end, nominalRows: rows / int64(maps)}
		first = end
	}
	return splits, nil
}

// numberOfMaps has Hadoop's defaults: one locally, and two on a cluster.
func numberOfMaps(c *conf.Configuration) (int, error) {
	framework, err := c.GetTrimmed("mapreduce.framework.name", "local")
	if err != nil {
		return 0, err
	}
	maps := 2
	if framework == "local" {
		maps = 1
	}
	if maps, err = c.GetInt(mapsKey, maps); err == nil && (maps < 1 || maps > maxMaps) {
		err = fmt.Errorf("%s is %d, but must be from 1 to %d", mapsKey, maps, maxMaps)
	}
	return maps, err
}

func (rangeFormat) NewSplit() input.Split { return new(rangeSplit) }

func (rangeFormat) NewRecordReader(_ context.Context, _ *conf.Configuration, split input.Split, key, _ writable.Writable) (input.RecordReader, error) {
	s := split.(*rangeSplit)
	return &rangeReader{split: s, next: s.first, row: key.(*writable.Long)}, nil
}

// rangeSplit is the rows from first up to end.
type rangeSplit struct {
	first, end int64
	// nominalRows is the same for all splits. Maps are numbered longest first, so
	// true lengths would shuffle the part files.
	nominalRows int64
}

func (s *rangeSplit) Length() int64  { return s.nominalRows * recordSize }
func (s *rangeSplit) String() string { return fmt.Sprintf("rows %d+%d", s.first, s.end-s.first) }

func (*rangeSplit) JavaClass() string { return "howdah.examples.terasort.RangeSplit" }

func (s *rangeSplit) Write(out *writable.DataOutput) {
	out.WriteVLong(s.first)
	out.WriteVLong(s.end)
	out.WriteVLong(s.nominalRows)
}

func (s *rangeSplit) ReadFields(in *writable.DataInput) {
	s.first, s.end, s.nominalRows = in.ReadVLong(), in.ReadVLong(), in.ReadVLong()
}

type rangeReader struct {
	split *rangeSplit
	next  int64
	row   *writable.Long
}

func (r *rangeReader) Next() (bool, error) {
	if r.next >= r.split.end {
		return false, nil
	}
	*r.row = writable.Long(r.next)
	r.next++
	return true, nil
}

func (r *rangeReader) Position() input.Position { return input.Position{} }
func (r *rangeReader) BytesRead() int64         { return (r.next - r.split.first) * recordSize }
func (r *rangeReader) Close() error             { return nil }
