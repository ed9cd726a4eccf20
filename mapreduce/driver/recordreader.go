package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// RecordReader is org.apache.hadoop.mapreduce.RecordReader. Its keys and values are any objects, or nil.
type RecordReader interface {
	Initialize(split input.Split, task mapreduce.TaskContext) error
	NextKeyValue() (bool, error)
	CurrentKey() any
	CurrentValue() any
	Progress() float32
	Close() error
}

// OldRecordReader is org.apache.hadoop.mapred.RecordReader.
type OldRecordReader[K, V any] interface {
	Next(key K, value V) (bool, error)
	CreateKey() K
	CreateValue() V
	Pos() int64
	Progress() float32
	Close() error
}

// oldReader is an OldRecordReader as a RecordReader.
type oldReader[K, V any] struct {
	OldRecordReader[K, V]
	key   K
	value V
}

func (r *oldReader[K, V]) Initialize(input.Split, mapreduce.TaskContext) error { return nil }
func (r *oldReader[K, V]) NextKeyValue() (bool, error)                         { return r.Next(r.key, r.value) }
func (r *oldReader[K, V]) CurrentKey() any                                     { return r.key }
func (r *oldReader[K, V]) CurrentValue() any                                   { return r.value }

// javaReader is a RecordReader as the engine needs it.
type javaReader struct {
	reader RecordReader
	split  input.Split
	ended  bool
}

func (r *javaReader) Next() (more bool, err error) {
	more, err = r.reader.NextKeyValue()
	r.ended = !more
	return more, err
}

func (r *javaReader) Current() (key, value any) {
	return lang.AsObject(r.reader.CurrentKey()), lang.AsObject(r.reader.CurrentValue())
}

// Position is the start of the split, since Java's readers tell no more.
func (r *javaReader) Position() input.Position {
	if file, ok := r.split.(*input.FileSplit); ok {
		return input.Position{Path: file.Path(), Offset: file.Start()}
	}
	return input.Position{}
}

func (r *javaReader) BytesRead() int64 {
	if r.ended {
		return r.split.Length()
	}
	if progress := r.reader.Progress(); 0 < progress && progress <= 1 {
		return int64(float64(progress) * float64(r.split.Length()))
	}
	return 0
}

func (r *javaReader) Close() error { return r.reader.Close() }

// A StockReader is the reader of a format of package input, as a [RecordReader].
//
// Java: LineRecordReader, KeyValueLineRecordReader, SequenceFileRecordReader.
type StockReader struct {
	format input.Format
	// adjust, unless it is nil, changes a copy of the task's settings.
	adjust func(*conf.Configuration)

	reader     input.RecordReader
	length     int64
	record     task.Record
	key, value any // nil before the first record, and after the last
}

// NewStockReader returns the reader that a format makes.
func NewStockReader(format input.Format) *StockReader { return &StockReader{format: format} }

// NewLineRecordReader returns a reader of the lines that a delimiter ends. If that is nil, LF, CR and CRLF
// do, whatever textinputformat.record.delimiter says.
//
// Java: new LineRecordReader(delimiter).
func NewLineRecordReader(delimiter []byte) *StockReader {
	const key = "textinputformat.record.delimiter"
	return &StockReader{format: input.Text{}, adjust: func(c *conf.Configuration) {
		if c.Unset(key); delimiter != nil {
			c.Set(key, string(delimiter))
		}
	}}
}

// Initialize opens the split.
func (r *StockReader) Initialize(split input.Split, task mapreduce.TaskContext) error {
	return r.open(task, task.Configuration(), split)
}

func (r *StockReader) open(ctx context.Context, c *conf.Configuration, split input.Split) (err error) {
	if r.adjust != nil {
		c = c.Clone()
		r.adjust(c)
	}
	if r.record, err = recordOf(ctx, c, r.format, split); err != nil {
		return err
	}
	r.length = split.Length()
	r.reader, err = r.format.NewRecordReader(ctx, c, split, r.record.Key, r.record.Value)
	return err
}

// NextKeyValue reads the next record into the same key and value.
func (r *StockReader) NextKeyValue() (bool, error) {
	more, err := r.reader.Next()
	if r.key, r.value = nil, nil; more {
		r.key, r.value = r.record.Key, r.record.Value
	}
	return more, err
}

// CurrentKey is getCurrentKey.
func (r *StockReader) CurrentKey() any { return r.key }

// CurrentValue is getCurrentValue.
func (r *StockReader) CurrentValue() any { return r.value }

// Progress is getProgress.
func (r *StockReader) Progress() float32 {
	if r.reader == nil || r.length == 0 {
		return 0
	}
	return min(float32(r.reader.BytesRead())/float32(r.length), 1)
}

// Close closes the file. Closing again does nothing.
func (r *StockReader) Close() error {
	reader := r.reader
	if r.reader = nil; reader == nil {
		return nil
	}
	return reader.Close()
}

// An OldStockReader is a [StockReader] as an [OldRecordReader], for a format that reads K and V.
//
// Java: the old API's LineRecordReader and KeyValueLineRecordReader.
type OldStockReader[K, V any] struct{ *StockReader }

// NewOldStockReader opens a split. As with Java's constructors, textinputformat.record.delimiter has no effect.
func NewOldStockReader[K, V any](
	ctx context.Context, c *conf.Configuration, format input.Format, split input.Split,
) (*OldStockReader[K, V], error) {
	reader := NewLineRecordReader(nil)
	reader.format = format
	return &OldStockReader[K, V]{reader}, reader.open(ctx, c, split)
}

// Next copies the next record into key and value.
func (r *OldStockReader[K, V]) Next(key *K, value *V) (bool, error) {
	more, err := r.NextKeyValue()
	if more {
		assign(key, r.key)
		assign(value, r.value)
	}
	return more, err
}

func assign[T any](to *T, from any) {
	if text, ok := any(to).(*writable.Text); ok {
		text.SetBytes(*from.(*writable.Text))
	} else {
		*to = *from.(*T)
	}
}

// CreateKey is createKey.
func (*OldStockReader[K, V]) CreateKey() *K { return new(K) }

// CreateValue is createValue.
func (*OldStockReader[K, V]) CreateValue() *V { return new(V) }

// Pos calls [lang.Unsupported], since Howdah's readers do not tell where Java's would be.
func (*OldStockReader[K, V]) Pos() int64 {
	lang.Unsupported("tell the position of a LineRecordReader")
	return 0
}

// A PieceReader constructs the reader of one piece of a split.
//
// Java: the constructor that CombineFileRecordReader calls.
type PieceReader func(split *input.CombineFileSplit, task mapreduce.TaskContext, index int32) (RecordReader, error)

// RegisterPieceReader makes class one that [NewCombineFileRecordReader] can be given.
func RegisterPieceReader(class *lang.Class, construct PieceReader) { lang.Attach(class, construct) }

// combinedReader reads the pieces of a split in turn.
type combinedReader struct {
	RecordReader // of the current piece; nil after the last
	construct    PieceReader
	split        *input.CombineFileSplit
	pieces       []input.FileSplit
	task         mapreduce.TaskContext
	next         int
}

// NewCombineFileRecordReader is new CombineFileRecordReader(split, task, class). See [RegisterPieceReader].
func NewCombineFileRecordReader(split *input.CombineFileSplit, task mapreduce.TaskContext, class *lang.Class) (RecordReader, error) {
	construct, err := find[PieceReader]("reader of a piece", class.Name())
	if err != nil {
		return nil, err
	}
	r := &combinedReader{construct: construct, split: split, pieces: split.Pieces(), task: task}
	return r, r.advance()
}

// advance constructs the reader of the next piece, if there is one.
func (r *combinedReader) advance() (err error) {
	if err := r.Close(); err != nil || r.next == len(r.pieces) {
		return err
	}
	piece := &r.pieces[r.next]
	settings.SetMapInput(r.task.Configuration(), piece.Path().String(), piece.Start(), piece.Length())
	reader, err := r.construct(r.split, r.task, int32(r.next))
	if err == nil && r.next > 0 { // The first is initialized with this reader.
		err = reader.Initialize(r.split, r.task)
	}
	if err != nil {
		return lang.RuntimeException.From(err)
	}
	r.RecordReader = reader
	r.next++
	return nil
}

func (r *combinedReader) NextKeyValue() (bool, error) {
	for r.RecordReader != nil {
		if more, err := r.RecordReader.NextKeyValue(); more || err != nil {
			return more, err
		}
		if err := r.advance(); err != nil {
			return false, err
		}
	}
	return false, nil
}

func (r *combinedReader) Progress() float32 {
	if r.RecordReader == nil {
		return 1
	}
	return (float32(r.next-1) + r.RecordReader.Progress()) / float32(len(r.pieces))
}

func (r *combinedReader) Close() error {
	reader := r.RecordReader
	if r.RecordReader = nil; reader == nil {
		return nil
	}
	return reader.Close()
}
