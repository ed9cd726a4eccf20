package ported

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"math"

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

// placedLines cannot wrap input.Text: Apache's reader keeps a byte order mark, knows no
// codec or delimiter, and gives a line that starts on a boundary to the later split.
type placedLines struct{}

func (placedLines) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	return input.CombineFileSplits(ctx, c, nil)
}

func (placedLines) NewSplit() input.Split { return new(input.CombineFileSplit) }

func (placedLines) CheckTypes(key, value writable.Writable) error {
	_, keyFits := key.(*WordOffset)
	_, valueFits := value.(*writable.Text)
	if !keyFits || !valueFits {
		return errors.New("placedLines reads WordOffset and Text")
	}
	return nil
}

func (placedLines) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	return input.NewCombineFileRecordReader(split, func(piece *input.FileSplit) (input.RecordReader, error) {
		file, err := filesystem.Open(ctx, c, piece.Path())
		if err != nil {
			return nil, err
		}
		r := &pieceReader{Closer: file, piece: piece, lines: bufio.NewScanner(file), place: key.(*WordOffset), line: value.(*writable.Text)}
		r.lines.Buffer(nil, math.MaxInt32)
		r.lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
			advance, line, err := java.ScanLines(data, atEOF)
			r.next += int64(advance)
			return advance, line, err
		})
		if piece.Start() > 0 { // The line that holds the byte before the piece is an earlier piece's.
			if r.next, err = file.Seek(piece.Start()-1, io.SeekStart); err != nil {
				return nil, errors.Join(err, file.Close())
			}
			r.lines.Scan()
		}
		return r, nil
	})
}

type pieceReader struct {
	io.Closer
	piece *input.FileSplit
	lines *bufio.Scanner
	next  int64 // the offset of the next line
	place *WordOffset
	line  *writable.Text
}

func (r *pieceReader) Next() (bool, error) {
	*r.place = WordOffset{r.piece.Path().Name(), r.next}
	if r.BytesRead() == r.piece.Length() || !r.lines.Scan() {
		return false, r.lines.Err()
	}
	*r.line = r.lines.Bytes()
	return true, nil
}

func (r *pieceReader) Position() input.Position {
	return input.Position{Path: r.piece.Path(), Offset: r.place.Offset}
}

func (r *pieceReader) BytesRead() int64 { return min(r.next-r.piece.Start(), r.piece.Length()) }
