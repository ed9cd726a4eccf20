package shuffle

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/io/compress"
)

// memoryPerFile limits how many files are merged at once in a small workspace.
// A decompressor lives on the heap, beside the budget, so it is charged about
// four times its size.
func memoryPerFile(codec compress.Codec) int {
	switch codec {
	case compress.None:
		return 4 << 10
	case compress.BZip2, compress.Zstd:
		return 16 << 20
	default:
		return 2 << 20
	}
}

// Merger is the sorted input of one reduce attempt.
type Merger struct {
	// SpilledRecords counts the records that earlier passes wrote to a file.
	SpilledRecords int64

	final   *tournament
	space   *Workspace
	order   Order
	scratch scratchFile
	size    int64
}

// NewMerger merges segments; among equal keys, the earlier segment goes first.
// It reads at most factor segments from files at a time, and makes as many
// passes beforehand as that takes. Segments in memory do not count.
func (w *Workspace) NewMerger(ctx context.Context, segments []Segment, order Order, factor int) (*Merger, error) {
	m := &Merger{space: w, order: order, scratch: scratchFile{dir: w.spill.dir, codec: w.spill.codec}}
	factor = max(min(factor, len(w.work)/memoryPerFile(w.spill.codec)), 2)
	for countFiles(segments) > factor {
		var err error
		if segments, err = m.pass(ctx, segments, factor); err != nil {
			return nil, errors.Join(err, m.Close())
		}
	}
	m.final = newTournament(order, segments, w.work)
	m.size = m.final.remaining()
	return m, nil
}

// Records returns the merged stream.
func (m *Merger) Records() Records { return m.final }

// Progress returns the share of the records that has been read.
func (m *Merger) Progress() float64 { return 1 - float64(m.final.remaining())/float64(max(m.size, 1)) }

// Close releases the file of the earlier passes.
func (m *Merger) Close() error { return m.scratch.close() }

// pass merges neighbours, which keeps equal keys in order, and stops as soon as
// what is left fits one merge.
func (m *Merger) pass(ctx context.Context, segments []Segment, factor int) ([]Segment, error) {
	var result []Segment
	for excess := countFiles(segments) - factor; excess > 0 && len(segments) > 1; {
		if segments[0].file == nil {
			result, segments = append(result, segments[0]), segments[1:]
			continue
		}
		n, files := 0, 0
		for ; n < len(segments) && files < min(factor, excess+1); n++ {
			files += countFiles(segments[n : n+1])
		}
		merged, err := m.mergeToFile(ctx, segments[:n])
		if err != nil {
			return nil, err
		}
		result, segments = append(result, merged), segments[n:]
		excess -= files - 1
	}
	return append(result, segments...), nil
}

func (m *Merger) mergeToFile(ctx context.Context, segments []Segment) (Segment, error) {
	in := newTournament(m.order, segments, m.space.work)
	out := m.scratch.newWriter(m.space.writeBuffer)
	for key, value, ok := in.Next(); ok; key, value, ok = in.Next() {
		if err := out.Append(key, value); err != nil {
			return Segment{}, err
		}
		if m.SpilledRecords++; m.SpilledRecords%4096 == 0 && ctx.Err() != nil {
			return Segment{}, context.Cause(ctx)
		}
	}
	size, err := out.EndSegment()
	return m.scratch.last(segments[0].Partition, size), errors.Join(in.Err(), err)
}
