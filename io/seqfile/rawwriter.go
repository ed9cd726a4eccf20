package seqfile

import (
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/system/overlap"
	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/writable"
)

const (
	// maxWritten leaves a codec room to expand a record, within what can be read.
	maxWritten = maxSize - maxSize/4
	// maxBlockRecords ends a block of records so small that they never fill one.
	maxBlockRecords = 1 << 24
)

var errClosed = fmt.Errorf("seqfile: %w", fs.ErrClosed)

// RawWriter writes records that are already serialized, whatever their classes. It
// is SequenceFile.Writer used through appendRaw, except that it compresses values.
//
// It writes in the background, so a failure to write is returned by a later call,
// and by all after that. The file is complete only once Close has returned nil.
type RawWriter struct {
	header       Header
	codec        compress.Codec
	blockSize    int
	syncInterval int64

	fields  writable.DataOutput
	filling *outgoing // nil unless under BlockCompression
	err     error
	closed  bool

	// A goroutine gives one block to the queue while the caller fills the next. Until it
	// is waited for, it owns the fields below.
	compressing sync.WaitGroup
	blocks      spare.Queue[*outgoing]
	flushErr    error
	out         *overlap.Writer
	scratch     []byte
	start       int64 // the length of the file before out
	lastSync    int64 // the end of the last sync point
	syncDue     bool
}

func newRawWriter(c *conf.Configuration, keyClass, valueClass string, options Options) (*RawWriter, error) {
	options, err := options.resolve(c)
	if err != nil {
		return nil, err
	}
	w := &RawWriter{codec: options.Codec, blockSize: options.BlockSize, syncInterval: int64(options.SyncInterval)}
	if options.Compression == BlockCompression {
		w.startBlocks()
	}
	w.header, err = options.header(keyClass, valueClass)
	return w, err
}

func (w *RawWriter) begin(file io.WriteCloser) {
	w.out = overlap.NewWriter(file)
	w.out.Buffer = w.header.append(w.out.Buffer)
}

// resume puts off the sync point that Hadoop writes on opening a file to append,
// until there is a record: Hadoop takes two in a row for the end of the file.
func (w *RawWriter) resume(file io.WriteCloser, length int64, endsInSync bool) {
	w.out, w.start, w.syncDue = overlap.NewWriter(file), length, !endsInSync
	if endsInSync {
		w.lastSync = length
	}
}

// Header returns the file's header.
func (w *RawWriter) Header() Header { return w.header }

// Append is appendRaw: it adds a record, of at most 768 MiB. The caller may go on to
// reuse key and value.
func (w *RawWriter) Append(key, value []byte) error {
	if w.err != nil {
		return w.err
	}
	size := len(key) + len(value)
	if size > maxWritten {
		return fmt.Errorf("seqfile: a record of %d bytes is more than the limit of %d", size, maxWritten)
	}
	if w.filling == nil {
		w.err = w.writeRecord(key, value)
		return w.err
	}

	if w.filling.size()+size > maxWritten {
		w.endBlock()
	}
	b := w.filling
	b.keys.add(key)
	b.values.add(value)
	if b.count++; b.size() >= w.blockSize || b.count == maxBlockRecords {
		w.endBlock()
	}
	return w.err
}

// Encode serializes a record and appends it. It does not check the classes. If key
// or value cannot be written, nothing is, and the writer remains usable.
func (w *RawWriter) Encode(key, value writable.Writable) error {
	out := &w.fields
	out.Reset(out.Bytes()[:0])
	key.Write(out)
	keyLength := out.Len()
	value.Write(out)
	if err := out.Err(); err != nil {
		return fmt.Errorf("seqfile: serialize a record of %T and %T: %w", key, value, err)
	}
	return w.Append(out.Bytes()[:keyLength], out.Bytes()[keyLength:])
}

func (w *RawWriter) writeRecord(key, value []byte) error {
	if w.codec != compress.None {
		w.scratch = w.codec.Compress(w.scratch[:0], value)
		value = w.scratch
	}
	if w.syncDue || w.length()-w.lastSync >= w.syncInterval {
		w.writeSync()
	}
	buf := binary.BigEndian.AppendUint32(w.out.Buffer, uint32(len(key)+len(value)))
	buf = binary.BigEndian.AppendUint32(buf, uint32(len(key)))
	w.out.Buffer = append(append(buf, key...), value...)
	return w.out.Advance()
}

func (w *RawWriter) writeSync() {
	point := w.header.sync()
	w.out.Buffer = append(w.out.Buffer, point[:]...)
	w.lastSync, w.syncDue = w.length(), false
}

// Sync is sync: it makes a sync point, or ends the block. It does not flush.
func (w *RawWriter) Sync() error {
	switch {
	case w.err != nil:
	case w.filling != nil:
		w.endBlock()
	case w.lastSync != w.length():
		w.writeSync()
	}
	return w.err
}

// Length is getLength: the size of the file, less a block that has not ended. A
// reader that seeks there finds the next record or, under [BlockCompression], the
// start of its block.
func (w *RawWriter) Length() int64 {
	w.flushBlocks()
	return w.length()
}

func (w *RawWriter) length() int64 { return w.start + w.out.Len() }

// Close completes the file. Closing again does nothing more.
func (w *RawWriter) Close() error {
	if w.closed {
		return nil
	}
	if w.filling != nil {
		w.endBlock()
		w.flushBlocks()
		idleBlocks.Put(w.filling) // A task keeps its closed files until it has closed them all.
		w.filling = nil
	}
	w.closed, w.err = true, errClosed
	return w.out.Close() // It repeats any failure to write.
}
