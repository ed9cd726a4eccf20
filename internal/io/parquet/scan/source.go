package scan

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"math"

	"github.com/howdah-mr/howdah/internal/io/column"
	"github.com/howdah-mr/howdah/internal/io/parquet/fault"
	"github.com/howdah-mr/howdah/internal/io/parquet/meta"
	"github.com/howdah-mr/howdah/internal/io/ranged"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/io/record"
)

const (
	// The wanted columns share totalReadAhead, within these bounds for each.
	leastReadAhead, mostReadAhead, totalReadAhead = 256 << 10, 4 << 20, 16 << 20
	// Where each read is a request, they share as much as a row group of the usual size has.
	rangedReadAhead = 128 << 20

	// A batch has fewer rows if it would otherwise have more bytes, or a column more entries.
	batchBytes, batchEntries = 4 << 20, 64 << 10
)

// Source is a column.Source of the row groups of a file, or of those that a split owns.
type Source struct {
	ctx        context.Context
	file       *File
	start, end int64
	rowType    *record.Type
	root       *assembler

	group     int   // the index of the current row group, or -1
	left      int64 // its rows that have not been read
	batchRows int64
	firstRow  int64 // of the last batch, within its row group
	ended     bool
}

// NewSource returns a source of all the file's rows. It fails once ctx is done.
func (f *File) NewSource(ctx context.Context) *Source {
	return &Source{ctx: ctx, file: f, rowType: f.Schema.Row.Type, end: math.MaxInt64, group: -1}
}

// Split leaves only the row groups whose middles are in a range of bytes.
func (s *Source) Split(start, length int64) error {
	if s.group >= 0 {
		return fmt.Errorf("split %s: rows have been read already", s.file.name)
	}
	if start < 0 || length < 0 {
		return fmt.Errorf("split %s: invalid range %d+%d", s.file.name, start, length)
	}
	s.start, s.end = start, start+min(length, math.MaxInt64-start)
	return nil
}

// Type implements column.Source.
func (s *Source) Type() *record.Type { return s.rowType }

// Select implements column.Source.
func (s *Source) Select(wanted *record.Type) error {
	s.root = newAssembler(s.file.Schema.Row, wanted)
	for _, r := range s.root.readers {
		r.pages = pageReader{file: s.file, readAhead: min(max(totalReadAhead/len(s.root.readers), leastReadAhead), mostReadAhead)}
		for _, g := range s.file.Footer.RowGroups {
			if g.Chunks[r.column.Index].Encrypted {
				return s.Locate(-1, fault.Unsupported("the column %v is encrypted, and only the others can be read", r.column))
			}
		}
	}
	return nil
}

// Next implements column.Source.
func (s *Source) Next() (*column.Vector, error) {
	if s.ctx.Err() != nil {
		return nil, readerr.At(s.file.name, s.Offset(), context.Cause(s.ctx))
	}
	if s.file.closed {
		return nil, readerr.At(s.file.name, s.Offset(), fs.ErrClosed)
	}
	if s.left == 0 {
		if !s.nextGroup() {
			return nil, io.EOF
		}
		if err := s.fetchChunks(); err != nil {
			return nil, readerr.At(s.file.name, s.Offset(), fmt.Errorf("row group %d: %w", s.group, err))
		}
	}
	rows := int(min(s.left, s.batchRows))
	s.firstRow = s.current().Rows - s.left
	s.left -= int64(rows)
	for _, r := range s.root.readers {
		if err := r.read(rows, s.left == 0); err != nil {
			return nil, s.blame(r, err)
		}
	}
	for _, field := range s.root.children {
		if r, err := field.assemble(); err != nil {
			return nil, s.blame(r, err)
		}
	}
	s.root.vector.Len = rows
	return s.root.vector, nil
}

func (s *Source) current() *meta.RowGroup { return &s.file.Footer.RowGroups[s.group] }

func (s *Source) nextGroup() bool {
	groups := s.file.Footer.RowGroups
	for i := s.group + 1; i < len(groups); i++ {
		if g := &groups[i]; g.Rows > 0 && s.start <= middle(g) && middle(g) < s.end {
			s.group, s.left = i, g.Rows
			s.startGroup(g)
			return true
		}
	}
	s.ended = true
	return false
}

func (s *Source) startGroup(g *meta.RowGroup) {
	rowBytes, rowEntries := 1.0, 1.0
	for _, r := range s.root.readers {
		chunk := &g.Chunks[r.column.Index]
		r.startChunk(chunk)
		rowBytes += float64(max(chunk.PlainSize, 0)) / float64(g.Rows)
		rowEntries = max(rowEntries, float64(chunk.Values)/float64(g.Rows))
	}
	s.batchRows = int64(max(1, min(column.BatchRows, batchBytes/rowBytes, batchEntries/rowEntries)))
}

// fetchChunks reads the wanted chunks of the current row group together, if the file is read by
// ranges. Of a group that is too large for that, it reads the same fraction of each.
func (s *Source) fetchChunks() error {
	if s.file.ranges == nil {
		return nil
	}
	var total int64
	for _, r := range s.root.readers {
		total += r.pages.end - r.pages.next
	}
	fraction := min(1, rangedReadAhead/float64(total))
	parts := make([]ranged.Part, len(s.root.readers))
	for i, r := range s.root.readers {
		r.pages.readAhead = max(int(fraction*float64(r.pages.end-r.pages.next)), leastReadAhead)
		if len(r.pages.buffer) > 2*r.pages.readAhead {
			r.pages.buffer = nil // Otherwise each column would keep the most that it has ever had.
		}
		parts[i] = r.pages.extend(0)
	}
	return s.file.ranges.Read(parts...)
}

func (s *Source) blame(r *columnReader, err error) error {
	return readerr.At(s.file.name, r.pages.offset, fmt.Errorf("column %v of row group %d: %w", r.column, s.group, err))
}

// Locate implements column.Source.
func (s *Source) Locate(row int, err error) error {
	if row < 0 {
		return fmt.Errorf("read %s: %w", s.file.name, err)
	}
	return readerr.At(s.file.name, s.Offset(), fmt.Errorf("row %d of row group %d: %w", s.firstRow+int64(row), s.group, err))
}

// Offset returns where the current row group starts.
func (s *Source) Offset() int64 {
	if s.group < 0 {
		return s.start
	}
	return s.current().Chunks[0].Start()
}

// Progress returns how much of the split has been read, if all its rows had one size.
func (s *Source) Progress() int64 {
	if s.ended {
		return s.end - s.start
	}
	if s.group < 0 {
		return 0
	}
	g := s.current()
	reached := s.Offset() + int64(float64(g.Size)*float64(g.Rows-s.left)/float64(g.Rows))
	return min(max(reached, s.start), s.end) - s.start
}
