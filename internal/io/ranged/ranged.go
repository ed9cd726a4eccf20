// Package ranged reads chosen parts of a file for which each read is a request, as that of an
// object store is. A request costs as much time as a megabyte does, so neighbours share one,
// and several are under way at once. It serves the formats that keep columns and a footer.
package ranged

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"golang.org/x/sync/errgroup"
)

const (
	// tailSize is how much of a file's end is read at first. Most footers lie within it.
	tailSize = 64 << 10
	// maxGap is how many unwanted bytes are fetched to save a request.
	maxGap = 16 << 10
	// maxRequest is small enough that the connections share a large part.
	maxRequest  = 8 << 20
	connections = 8
)

// Part is a place in a file, and the memory that its bytes go to.
type Part struct {
	Offset int64
	Data   []byte
}

func (p Part) end() int64 { return p.Offset + int64(len(p.Data)) }

// File is an open file whose end has been read.
type File struct {
	src  io.ReaderAt
	tail Part
}

// Open reads the end of a file of the given size. It returns nil if src is no [io.ReaderAt].
func Open(src io.Reader, size int64) (*File, error) {
	at, ok := src.(io.ReaderAt)
	if !ok {
		return nil, nil //nolint:nilnil // The caller then reads it as a stream.
	}
	length := min(size, tailSize)
	f := &File{src: at, tail: Part{size - length, make([]byte, length)}}
	return f, f.readPart(f.tail)
}

// Read fills the parts, which may be in any order, and may overlap. If the file ends before
// one of them does, the error is [io.ErrUnexpectedEOF].
func (f *File) Read(parts ...Part) error {
	var pieces []Part
	for _, part := range parts {
		part = f.takeFromTail(part)
		for data := range slices.Chunk(part.Data, maxRequest) {
			pieces = append(pieces, Part{part.Offset, data})
			part.Offset += maxRequest
		}
	}
	slices.SortFunc(pieces, func(a, b Part) int { return cmp.Compare(a.Offset, b.Offset) })

	var requests errgroup.Group
	requests.SetLimit(connections)
	for len(pieces) > 0 {
		count, end := neighbours(pieces)
		joined := pieces[:count]
		requests.Go(func() error { return f.readJoined(joined, end) })
		pieces = pieces[count:]
	}
	return requests.Wait()
}

// takeFromTail fills as much of the end of p as is in memory, and returns the rest.
func (f *File) takeFromTail(p Part) Part {
	if p.end() <= f.tail.Offset || p.end() > f.tail.end() {
		return p
	}
	from := max(p.Offset, f.tail.Offset)
	copy(p.Data[from-p.Offset:], f.tail.Data[from-f.tail.Offset:])
	return Part{p.Offset, p.Data[:from-p.Offset]}
}

// neighbours tells how many of the sorted pieces go into the first request, and where that ends.
func neighbours(pieces []Part) (count int, end int64) {
	start, end := pieces[0].Offset, pieces[0].end()
	for count = 1; count < len(pieces); count++ {
		next := pieces[count]
		if next.Offset-end > maxGap || next.end()-start > maxRequest {
			break
		}
		end = max(end, next.end())
	}
	return count, end
}

func (f *File) readJoined(pieces []Part, end int64) error {
	if len(pieces) == 1 {
		return f.readPart(pieces[0])
	}
	whole := Part{pieces[0].Offset, make([]byte, end-pieces[0].Offset)}
	if err := f.readPart(whole); err != nil {
		return err
	}
	for _, piece := range pieces {
		copy(piece.Data, whole.Data[piece.Offset-whole.Offset:])
	}
	return nil
}

func (f *File) readPart(p Part) error {
	if len(p.Data) == 0 {
		return nil
	}
	n, err := f.src.ReadAt(p.Data, p.Offset)
	switch {
	case n == len(p.Data) && errors.Is(err, io.EOF):
		return nil
	case err == io.EOF: // A wrapped EOF is a broken connection, which says more.
		return io.ErrUnexpectedEOF
	}
	return err
}
