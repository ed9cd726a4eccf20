package mrtest

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// CheckWritable fails the test if a type breaks [RoundTrip] on these values. If it has
// CompareTo it must also keep [SortOrder] and, if it has HashCode too, values that tie
// must have one hash. Give it values that differ in each field, and in their lengths.
//
// Two values count as equal if all their fields are equal, including the unexported
// ones. A nil slice or map equals an empty one, and NaN equals NaN. If a type has fields
// that are not meant to be written, give it a method Equal(T) bool, which is then used
// instead.
func CheckWritable[T any, P writable.Pointer[T]](t testing.TB, values ...T) {
	t.Helper()
	name := typeName(P(nil))
	if len(values) == 0 {
		t.Fatalf("cannot check %s: there are no values", name)
	}
	var trip roundTrip
	for i := range values {
		trip.add(P(&values[i]))
	}
	if trip.err != nil {
		t.Errorf("%s breaks the law %s: %v", name, RoundTrip, trip.err)
		return
	}
	if _, isKey := any(new(T)).(writable.Comparable[T]); isKey {
		checkKeys[T, P](t, name, mapreduce.ComparatorClass[T]{}, values, nil, func(o ordering, keys [][]byte) breach {
			return breach{Partitioning, o.checkHashes(keys)}
		})
	}
}

// maxEarlier is how many earlier values are kept to test reuse. Each new value is read
// into a variable that held one of them, and the other way round.
const maxEarlier = 16

// roundTrip checks values of one type, and keeps the first breach.
type roundTrip struct {
	earlier [][]byte
	err     error
}

func (r *roundTrip) add(value writable.Writable) {
	if r.err == nil {
		r.err = task.Protect(func() error { return r.check(value) })
	}
}

func (r *roundTrip) check(value writable.Writable) error {
	data, err := encode(value)
	if err != nil {
		return err
	}
	fresh, err := readExactly(value, data)
	if err != nil {
		return err
	}
	if diff := difference(value, fresh); diff != "" {
		return fmt.Errorf("after %s.Write and ReadFields of %s, %s.\n%s", typeName(value), show(value), diff, lostFieldHint(value))
	}
	if slices.ContainsFunc(r.earlier, func(other []byte) bool { return bytes.Equal(other, data) }) {
		return nil
	}
	if err := checkReuse(value, data, data); err != nil {
		return err
	}
	for _, other := range r.earlier {
		if err := checkReuse(value, other, data); err != nil {
			return err
		}
		if err := checkReuse(value, data, other); err != nil {
			return err
		}
	}
	// The last place goes to the latest value, which a task would be holding.
	r.earlier = append(r.earlier[:min(len(r.earlier), maxEarlier-1)], data)
	return nil
}

func lostFieldHint(value writable.Writable) string {
	if _, onValue := reflect.TypeOf(value).Elem().MethodByName("ReadFields"); onValue {
		return "ReadFields must have a pointer receiver"
	}
	return "Write and ReadFields must handle the same fields in the same order. If a field is not meant to be written, give the type a method Equal"
}

// readExactly reads data alone, and then with bytes after it, as within another value.
func readExactly(value writable.Writable, data []byte) (fresh writable.Writable, err error) {
	for _, after := range []int{0, 16} {
		var in writable.DataInput
		in.Reset(append(slices.Clip(data), make([]byte, after)...))
		fresh = erased.NewLike(value)
		fresh.ReadFields(&in)
		wrote := fmt.Sprintf("%s.Write gives %s for %s", typeName(value), plural(len(data), "byte"), show(value))
		switch read := len(data) + after - in.Remaining(); {
		case in.Err() != nil:
			return nil, fmt.Errorf("%s, but ReadFields fails on them: %w", wrote, in.Err())
		case read < len(data):
			return nil, fmt.Errorf("%s, but ReadFields consumes only %d", wrote, read)
		case read > len(data):
			return nil, fmt.Errorf("%s, but ReadFields goes on into the bytes that follow: write a length first", wrote)
		}
	}
	return fresh, nil
}

// checkReuse reads first and then second into one value of the type of like.
func checkReuse(like writable.Writable, first, second []byte) error {
	before, want, reused := erased.NewLike(like), erased.NewLike(like), erased.NewLike(like)
	err := errors.Join(decode(first, before), decode(second, want), decode(first, reused), decode(second, reused))
	if err != nil {
		return fmt.Errorf("in a value that held %s: %w", show(before), err)
	}
	if diff := difference(want, reused); diff != "" {
		return fmt.Errorf("after %s.ReadFields of %s into a value that held %s, %s.\nOne value is reused for many records, so ReadFields must set every field",
			typeName(like), show(want), show(before), diff)
	}
	return nil
}
