// Package orcfile reads an ORC file as a [column.Source], for package orc and for the input
// format of a job. Package orc describes the layout of the file.
package orcfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/magic"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/chunk"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/fault"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/meta"
	"github.com/howdah-mr/howdah/internal/io/ranged"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// The kinds of bad data.
const (
	ErrNotORC  = fault.ErrNotORC
	ErrCorrupt = fault.ErrCorrupt
)

const (
	letters = "ORC"
	// tailGuess is how much of a file's end is read at first. Most footers lie within it.
	tailGuess = 16 << 10
	// maxFooterSize bounds the footer of a file or of a stripe, both as stored and decompressed.
	maxFooterSize = 64 << 20
)

var (
	version11, version12 = [2]int{0, 11}, [2]int{0, 12}
	versionBefore2       = [2]int{1, 9999}

	versionNames = map[[2]int]string{version11: "0.11", version12: "0.12", versionBefore2: "UNSTABLE-PRE-2.0"}
)

// File is an ORC file whose footer has been read.
type File struct {
	meta.Footer
	Size int64

	name    string
	src     io.ReadSeeker
	at      int64        // where src stands, or beyond any offset if that is not known
	ranges  *ranged.File // stands in for src, unless it is nil
	codec   chunk.Codec
	version [2]int
}

// OpenPath is [Open] for a file of any file system. The caller closes it.
func OpenPath(ctx context.Context, c *conf.Configuration, path filesystem.Path) (*File, io.Closer, error) {
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, nil, err
	}
	if err := checkPath(path); err != nil {
		return nil, nil, err
	}
	src, err := fsys.Open(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	var f *File
	var ranges *ranged.File
	size, err := src.Seek(0, io.SeekEnd)
	if err == nil {
		ranges, err = ranged.Open(src, size)
	}
	if err == nil {
		f, err = open(path.String(), src, ranges, size)
	}
	if err != nil {
		return nil, nil, errors.Join(err, src.Close())
	}
	return f, src, nil
}

// Open reads the end of a file. name is for messages.
func Open(name string, src io.ReadSeeker, size int64) (*File, error) {
	return open(name, src, nil, size)
}

func open(name string, src io.ReadSeeker, ranges *ranged.File, size int64) (f *File, err error) {
	if size < 0 {
		return nil, fmt.Errorf("read %s: its size is given as %d", name, size)
	}
	f = &File{Size: size, name: name, src: src, ranges: ranges, at: math.MaxInt64, version: version12}
	if size == 0 { // Hive writes such files for buckets that have no rows.
		f.Schema = &meta.Type{Kind: meta.Struct}
		f.codec, err = chunk.NewCodec(0, 0)
		return f, err
	}
	tail := make([]byte, min(size, tailGuess))
	tailStart := size - int64(len(tail))
	if err := f.readAt(tail, tailStart); err != nil {
		return nil, f.errorAt(tailStart, err)
	}
	if err := f.checkLetters(tail, size); err != nil {
		return nil, err
	}
	postStart, footerLength, err := f.parsePostScript(tail, size)
	if err != nil {
		return nil, f.errorAt(postStart, fmt.Errorf("the postscript: %w", err))
	}

	footerStart := postStart - footerLength
	stored := make([]byte, footerLength)
	unread := max(tailStart-footerStart, 0)
	copy(stored[unread:], tail[footerStart+unread-tailStart:])
	if err = f.readAt(stored[:unread], footerStart); err == nil {
		err = f.parseFooter(stored, footerStart)
	}
	if err != nil {
		return nil, f.errorAt(footerStart, fmt.Errorf("the footer: %w", err))
	}
	return f, nil
}

// Codec returns a name such as "ZLIB".
func (f *File) Codec() string { return f.codec.Name }

// Version returns that of the format, as Java names it.
func (f *File) Version() string { return versionNames[f.version] }

// IsBlank tells whether the file has neither rows nor columns. Hive and Spark write such files
// into tables of any schema.
func (f *File) IsBlank() bool {
	return f.Rows == 0 && f.Schema.Kind == meta.Struct && len(f.Schema.Children) == 0
}

func (f *File) errorAt(offset int64, err error) error { return readerr.At(f.name, offset, err) }

// checkLetters looks for "ORC" before the last byte. Only Hive 0.11 had it at the start alone.
func (f *File) checkLetters(tail []byte, size int64) error {
	if strings.HasSuffix(string(tail[max(len(tail)-4, 0):len(tail)-1]), letters) {
		return nil
	}
	head := make([]byte, min(size, magic.HeadSize))
	if err := f.readAt(head, 0); err != nil {
		return f.errorAt(0, err)
	}
	if magic.ByPrefix(head) == magic.ORC {
		return nil
	}
	if format := magic.Of(head); format != "" {
		return f.errorAt(0, fmt.Errorf("%w: its format is %s", ErrNotORC, format))
	}
	return f.errorAt(0, ErrNotORC)
}

// parsePostScript returns where the postscript starts, and the length of the footer before it.
func (f *File) parsePostScript(tail []byte, size int64) (start, footerLength int64, err error) {
	last := len(tail) - 1
	length := int(tail[last])
	start = max(size-1-int64(length), 0)
	errCutShort := fault.Corrupt("the file does not end with one, so it may be cut short, or still being written")
	if length <= len(letters) || length > last {
		return start, 0, errCutShort
	}
	stored := tail[last-length : last]
	post, err := meta.ParsePostScript(stored)
	if err == nil && (post.FooterLength == 0 || post.FooterLength > start) {
		err = fault.Corrupt("the length of the footer is given as %d", post.FooterLength)
	}
	switch hasLetters := strings.HasSuffix(string(stored), letters); {
	case !hasLetters && (err != nil || post.Version != version11):
		err = errCutShort
	case err != nil:
	case versionNames[post.Version] == "":
		err = fault.Unsupported("the format has the unknown version %d.%d", post.Version[0], post.Version[1])
	case post.FooterLength > maxFooterSize:
		err = fault.Unsupported("the footer has more than %d MiB", maxFooterSize>>20)
	default:
		f.version = post.Version
		f.codec, err = chunk.NewCodec(post.Codec, post.BlockSize)
	}
	return start, post.FooterLength, err
}

// parseFooter also checks the stripes, which must lie one after another before the footer.
func (f *File) parseFooter(stored []byte, start int64) error {
	plain, err := chunk.DecompressAll(f.codec, stored, maxFooterSize)
	if err != nil {
		return err
	}
	if f.Footer, err = meta.ParseFooter(plain); err != nil {
		return err
	}
	var end, rows int64
	for i, stripe := range f.Stripes {
		if stripe.Offset < end || stripe.End() > start {
			return fault.Corrupt("stripe %d is said to lie from offset %d to %d", i, stripe.Offset, stripe.End())
		}
		if end, rows = stripe.End(), rows+stripe.Rows; rows < 0 {
			return fault.Corrupt("the stripes have too many rows to count")
		}
	}
	if f.Rows != rows && f.Rows != 0 { // A writer may leave the sum out.
		return fault.Corrupt("the file is said to have %d rows, but its stripes have %d", f.Rows, rows)
	}
	f.Rows = rows
	return nil
}

// shortGap is how many bytes are read and dropped in preference to a seek, which on HDFS costs
// a new request to a DataNode.
const shortGap = 32 << 10

// readAt fills dst with bytes that lie within the size that the file had at first.
func (f *File) readAt(dst []byte, offset int64) error {
	return f.readParts(ranged.Part{Offset: offset, Data: dst})
}

func (f *File) readParts(parts ...ranged.Part) error {
	if f.ranges != nil {
		return f.ranges.Read(parts...)
	}
	for _, part := range parts {
		if err := f.seekAndRead(part.Data, part.Offset); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) seekAndRead(dst []byte, offset int64) (err error) {
	if len(dst) == 0 {
		return nil
	}
	if gap := offset - f.at; gap < 0 || gap > shortGap {
		_, err = f.src.Seek(offset, io.SeekStart)
	} else if gap > 0 {
		_, err = io.CopyN(io.Discard, f.src, gap)
	}
	if err == nil {
		_, err = io.ReadFull(f.src, dst)
	}
	f.at = offset + int64(len(dst))
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}
