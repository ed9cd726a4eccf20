package writable

import (
	"bytes"
	"io"
	"math"

	"github.com/howdah-mr/howdah/internal/format/vint"
)

// NewDataInput returns a DataInput that reads from r, as a DataInputStream does. It takes
// no more bytes than each value has, so r should be buffered. Since it cannot see the end,
// its [DataInput.Remaining] counts down from [math.MaxInt], and a [DataInput.ReadFully] that
// fails leaves the bytes that did arrive.
func NewDataInput(r io.Reader) *DataInput {
	return &DataInput{source: &source{r: io.LimitedReader{R: r}, remaining: math.MaxInt}}
}

type source struct {
	r         io.LimitedReader
	buf       bytes.Buffer // grows with the bytes that arrive, not with the length that is claimed
	remaining int
}

// fetch is next for bytes that are not at hand. They are valid until the next call.
func (in *DataInput) fetch(n int) []byte {
	s := in.source
	if s == nil || n < 0 || in.err != nil {
		err := lengthError{n, len(in.rest)}
		if n > 0 {
			in.rest = nil
		}
		in.fail(err)
		return nil
	}
	s.buf.Reset()
	s.r.N = int64(n)
	if _, err := s.buf.ReadFrom(&s.r); err != nil {
		in.fail(err)
		return nil
	}
	if s.buf.Len() < n {
		in.fail(lengthError{n, s.buf.Len()})
		return nil
	}
	s.remaining -= n
	return s.buf.Bytes()
}

// fetchInto is ReadFully for bytes that are not at hand. The reader is not given p, which would then have to be on the heap.
func (in *DataInput) fetchInto(p []byte) {
	isStream := in.source != nil && in.err == nil
	if in.fetch(len(p)); isStream {
		copy(p, in.source.buf.Bytes())
	} else {
		clear(p)
	}
}

// fetchNumber returns n bytes as a big-endian number, or fails and returns zero.
func (in *DataInput) fetchNumber(n int) (v uint64) {
	if in.source == nil {
		in.rest = nil
		in.fail(errShort)
		return 0
	}
	for _, b := range in.fetch(n) {
		v = v<<8 | uint64(b)
	}
	return v
}

func (in *DataInput) fetchByte() byte    { return byte(in.fetchNumber(1)) }
func (in *DataInput) fetchShort() uint16 { return uint16(in.fetchNumber(2)) }
func (in *DataInput) fetchInt() int32    { return int32(in.fetchNumber(4)) }
func (in *DataInput) fetchLong() int64   { return int64(in.fetchNumber(8)) }

func (in *DataInput) fetchVLong() int64 {
	first := in.fetchByte()
	if in.err != nil {
		return 0
	}
	var encoded [9]byte
	encoded[0] = first
	n := copy(encoded[1:], in.fetch(vint.DecodeSize(first)-1))
	v, _ := vint.Decode(encoded[:1+n])
	return v
}

// NewDataOutput returns a DataOutput that writes to w, as a DataOutputStream does. It keeps
// the bytes until [DataOutput.Flush].
func NewDataOutput(w io.Writer) *DataOutput { return &DataOutput{sink: w} }

// Flush passes the bytes on to the writer of [NewDataOutput], and returns and clears [DataOutput.Err].
// It does not flush that writer. If out has none, Flush only returns the error.
func (out *DataOutput) Flush() error {
	if out.sink == nil {
		return out.err
	}
	if len(out.buf) > 0 {
		_, err := out.sink.Write(out.buf)
		out.buf = out.buf[:0]
		out.Fail(err)
	}
	err := out.err
	out.err = nil
	return err
}
