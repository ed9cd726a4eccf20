package task

import (
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// newCombine returns nil for a job with no combiner.
func (a *Attempt) newCombine() (shuffle.Combine, error) {
	in, out := a.taskCounter(counters.CombineInputRecords), a.taskCounter(counters.CombineOutputRecords)
	if a.program.Combine == nil {
		return nil, nil
	}
	grouping, err := a.program.NewCombinerGrouping(a)
	if err != nil {
		return nil, err
	}
	sink := &combinerSink{records: out}
	return func(records shuffle.Records, segment *shuffle.SegmentWriter) error {
		groups := a.newGroups(records, grouping)
		ties := groups.boundary.ties
		groups.keepsFirstKey = ties != nil && !ties.KeysMayTie()
		sink.segment, sink.groups = segment, groups
		err := groups.reduce(a.program.Combine, a.Shuffling(sink))
		if groups.keepsFirstKey {
			segment.VouchForKeys()
		}
		in.Increment(groups.inputRecords())
		groups.dropRest()
		return err
	}, nil
}

// combinerSink takes a combiner's output.
type combinerSink struct {
	encoder
	segment *shuffle.SegmentWriter
	groups  *Groups
	records *counters.Counter
}

func (s *combinerSink) Write(key, value writable.Writable) error {
	keyBytes, valueBytes, err := s.encode(key, value)
	if err != nil {
		return err
	}
	// Nothing is known of a key that the combiner has made up.
	if g := s.groups; g.keepsFirstKey && string(keyBytes) != string(g.firstKey) {
		g.keepsFirstKey = false
	}
	s.records.Increment(1)
	return s.segment.Append(keyBytes, valueBytes)
}
