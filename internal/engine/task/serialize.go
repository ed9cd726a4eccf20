package task

import (
	"fmt"

	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/io/writable"
)

// maxRecordSize is Hadoop's limit too: lengths are 32-bit integers.
const maxRecordSize = 1<<31 - 1

// encoder serializes records into a buffer that it reuses.
type encoder struct{ out writable.DataOutput }

func (e *encoder) encode(key, value writable.Writable) (keyBytes, valueBytes []byte, err error) {
	out := &e.out
	out.Reset(out.Bytes()[:0])
	key.Write(out)
	keyLen := out.Len()
	value.Write(out)
	if out.Err() != nil || out.Len() > maxRecordSize {
		return nil, nil, e.failure(key, value, out.Len())
	}
	return out.Bytes()[:keyLen], out.Bytes()[keyLen:], nil
}

func (e *encoder) failure(key, value writable.Writable, size int) error {
	if err := e.out.Err(); err != nil {
		return fmt.Errorf("serialize %T and %T: %w", serialization.Unwrap(key), serialization.Unwrap(value), err)
	}
	return Permanent(fmt.Errorf("a record of %d bytes is over the limit of %d", size, maxRecordSize))
}

// decoder is the reverse of encoder.
type decoder struct{ in writable.DataInput }

func (d *decoder) decode(data []byte, into writable.Writable) error {
	d.in.Reset(data)
	into.ReadFields(&d.in)
	if err := d.in.Err(); err != nil {
		return fmt.Errorf("%T.ReadFields cannot read the %d bytes that Write gave: %w", serialization.Unwrap(into), len(data), err)
	}
	return nil
}
