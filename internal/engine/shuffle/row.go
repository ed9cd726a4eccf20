package shuffle

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/internal/engine/ifile"
)

// row is the segments that one sort of a buffer has made: at most one for each partition
// from first to last. It holds them in memory, or else knows where a file lists them.
type row struct {
	first, last int
	segments    []Segment // nil if they are listed

	listedIn *scratchFile
	listing  int64      // the offset of the line of the first partition
	space    *Workspace // which has the records of the listed segments
}

// rowsOf cuts segments into rows. A new one starts wherever the partitions stop rising.
func rowsOf(segments []Segment) iter.Seq[row] {
	return func(yield func(row) bool) {
		for len(segments) > 0 {
			n := 1
			for n < len(segments) && segments[n].Partition > segments[n-1].Partition {
				n++
			}
			if !yield(row{first: segments[0].Partition, last: segments[n-1].Partition, segments: segments[:n]}) {
				return
			}
			segments = segments[n:]
		}
	}
}

// A line of a listing is a segment's offset, stored size and raw size in 8 bytes each,
// its largest record in 4, and a CRC-32 of those. The offset has the bit tieFreeBit added.
// The raw size of a segment in memory is zero, and it has its omitted bytes in place of the
// largest record. An empty partition has such a segment with no bytes.
const (
	lineSize     = 32
	lineChecksum = lineSize - crc32.Size
	tieFreeBit   = 1 << 62
)

// list moves the row's segments, whose records are in space, to the end of a file.
func (r *row) list(file *scratchFile, space *Workspace) error {
	lines := make([]byte, 0, (r.last-r.first+1)*lineSize)
	unlisted := r.segments
	for partition := r.first; partition <= r.last; partition++ {
		var s Segment
		if unlisted[0].Partition == partition {
			s, unlisted = unlisted[0], unlisted[1:]
		}
		lines = appendLine(lines, s)
	}
	r.segments, r.listedIn, r.listing, r.space = nil, file, file.size, space
	_, err := file.Write(lines)
	return err
}

// segment returns that of a partition, if the row has one. line is a buffer of lineSize bytes.
func (r *row) segment(partition int, line []byte) (s Segment, found bool, err error) {
	if partition < r.first || partition > r.last {
		return s, false, nil
	}
	if r.segments != nil {
		i, found := slices.BinarySearchFunc(r.segments, partition, func(s Segment, p int) int { return cmp.Compare(s.Partition, p) })
		if !found {
			return s, false, nil
		}
		return r.segments[i], true, nil
	}
	if err := readLine(r.listedIn, line, r.listing+int64(partition-r.first)*lineSize); err != nil {
		return s, false, err
	}
	s = parseLine(line, partition, r.space)
	return s, s.StoredBytes() > 0, nil
}

func appendLine(dst []byte, s Segment) []byte {
	offset := s.offset
	if s.isTieFree {
		offset |= tieFreeBit
	}
	for _, field := range [...]int64{offset, s.size.Stored + int64(len(s.records)), s.size.Raw} {
		dst = binary.LittleEndian.AppendUint64(dst, uint64(field))
	}
	dst = binary.LittleEndian.AppendUint32(dst, uint32(s.largest+s.omitted))
	return binary.LittleEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[len(dst)-lineChecksum:]))
}

func readLine(listing *scratchFile, line []byte, offset int64) error {
	_, err := listing.file.ReadAt(line, offset)
	if err == nil && crc32.ChecksumIEEE(line[:lineChecksum]) != binary.LittleEndian.Uint32(line[lineChecksum:]) {
		err = fmt.Errorf("%w: checksum error", ifile.ErrCorrupt)
	}
	if err != nil {
		return fmt.Errorf("read the list of segments at offset %d of %s: %w", offset, listing.file.Name(), err)
	}
	return nil
}

func parseLine(line []byte, partition int, space *Workspace) Segment {
	field := func(i int) int64 { return int64(binary.LittleEndian.Uint64(line[8*i:])) }
	s := Segment{Partition: partition, offset: field(0) &^ tieFreeBit, isTieFree: field(0)&tieFreeBit != 0}
	size := ifile.Size{Stored: field(1), Raw: field(2)}
	last := int(binary.LittleEndian.Uint32(line[24:]))
	if size.Raw == 0 {
		s.records, s.omitted = space.kept[s.offset:][:size.Stored], last
	} else {
		s.file, s.size, s.largest = &space.spill, size, last
	}
	return s
}
