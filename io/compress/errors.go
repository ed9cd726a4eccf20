package compress

import (
	"errors"
	"fmt"
)

var (
	// ErrCorrupt is wrapped by each error that the data is to blame for, and by none
	// that comes from reading or writing it. If the data is cut short, the error
	// also wraps [io.ErrUnexpectedEOF].
	ErrCorrupt = errors.New("corrupt compressed data")

	// ErrTooLarge is wrapped by the error of [Codec.Decompress] when the data holds
	// more than the caller's limit.
	ErrTooLarge = errors.New("decompressed data is too large")
)

// corrupt words the error of a decoder that had consumed offset bytes.
func (c Codec) corrupt(offset int64, cause error) error {
	return fmt.Errorf("%w (%s, near compressed byte %d): %w", ErrCorrupt, c, offset, cause)
}

func tooLarge(limit int) error {
	return fmt.Errorf("%w: the limit is %d bytes", ErrTooLarge, limit)
}
