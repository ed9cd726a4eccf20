package seqfile

import (
	"github.com/howdah-mr/howdah/internal/format/vint"
	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/io/compress"
)

// outgoing is a block on its way to the file.
type outgoing struct {
	block
	// packed holds the four buffers of the block, once they are compressed. Each stops at its end.
	packed []byte
	ends   [4]int
}

var idleBlocks spare.Shelf[outgoing]

func newOutgoing() *outgoing {
	b := idleBlocks.Get()
	b.clear()
	return b
}

// memory counts the compressed form as being as large as the records.
func (b *outgoing) memory() int {
	return 2 * (cap(b.keys.lengths) + cap(b.keys.data) + cap(b.values.lengths) + cap(b.values.data))
}

// compressorMemory is about what one call of the codec's Compress needs.
func compressorMemory(codec compress.Codec) int {
	switch codec {
	case compress.BZip2:
		return 28 << 20
	case compress.Zstd:
		return 16 << 20
	default:
		return 2 << 20
	}
}

// startBlocks readies the writer for BlockCompression.
func (w *RawWriter) startBlocks() {
	w.filling = newOutgoing()
	w.blocks.Work, w.blocks.Finish = w.compressBlock, w.writeBlock
	w.blocks.WorkMemory = compressorMemory(w.codec)
}

// endBlock starts to write the records that have gathered, if there are any.
func (w *RawWriter) endBlock() {
	if w.wait(); w.err != nil || w.filling.count == 0 {
		return
	}
	full := w.filling
	w.filling = newOutgoing()
	if full.size() < minOverlap {
		w.flushErr = w.blocks.Last(full)
	} else {
		w.compressing.Go(func() { w.flushErr = w.blocks.Add(full, full.memory()) })
	}
}

func (w *RawWriter) compressBlock(b *outgoing) {
	b.packed = b.packed[:0]
	for i, buffer := range [...][]byte{b.keys.lengths, b.keys.data, b.values.lengths, b.values.data} {
		b.packed = w.codec.Compress(b.packed, buffer)
		b.ends[i] = len(b.packed)
	}
}

func (w *RawWriter) writeBlock(b *outgoing) error {
	w.writeSync()
	w.out.Buffer = vint.Append(w.out.Buffer, int64(b.count))
	start := 0
	for _, end := range b.ends {
		w.out.Buffer = append(vint.Append(w.out.Buffer, int64(end-start)), b.packed[start:end]...)
		start = end
	}
	idleBlocks.Put(b)
	return w.out.Advance()
}

// wait returns when the caller owns all of the writer again.
func (w *RawWriter) wait() {
	if w.compressing.Wait(); w.flushErr == nil {
		return
	}
	w.blocks.Drop()
	if w.err == nil {
		w.err = w.flushErr
	}
}

// flushBlocks returns when all the blocks that have ended are in out.
func (w *RawWriter) flushBlocks() {
	if w.wait(); w.flushErr == nil {
		w.flushErr = w.blocks.Flush()
		w.wait()
	}
}
