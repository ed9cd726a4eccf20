package shuffle

import "github.com/howdah-mr/howdah/io/compress"

// minReadBuffer is the least through which a file is read.
const minReadBuffer = 4 << 10

// load is what it takes to merge some segments at once. Those in memory take nothing.
type load struct{ files, bytes int }

func (l load) plus(m load) load  { return load{l.files + m.files, l.bytes + m.bytes} }
func (l load) minus(m load) load { return load{l.files - m.files, l.bytes - m.bytes} }

func (l load) within(limit load) bool { return l.files <= limit.files && l.bytes <= limit.bytes }

// maxOpenFiles keeps decompressors, which live on the heap beside the budget, to
// about a quarter of memory.
func maxOpenFiles(codec compress.Codec, memory int) int {
	switch codec {
	case compress.None:
		return memory / minReadBuffer
	case compress.BZip2, compress.Zstd:
		return memory / (16 << 20)
	default:
		return memory / (2 << 20)
	}
}

// loadOf gives each file a buffer for its largest record, but never more than half
// of memory, so that any two can be merged. A larger record goes to the heap.
func loadOf(segments []Segment, memory int) (total load) {
	for _, s := range segments {
		if s.file != nil {
			total = total.plus(load{1, min(max(s.largest, minReadBuffer), memory/2)})
		}
	}
	return total
}

// CompressorMemory is about what a Workspace takes from the heap to write with codec.
func CompressorMemory(codec compress.Codec) int {
	switch codec {
	case compress.None:
		return 0
	case compress.BZip2, compress.Zstd:
		return 16 << 20
	default:
		return 2 << 20
	}
}
