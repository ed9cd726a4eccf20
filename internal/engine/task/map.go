package task

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// RunMap maps a serialized split. With reducers, it leaves its output in space
// and returns the segments; without, it commits a part file.
func (a *Attempt) RunMap(ctx context.Context, split []byte, space *shuffle.Workspace) (shuffle.SegmentList, error) {
	var segments shuffle.SegmentList
	split, pieces, cutErr := objectstore.CutPieces(split)
	ctx, stop := objectstore.WithPreloading(ctx, pieces, 1)
	defer stop()
	err := a.run(objectstore.WithPieces(ctx, pieces), func() (err error) {
		if cutErr != nil {
			return Permanent(cutErr)
		}
		if err := a.openSplit(split); err != nil {
			return Permanent(err)
		}
		a.showCounters(counters.MergedMapOutputs, counters.SpilledRecords)
		if a.Settings.Reduces == 0 {
			return a.writePart(a.program.NewIntermediate(), counters.MapOutputRecords, a.mapInto)
		}
		return a.commitFiles(func() (err error) {
			segments, err = a.shuffleMapOutput(space)
			return err
		})
	})
	return segments, err
}

// A TaggedSplit carries another split to its task, with what it takes to construct that.
type TaggedSplit interface{ Untagged() input.Split }

// openSplit finds the split's source.
func (a *Attempt) openSplit(serialized []byte) error {
	a.Split, a.source = a.program.InputFormat.NewSplit(), a.program.Source
	if err := new(decoder).decode(serialized, a.Split); err != nil {
		return err
	}
	if named, ok := a.Split.(*NamedSplit); ok {
		a.Split, a.source = named.Split, named.sources[named.index]
	}
	if tagged, ok := a.Split.(TaggedSplit); ok {
		a.Split = tagged.Untagged()
	}
	if file, ok := a.Split.(*input.FileSplit); ok && a.Settings.OldAPI {
		settings.SetMapInput(a.Conf, file.Path().String(), file.Start(), file.Length())
	}
	return nil
}

func (a *Attempt) mapInto(sink Sink) (err error) {
	record := a.source.NewRecord()
	reader, err := a.source.Format.NewRecordReader(a.Context, a.Conf, a.Split, record.Key, record.Value)
	if err != nil {
		if file, ok := a.Split.(interface{ Path() filesystem.Path }); ok && !namesFile(err, file.Path()) {
			err = fmt.Errorf("open %v: %w", file.Path(), err)
		}
		return inputError(err)
	}
	defer func() { err = errors.Join(err, reader.Close()) }()

	a.input = &Input{Record: record, attempt: a, reader: reader, records: a.taskCounter(counters.MapInputRecords)}
	if err := a.source.Map(a, a.input, sink); err != nil {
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

	// mu guards the reader while isShared.
	isShared bool
	mu       sync.Mutex
}

// Next moves to the next record. It returns false at the end, and when the
// attempt must stop.
func (in *Input) Next() bool {
	a := in.attempt
	if a.Stopped() {
		return false
	}
	in.inRecord = false
	var (
		ok  bool
		err error
	)
	if in.isShared {
		ok, err = in.readShared()
	} else {
		ok, err = in.reader.Next()
	}
	if !ok || err != nil {
		_ = a.Fail(inputError(in.locate(err)))
		return false
	}
	in.inRecord = true
	if in.records.Increment(1); in.records.Value() < progressInterval || in.records.Value()%progressInterval == 0 {
		a.setProgress(float64(in.reader.BytesRead()) / float64(max(a.Split.Length(), 1)))
	}
	return true
}

func (in *Input) readShared() (bool, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.reader.Next()
}

// locate adds the reader's place to its error, unless the error has the file's name
// already. The library's formats give it, but a user's may not.
func (in *Input) locate(err error) error {
	if err == nil {
		return nil
	}
	// A reader that has failed may panic when it is asked. Its own error then stands alone.
	var at input.Position
	_ = Protect(func() error {
		at = in.reader.Position()
		return nil
	})
	if namesFile(err, at.Path) {
		return err
	}
	return fmt.Errorf("read %v near offset %d: %w", at.Path, at.Offset, err)
}

// namesFile is also true of the zero Path, for which there is nothing to name.
func namesFile(err error, file filesystem.Path) bool {
	return strings.Contains(err.Error(), file.Path())
}

// progressInterval is how many records pass between two reports.
const progressInterval = 16
