package scan

import (
	"errors"
	"hash/crc32"
	"io"

	"github.com/howdah-mr/howdah/internal/io/parquet/fault"
	"github.com/howdah-mr/howdah/internal/io/parquet/meta"
	"github.com/howdah-mr/howdah/internal/io/ranged"
)

// pageReader cuts a column chunk into pages, which it reads from the file in large steps.
type pageReader struct {
	file      *File
	readAhead int

	offset    int64  // of the last page, for errors
	next, end int64  // the part of the chunk that has not been returned
	unread    []byte // the start of that part
	buffer    []byte
}

func (r *pageReader) start(chunk *meta.Chunk) {
	r.offset, r.next, r.end, r.unread = chunk.Start(), chunk.Start(), chunk.Start()+chunk.Size, nil
	if r.file.Footer.CreatedBy == "parquet-mr" {
		// The first releases, which gave no version, did not count the header of a dictionary.
		const longestHeader = 100
		r.end = min(r.end+longestHeader, r.file.footerStart)
	}
}

// read returns the next page as it is stored. It is valid until the next call.
func (r *pageReader) read() (meta.PageHeader, []byte, error) {
	r.offset = r.next
	header, err := r.readHeader()
	if err != nil {
		return header, nil, err
	}
	if left := r.end - r.next; int64(header.Size) > left {
		return header, nil, fault.Corrupt("a page claims %d bytes, but its chunk has %d left", header.Size, left)
	}
	if err := r.fill(header.Size); err != nil {
		return header, nil, err
	}
	body := r.take(header.Size)
	if header.HasCRC {
		if sum := crc32.ChecksumIEEE(body); sum != header.CRC {
			return header, nil, fault.Corrupt("a page has the checksum %08x, and its header says %08x", sum, header.CRC)
		}
	}
	return header, body, nil
}

// readHeader reads more until it has enough, since nothing tells the size of a header.
func (r *pageReader) readHeader() (meta.PageHeader, error) {
	const maxHeader = 16 << 20 // Old writers put whole values in it, as statistics.
	for {
		header, size, err := meta.DecodePageHeader(r.unread)
		if err == nil {
			r.take(size)
			return header, nil
		}
		most := int(min(r.end-r.next, maxHeader))
		if !errors.Is(err, io.ErrUnexpectedEOF) || len(r.unread) >= most {
			return header, fault.Corrupt("the header of a page: %w", err)
		}
		if err := r.fill(min(2*len(r.unread)+1, most)); err != nil {
			return header, err
		}
	}
}

// fill makes sure that n bytes are unread. The chunk must have as many left.
func (r *pageReader) fill(n int) error {
	if len(r.unread) >= n {
		return nil
	}
	added := r.extend(n)
	return r.file.readAt(added.Data, added.Offset)
}

// extend makes room for n unread bytes or more, and returns the part of it that must be filled.
func (r *pageReader) extend(n int) ranged.Part {
	have := len(r.unread)
	size := int(min(int64(max(n, r.readAhead)), r.end-r.next))
	if size > len(r.buffer) {
		r.buffer = make([]byte, size)
	}
	copy(r.buffer, r.unread)
	r.unread = r.buffer[:size]
	return ranged.Part{Offset: r.next + int64(have), Data: r.unread[have:]}
}

func (r *pageReader) take(n int) []byte {
	taken := r.unread[:n]
	r.unread, r.next = r.unread[n:], r.next+int64(n)
	return taken
}
