package shuffle

import (
	"context"
	"errors"
	"slices"

	"github.com/howdah-mr/howdah/internal/engine/ifile"
)

// Merger is the sorted input of one reduce attempt.
type Merger struct {
	// SpilledRecords counts the records that an Inbox or earlier passes wrote to a file.
	SpilledRecords int64

	final   *tournament
	space   *Workspace
	order   Order
	scratch scratchFile
	size    int64
}

// NewMerger merges segments; among equal keys, the earlier segment goes first.
// It reads at most factor (two or more) segments from files at a time, fewer if
// memory is short, and makes as many passes beforehand as that takes.
func (w *Workspace) NewMerger(ctx context.Context, segments []Segment, order Order, factor int) (*Merger, error) {
	w.resizeWork()
	m := &Merger{space: w, order: order, scratch: scratchFile{dirs: w.spill.dirs, codec: w.spill.codec, streamed: w.spill.streamed}}
	for _, s := range segments {
		m.SpilledRecords += s.received
	}
	limit := load{files: factor, bytes: len(w.work)}
	for !loadOf(segments, limit.bytes).within(limit) {
		var err error
		if segments, err = m.pass(ctx, segments, limit); err != nil {
			return nil, errors.Join(err, m.Close())
		}
	}
	m.final = newTournament(order, segments, w.work)
	m.size = m.final.remaining()
	return m, nil
}

// Records returns the merged stream.
// It is a [Repeater] if that may pay.
func (m *Merger) Records() Records {
	if slices.ContainsFunc(m.final.segments, func(s Segment) bool { return s.omitted > 0 }) {
		return repeatingTournament{m.final}
	}
	return m.final
}

// repeatingTournament is a merge of segments that count their repeats.
type repeatingTournament struct{ *tournament }

// SkipRepeats implements [Repeater].
func (t repeatingTournament) SkipRepeats() int { return t.readers[t.tree[0].segment].SkipRepeats() }

// Progress returns the share of the records that has been read.
func (m *Merger) Progress() float64 { return 1 - float64(m.final.remaining())/float64(max(m.size, 1)) }

// Close releases the file of the earlier passes.
func (m *Merger) Close() error { return m.scratch.close() }

// pass merges neighbours, which keeps equal keys in order, and stops as soon as
// what is left fits one merge.
func (m *Merger) pass(ctx context.Context, segments []Segment, limit load) ([]Segment, error) {
	var result []Segment
	for total := loadOf(segments, limit.bytes); !total.within(limit) && len(segments) > 0; {
		if segments[0].file == nil {
			result, segments = append(result, segments[0]), segments[1:]
			continue
		}
		// The window grows while it can be merged, and while that still helps.
		var window, merged load
		n, union := 0, Segment{file: &m.scratch}
		for ; n < len(segments) && !total.minus(window).plus(merged).within(limit); n++ {
			next := loadOf(segments[n:n+1], limit.bytes)
			if !window.plus(next).within(limit) {
				break
			}
			union.size.Raw += segments[n].size.Raw
			union.largest = max(union.largest, segments[n].largest)
			window, merged = window.plus(next), loadOf([]Segment{union}, limit.bytes)
		}
		if window.files < 2 {
			result = append(result, segments[:n]...)
		} else {
			segment, err := m.mergeToFile(ctx, segments[:n])
			if err != nil {
				return nil, err
			}
			result, total = append(result, segment), total.minus(window).plus(merged)
		}
		segments = segments[n:]
	}
	return append(result, segments...), nil
}

func (m *Merger) mergeToFile(ctx context.Context, segments []Segment) (Segment, error) {
	out := m.scratch.newWriter(m.space.writeBuffer)
	size, contents, err := m.space.writeSegment(ctx, newTournament(m.order, segments, m.space.work), out)
	if err != nil {
		return Segment{}, err
	}
	m.SpilledRecords += contents.Records
	return m.scratch.seal(segments[0].Partition, size, int(contents.Largest))
}

// writeSegment makes one segment of a merge.
func (w *Workspace) writeSegment(ctx context.Context, in *tournament, out *ifile.Writer) (size ifile.Size, contents ifile.Contents, err error) {
	for key, value, ok := in.Next(); ok; key, value, ok = in.Next() {
		contents.Largest = max(contents.Largest, int64(len(key)+len(value)))
		if err := out.Append(key, value); err != nil {
			return size, contents, err
		}
		if contents.Records++; contents.Records%256 == 0 {
			if w.activity.Add(1); ctx.Err() != nil {
				return size, contents, context.Cause(ctx)
			}
		}
	}
	w.activity.Add(1)
	size, err = out.EndSegment()
	return size, contents, errors.Join(in.Err(), err)
}
