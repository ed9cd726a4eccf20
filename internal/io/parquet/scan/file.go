// Package scan reads a Parquet file as a column.Source.
//
// [Open] reads the footer. Each wanted column then has a columnReader, which takes pages
// from its chunk in the current row group, and decodes a batch of levels and values from
// them. An assembler turns the levels of the columns into the nulls and offsets of vectors.
package scan

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/magic"
	"github.com/howdah-mr/howdah/internal/io/parquet/fault"
	"github.com/howdah-mr/howdah/internal/io/parquet/meta"
	"github.com/howdah-mr/howdah/internal/io/parquet/schema"
	"github.com/howdah-mr/howdah/internal/io/ranged"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// ErrNotParquet is the public parquet.ErrNotParquet.
const ErrNotParquet = baddata.Kind("not a Parquet file")

// maxFooter is above the 100 MB at which Java gives up.
const maxFooter = 128 << 20

// File is a Parquet file whose footer has been read and checked.
type File struct {
	Footer *meta.Footer
	Schema *schema.Schema

	name        string
	src         io.ReadSeeker
	position    int64        // of src, or -1
	ranges      *ranged.File // stands in for src, unless it is nil
	footerStart int64
	closer      io.Closer // or nil
	closed      bool
}

// Open opens a file and reads its footer.
func Open(ctx context.Context, c *conf.Configuration, path filesystem.Path) (*File, error) {
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, err
	}
	src, err := fsys.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	size, err := src.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, errors.Join(readerr.At(path.String(), 0, err), src.Close())
	}
	f := &File{name: path.String(), src: src, position: -1, closer: src}
	if f.ranges, err = ranged.Open(src, size); err == nil {
		err = f.readFooter(size)
	}
	if err != nil {
		return nil, errors.Join(readerr.At(f.name, f.footerStart, err), src.Close())
	}
	return f, nil
}

// NewFile is like [Open], for a stream that stays the caller's to close. The name is for errors.
func NewFile(name string, src io.ReadSeeker, size int64) (*File, error) {
	f := &File{name: name, src: src, position: -1}
	if err := f.readFooter(size); err != nil {
		return nil, readerr.At(name, f.footerStart, err)
	}
	return f, nil
}

// Close closes what [Open] has opened, and ends the file's sources. It may be called again.
func (f *File) Close() error {
	closer := f.closer
	f.closer, f.closed = nil, true
	if closer == nil {
		return nil
	}
	return closer.Close()
}

// A file ends with its footer, the footer's length and the magic.
func (f *File) readFooter(size int64) error {
	var tail [8]byte
	if size < int64(len(meta.Magic)+len(tail)) {
		return f.explainEnd(size)
	}
	f.footerStart = size - int64(len(tail))
	if err := f.readAt(tail[:], f.footerStart); err != nil {
		return err
	}
	length := int64(binary.LittleEndian.Uint32(tail[:]))
	switch end := string(tail[4:]); {
	case end == meta.EncryptedMagic:
		return fault.Unsupported("the file's footer is encrypted")
	case end != meta.Magic:
		return f.explainEnd(size)
	case length > f.footerStart-int64(len(meta.Magic)):
		return fault.Corrupt("the footer claims %d bytes, in a file of %d", length, size)
	case length > maxFooter:
		return fault.Unsupported("a footer of %d bytes, more than the limit of %d MiB", length, maxFooter>>20)
	}
	f.footerStart -= length
	data := make([]byte, length)
	err := f.readAt(data, f.footerStart)
	if err != nil {
		return err
	}
	if f.Footer, err = meta.DecodeFooter(data); err != nil {
		return err
	}
	if f.Schema, err = schema.FromElements(f.Footer.Schema); err != nil {
		return err
	}
	for i := range f.Footer.RowGroups {
		if err := f.checkRowGroup(&f.Footer.RowGroups[i]); err != nil {
			return fmt.Errorf("row group %d: %w", i, err)
		}
	}
	return nil
}

// explainEnd tells what a file is that does not end as Parquet does.
func (f *File) explainEnd(size int64) error {
	head := make([]byte, min(max(size, 0), magic.HeadSize))
	if err := f.readAt(head, 0); err != nil {
		return err
	}
	format := magic.Of(head)
	if magic.ByPrefix(head) == magic.Parquet {
		return fault.Corrupt("%w: there is no footer, so the file was cut short or is still being written", io.ErrUnexpectedEOF)
	}
	f.footerStart = 0
	switch {
	case len(head) == 0:
		return fmt.Errorf("%w: it is empty", ErrNotParquet)
	case format != "":
		return fmt.Errorf("%w: its format is %s", ErrNotParquet, format)
	}
	return fmt.Errorf("%w: it starts with %.8q", ErrNotParquet, head)
}

// readAt seeks only if it must, since on HDFS that costs a new request to a DataNode.
func (f *File) readAt(p []byte, offset int64) error {
	if f.ranges != nil {
		return f.ranges.Read(ranged.Part{Offset: offset, Data: p})
	}
	moved := f.position != offset
	f.position = -1
	if moved {
		if _, err := f.src.Seek(offset, io.SeekStart); err != nil {
			return err
		}
	}
	if _, err := io.ReadFull(f.src, p); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the file has fewer than %d bytes: %w", offset+int64(len(p)), io.ErrUnexpectedEOF)
	} else if err != nil {
		return err
	}
	f.position = offset + int64(len(p))
	return nil
}
