package task

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/internal/shuffle"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// RunMap maps a serialized split. With reducers, it leaves its output in space
// and returns the segments; without, it commits a part file.
func (a *Attempt) RunMap(ctx context.Context, split []byte, space *shuffle.Workspace) ([]shuffle.Segment, error) {
	var segments []shuffle.Segment
	err := a.run(ctx, func() (err error) {
		a.Split = a.program.InputFormat.NewSplit()
		if err := new(decoder).decode(split, a.Split); err != nil {
			return Permanent(err)
		}
		a.showCounters(counters.MergedMapOutputs, counters.SpilledRecords)
		if a.Settings.Reduces == 0 {
			return a.writePart(a.program.NewIntermediate(), counters.MapOutputRecords, a.mapInto)
		}
		segments, err = a.shuffleMapOutput(space)
		return err
	})
	return segments, err
}

func (a *Attempt) mapInto(sink Sink) (err error) {
	record := a.program.NewInput()
	reader, err := a.program.InputFormat.NewRecordReader(a.Context, a.Conf, a.Split, record.Key, record.Value)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, reader.Close()) }()

	a.input = &Input{Record: record, attempt: a, reader: reader, records: a.taskCounter(counters.MapInputRecords)}
	if err := a.program.Map(a, a.input, sink); err != nil {
		return err
	}
	a.Counter(counters.FileInputGroup, counters.BytesRead).Increment(reader.BytesRead())
	return nil
}

// Input is the records of a split.
type Input struct {
	// Record is the current one.
	Record

	attempt  *Attempt
	reader   input.RecordReader
	records  *counters.Counter
	inRecord bool
}

// Next moves to the next record. It returns false at the end, and when the
// attempt must stop.
func (in *Input) Next() bool {
	a := in.attempt
	in.inRecord = false
	if a.stopped.Load() {
		return false
	}
	if ok, err := in.reader.Next(); !ok || err != nil {
		_ = a.Fail(err)
		return false
	}
	in.inRecord = true
	if in.records.Increment(1); in.records.Value() < progressInterval || in.records.Value()%progressInterval == 0 {
		a.setProgress(float64(in.reader.BytesRead()) / float64(max(a.Split.Length(), 1)))
	}
	return true
}

// progressInterval is how many records pass between two reports.
const progressInterval = 16
