package bloommapfile

import (
	"fmt"

	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/writable"
)

// keyEncoder makes a filter's keys of a MapFile's.
type keyEncoder[K any] struct {
	key K
	// writable points to key, so that the argument of encode does not escape.
	writable writable.Writable
	out      writable.DataOutput
}

func newKeyEncoder[K any, PK writable.Pointer[K]]() *keyEncoder[K] {
	e := new(keyEncoder[K])
	e.writable = PK(&e.key)
	return e
}

// encode returns a key that is valid until the next call.
func (e *keyEncoder[K]) encode(key K) (bloom.Key, error) {
	e.key = key
	e.out.Reset(e.out.Bytes()[:0])
	if e.writable.Write(&e.out); e.out.Err() == nil && e.out.Len() == 0 {
		return bloom.Key{}, fmt.Errorf("bloommapfile: key length must be > 0, but the %T has no bytes", key)
	}
	return bloom.NewKey(e.out.Bytes()), e.out.Err()
}
