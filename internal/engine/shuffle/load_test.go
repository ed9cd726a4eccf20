package shuffle

import (
	"errors"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/compress"
)

func TestSmallCompressedSegmentsMergeInOnePass(t *testing.T) {
	space, err := NewWorkspace(4<<20, []string{t.TempDir()}, compress.Zstd)
	if err != nil {
		t.Fatal(err)
	}
	space.kept, space.keptArea = nil, nil // So that all goes to the file.
	var segments []Segment
	for range 50 {
		segments = append(segments, collect(t, space.NewCollector(1, TextOrder(), nil), []record{{0, text("k"), strings.Repeat("v", 1000)}})...)
	}
	m, err := space.NewMerger(t.Context(), segments, TextOrder(), len(segments))
	if err != nil {
		t.Fatal(err)
	}
	n := 0
	for _, _, ok := m.Records().Next(); ok; _, _, ok = m.Records().Next() {
		n++
	}
	if err := errors.Join(m.Records().Err(), m.Close(), space.Close()); err != nil || n != len(segments) || m.SpilledRecords > 0 {
		t.Errorf("%d records, of which %d were spilled again: %v", n, m.SpilledRecords, err)
	}
}
