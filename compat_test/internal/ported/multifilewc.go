package ported

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

// MultiFileWordCount counts words, and gives each map many files.
var MultiFileWordCount = mapreduce.Define("multifilewc", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetInputFormatClass(placedLines{})
	job.SetMapperClass(stock.TokenCounterMapper[WordOffset]())
	job.SetCombinerClass(stock.IntSumReducer[writable.Text]())
	job.SetReducerClass(stock.IntSumReducer[writable.Text]())
	return nil
})

// WordOffset is where a line starts.
type WordOffset struct {
	FileName string
	Offset   int64
}

// JavaClass implements writable.Writable.
func (WordOffset) JavaClass() string {
	return "org.apache.hadoop.examples.MultiFileWordCount$WordOffset"
}

// Write implements writable.Writable.
func (w WordOffset) Write(out *writable.DataOutput) {
	out.WriteLong(w.Offset)
	out.WriteText(w.FileName)
}

// ReadFields implements writable.Writable.
func (w *WordOffset) ReadFields(in *writable.DataInput) {
	w.Offset = in.ReadLong()
	w.FileName = in.ReadText()
}

// CompareTo orders by file, then by offset.
func (w WordOffset) CompareTo(other WordOffset) int {
	return cmp.Or(java.CompareTo(w.FileName, other.FileName), cmp.Compare(w.Offset, other.Offset))
}

// placedLines takes its splits from CombineText, but not its reader: Apache's keeps
// a byte order mark, knows no codec or delimiter, and gives a line that starts on a
// boundary to the later split.
type placedLines struct{ input.CombineText }

func (placedLines) CheckTypes(key, value writable.Writable) error {
	_, keyFits := key.(*WordOffset)
	_, valueFits := value.(*writable.Text)
	if !keyFits || !valueFits {
		return errors.New("placedLines reads WordOffset and Text")
	}
	return nil
}

func (placedLines) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	return &placedLineReader{
		open:   func(path filesystem.Path) (io.ReadSeekCloser, error) { return open(ctx, c, path) },
		unread: split.(*input.CombineFileSplit).Pieces(),
		place:  key.(*WordOffset),
		line:   value.(*writable.Text),
	}, nil
}

type placedLineReader struct {
	open   func(filesystem.Path) (io.ReadSeekCloser, error)
	unread []input.FileSplit
	place  *WordOffset
	line   *writable.Text

	path      filesystem.Path
	file      io.Closer
	buffer    bufio.Reader
	next, end int64 // offsets in the file
	passed    int64 // the length of all pieces up to end
}

func (r *placedLineReader) Next() (bool, error) {
	for r.next >= r.end {
		if len(r.unread) == 0 {
			return false, nil
		}
		if err := r.openPiece(); err != nil {
			return false, err
		}
	}
	r.place.Offset = r.next
	err := r.readLine()
	return err == nil, err
}

func (r *placedLineReader) openPiece() error {
	if err := r.Close(); err != nil {
		return err
	}
	piece := r.unread[0]
	r.unread, r.path, r.place.FileName = r.unread[1:], piece.Path(), piece.Path().Name()
	file, err := r.open(r.path)
	if err != nil {
		return err
	}
	r.file, r.end, r.passed = file, piece.Start()+piece.Length(), r.passed+piece.Length()
	r.buffer.Reset(file)
	if r.next = 0; piece.Start() == 0 {
		return nil
	}
	// The line that holds the byte before the piece is an earlier piece's.
	if r.next, err = file.Seek(piece.Start()-1, io.SeekStart); err != nil {
		return err
	}
	return r.readLine()
}

// readLine reads through the next LF, CR or CRLF, or to the end of the file.
func (r *placedLineReader) readLine() error {
	*r.line = (*r.line)[:0]
	for {
		b, err := r.buffer.ReadByte()
		if errors.Is(err, io.EOF) {
			if r.next < r.end {
				return io.ErrUnexpectedEOF
			}
			return nil
		} else if err != nil {
			return err
		}
		r.next++
		if b == '\n' || b == '\r' && !r.peeksAtLF() {
			return nil
		}
		if b != '\r' {
			*r.line = append(*r.line, b)
		}
	}
}

func (r *placedLineReader) peeksAtLF() bool {
	ahead, _ := r.buffer.Peek(1) // The next read meets the same error.
	return string(ahead) == "\n"
}

func (r *placedLineReader) Position() input.Position {
	return input.Position{Path: r.path, Offset: r.place.Offset}
}

func (r *placedLineReader) BytesRead() int64 { return r.passed - max(r.end-r.next, 0) }

func (r *placedLineReader) Close() error {
	file := r.file
	if r.file = nil; file == nil {
		return nil
	}
	return file.Close()
}

func open(ctx context.Context, c *conf.Configuration, path filesystem.Path) (io.ReadSeekCloser, error) {
	fsys, path, err := filesystem.Get(ctx, path, c)
	if err != nil {
		return nil, err
	}
	return fsys.Open(ctx, path)
}
