package join

import (
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// ErrUnsorted is matched by the error for a file whose keys are out of order. Hadoop reads on,
// and misses matches.
var ErrUnsorted error = baddata.Kind("the input of a join is not sorted")

// maxGroupSize bounds the memory that the values of one key take in one table.
var maxGroupSize = 512 << 20

// table reads one record ahead, and keeps the values of the key before it in serialized form.
type table struct {
	reader               input.RecordReader
	aheadKey, aheadValue writable.Writable // The reader fills these.
	hasAhead             bool
	compare              order

	taken  takenKey
	out    writable.DataOutput // the key, and then its values
	starts []int               // of each value in out
	in     writable.DataInput
	value  writable.Writable
}

func (t *table) nextKey() writable.Writable {
	if !t.hasAhead {
		return nil
	}
	return t.aheadKey
}

func (t *table) readAhead() (err error) {
	if t.hasAhead, err = t.reader.Next(); err == nil {
		return nil
	}
	// The engine names one file for a reader that has named none, but a join has several.
	if at := t.reader.Position(); !strings.Contains(err.Error(), at.Path.Path()) {
		return errorAt(at, err)
	}
	return err
}

func (t *table) take() (group, error) {
	t.out.Reset(t.out.Bytes()[:0])
	t.aheadKey.Write(&t.out)
	t.taken.serialized, t.taken.position = t.out.Bytes(), t.reader.Position()
	if err := errors.Join(t.out.Err(), decode(&t.in, t.taken.serialized, t.taken.key)); err != nil {
		return group{}, errorAt(t.taken.position, fmt.Errorf("copy the key: %w", err))
	}

	t.starts = t.starts[:0]
	for sign := 0; sign == 0; {
		if err := t.keepValue(); err != nil {
			return group{}, errorAt(t.reader.Position(), err)
		}
		if err := t.readAhead(); err != nil {
			return group{}, err
		}
		if !t.hasAhead {
			break
		}
		if sign = t.compare(t.taken.key, t.aheadKey); sign > 0 {
			return group{}, errorAt(t.reader.Position(), fmt.Errorf("%w: the key %.100q follows %.100q",
				ErrUnsorted, task.Describe(t.aheadKey), task.Describe(t.taken.key)))
		}
	}
	return group{takenKey: &t.taken, records: len(t.starts)}, nil
}

func (t *table) keepValue() error {
	t.starts = append(t.starts, t.out.Len())
	t.aheadValue.Write(&t.out)
	if t.out.Len()+8*len(t.starts) > maxGroupSize {
		return fmt.Errorf("%w: the values of the key %.100q take more than the %d bytes that a join holds in memory",
			errors.ErrUnsupported, task.Describe(t.taken.key), maxGroupSize)
	}
	return t.out.Err()
}

func (t *table) load(i int) error {
	end := t.out.Len()
	if i+1 < len(t.starts) {
		end = t.starts[i+1]
	}
	return decode(&t.in, t.out.Bytes()[t.starts[i]:end], t.value)
}

func errorAt(at input.Position, err error) error { return readerr.At(at.Path.String(), at.Offset, err) }
