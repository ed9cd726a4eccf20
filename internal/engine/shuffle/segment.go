package shuffle

import (
	"fmt"

	"github.com/howdah-mr/howdah/internal/engine/ifile"
)

// Segment is a sorted run of records of one partition, in memory or in a file.
type Segment struct {
	Partition int

	records []byte
	file    *scratchFile
	offset  int64 // in the file, or in the memory that its Workspace keeps
	size    ifile.Size
	// largest is the size of the largest record, of a segment in a file.
	largest int
	// omitted is how many more bytes the records in memory would take, if each repeat
	// were written out.
	omitted int
	// isTieFree is set if keys with different bytes are known not to tie in the order.
	isTieFree bool
	// received counts the records that an Inbox wrote to a file.
	received int64
}

// StoredBytes returns the room that the segment's records take.
func (s Segment) StoredBytes() int64 {
	if s.size == (ifile.Size{}) { // It has never left memory.
		return int64(len(s.records)) + int64(s.omitted)
	}
	return s.size.Stored - int64(ifile.TrailerSize)
}

// StoredBytes returns the size that segments have in Hadoop, where each of so
// many pairs of a map and a reducer has one segment, however empty.
func StoredBytes(segments []Segment, pairs int) int64 {
	size := int64(pairs) * int64(ifile.TrailerSize)
	for _, segment := range segments {
		size += segment.StoredBytes()
	}
	return size
}

func (s Segment) place() string {
	if s.file == nil {
		return "a segment in memory"
	}
	return fmt.Sprintf("the map output that was spilled at offset %d of %s", s.offset, s.file.file.Name())
}

// open uses buf only if the segment is in a file.
func (s Segment) open(buf []byte) ifile.Reader {
	if s.omitted > 0 {
		return ifile.ReadRepeatingRecords(s.records)
	}
	if s.file == nil {
		return ifile.ReadRecords(s.records)
	}
	return ifile.ReadSegment(s.file.open(s.offset, s.size), s.size, s.file.codec, buf)
}

// SegmentWriter stores sorted records: in memory while there is room, and then
// in the scratch file.
type SegmentWriter struct {
	space *Workspace
	file  *ifile.Writer
	// keptStart is where the current run begins in memory. The run continues in
	// the file, as a second segment, once inFile is set.
	keptStart int
	inFile    bool
	largest   int // of the run's records in the file
	omitted   int // of the run's records in memory
	isTieFree bool

	segments       SegmentList
	spilledRecords int64
}

// Append adds a record to the current run.
func (w *SegmentWriter) Append(key, value []byte) error {
	if w.canKeep(ifile.MaxHeaderSize + len(key) + len(value)) {
		w.space.kept = ifile.AppendRecord(w.space.kept, key, value)
		return nil
	}
	w.inFile, w.largest = true, max(w.largest, len(key)+len(value))
	w.spilledRecords++
	return w.file.Append(key, value)
}

func (w *SegmentWriter) canKeep(size int) bool {
	space := w.space
	return !w.inFile && (size <= cap(space.kept)-len(space.kept) || space.growKept(size))
}

// appendRepeated adds a record, and so many more copies of it. In memory, a count
// stands for those.
func (w *SegmentWriter) appendRepeated(key, value []byte, repeats int) error {
	size := ifile.MaxHeaderSize + len(key) + len(value)
	countIsShorter := repeats*(len(key)+len(value)) > ifile.MaxRepeatsSize
	if countIsShorter && w.canKeep(size+ifile.MaxRepeatsSize) {
		start := len(w.space.kept)
		kept := ifile.AppendRecord(w.space.kept, key, value)
		w.space.kept = ifile.AppendRepeats(kept, repeats)
		w.omitted += (1+repeats)*(len(kept)-start) - (len(w.space.kept) - start)
		return nil
	}
	for range 1 + repeats {
		if err := w.Append(key, value); err != nil {
			return err
		}
	}
	return nil
}

func (w *SegmentWriter) endRun(partition int) error {
	isTieFree := w.isTieFree
	w.isTieFree = false
	if records := w.space.kept[w.keptStart:]; len(records) > 0 {
		w.segments.held = append(w.segments.held, Segment{
			Partition: partition, records: records, offset: int64(w.keptStart), omitted: w.omitted, isTieFree: isTieFree,
		})
		w.keptStart += len(records)
		w.omitted = 0
	}
	if !w.inFile {
		return nil
	}
	size, err := w.file.EndSegment()
	if err != nil {
		return err
	}
	segment, err := w.space.spill.seal(partition, size, w.largest)
	segment.isTieFree = isTieFree
	w.segments.held = append(w.segments.held, segment)
	w.inFile, w.largest = false, 0
	return err
}
