package join

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/io/writable"
)

// Pair is the [Tuple] of a join of two sources, with their types. Each is a Writable, such as
// [writable.Text]: for a nested join it is again a tuple, and it may be [writable.Ignored].
//
// To make one, call [NewPair], or set the flags too. A value whose flag is false cannot be written
// or printed, unless it is zero.
type Pair[A, B any] struct {
	First  A
	Second B

	// These tell which sources have the key. The value of one that lacks it is zero.
	HasFirst, HasSecond bool
}

// NewPair returns a pair that has both values, as an inner join gives.
func NewPair[A, B any](first A, second B) Pair[A, B] { return Pair[A, B]{first, second, true, true} }

func (p *Pair[A, B]) fields() ([2]any, [2]bool) {
	return [...]any{&p.First, &p.Second}, [...]bool{p.HasFirst, p.HasSecond}
}

func (*Pair[A, B]) newSlots() ([]writable.Writable, error) {
	return asWritables(nil, new(A), new(B))
}

func (p *Pair[A, B]) set(slots []writable.Writable, has []bool) {
	p.First, p.HasFirst = valueIn[A](slots[0], has[0]), has[0]
	p.Second, p.HasSecond = valueIn[B](slots[1], has[1]), has[1]
}

// String is as [Tuple.String].
func (p Pair[A, B]) String() string { return p.stringOn(0) }

func (p Pair[A, B]) stringOn(jdk javafmt.JDK) string {
	fields, has := p.fields()
	return orError(appendFields(nil, fields[:], has[:], jdk))
}

// AppendText appends what String returns.
func (p *Pair[A, B]) AppendText(dst []byte) ([]byte, error) {
	fields, has := p.fields()
	return appendFields(dst, fields[:], has[:], 0)
}

// JavaClass returns the name of the new API's TupleWritable.
func (Pair[A, B]) JavaClass() string { return tupleClass }

// Write is as [Tuple.Write].
func (p *Pair[A, B]) Write(out *writable.DataOutput) {
	fields, has := p.fields()
	writeFields(out, fields[:], has[:])
}

// ReadFields reads a tuple of two sources, whose values must be of the fields' classes.
func (p *Pair[A, B]) ReadFields(in *writable.DataInput) {
	fields, _ := p.fields()
	has := readFields(in, fields[:])
	p.First, p.HasFirst = valueIn[A](fields[0], has[0]), has[0]
	p.Second, p.HasSecond = valueIn[B](fields[1], has[1]), has[1]
}

// Triple is like [Pair], for three sources.
type Triple[A, B, C any] struct {
	First  A
	Second B
	Third  C

	// These tell which sources have the key. The value of one that lacks it is zero.
	HasFirst, HasSecond, HasThird bool
}

// NewTriple returns a triple that has all its values, as an inner join gives.
func NewTriple[A, B, C any](first A, second B, third C) Triple[A, B, C] {
	return Triple[A, B, C]{first, second, third, true, true, true}
}

func (t *Triple[A, B, C]) fields() ([3]any, [3]bool) {
	return [...]any{&t.First, &t.Second, &t.Third}, [...]bool{t.HasFirst, t.HasSecond, t.HasThird}
}

func (*Triple[A, B, C]) newSlots() ([]writable.Writable, error) {
	return asWritables(nil, new(A), new(B), new(C))
}

func (t *Triple[A, B, C]) set(slots []writable.Writable, has []bool) {
	t.First, t.HasFirst = valueIn[A](slots[0], has[0]), has[0]
	t.Second, t.HasSecond = valueIn[B](slots[1], has[1]), has[1]
	t.Third, t.HasThird = valueIn[C](slots[2], has[2]), has[2]
}

// String is as [Tuple.String].
func (t Triple[A, B, C]) String() string { return t.stringOn(0) }

func (t Triple[A, B, C]) stringOn(jdk javafmt.JDK) string {
	fields, has := t.fields()
	return orError(appendFields(nil, fields[:], has[:], jdk))
}

// AppendText appends what String returns.
func (t *Triple[A, B, C]) AppendText(dst []byte) ([]byte, error) {
	fields, has := t.fields()
	return appendFields(dst, fields[:], has[:], 0)
}

// JavaClass returns the name of the new API's TupleWritable.
func (Triple[A, B, C]) JavaClass() string { return tupleClass }

// Write is as [Tuple.Write].
func (t *Triple[A, B, C]) Write(out *writable.DataOutput) {
	fields, has := t.fields()
	writeFields(out, fields[:], has[:])
}

// ReadFields reads a tuple of three sources, whose values must be of the fields' classes.
func (t *Triple[A, B, C]) ReadFields(in *writable.DataInput) {
	fields, _ := t.fields()
	has := readFields(in, fields[:])
	t.First, t.HasFirst = valueIn[A](fields[0], has[0]), has[0]
	t.Second, t.HasSecond = valueIn[B](fields[1], has[1]), has[1]
	t.Third, t.HasThird = valueIn[C](fields[2], has[2]), has[2]
}

// typedTuple is a tuple that knows the types of its sources.
type typedTuple interface {
	tuple
	newSlots() ([]writable.Writable, error)
}

// maxFields is the size of the largest typed tuple. Arrays of that size stay off the heap.
const maxFields = 3

var fieldNames = [maxFields]string{"First", "Second", "Third"}

func valueIn[T any](slot any, has bool) (value T) {
	if has {
		return *slot.(*T)
	}
	return value
}

// asWritables appends fields to values. The compiler could check their types only if a mapper
// named each twice, as T and *T.
func asWritables(values []writable.Writable, fields ...any) ([]writable.Writable, error) {
	for _, field := range fields {
		value, ok := field.(writable.Writable)
		if !ok {
			return nil, fmt.Errorf("a tuple cannot hold a %s: a pointer to it is not a Writable", reflect.TypeOf(field).Elem())
		}
		values = append(values, value)
	}
	return values, nil
}

// checkFlags refuses a value that would vanish because its flag is not set.
func checkFlags(fields []any, has []bool) error {
	for i, field := range fields {
		if !has[i] && !reflect.ValueOf(field).Elem().IsZero() {
			return fmt.Errorf("a tuple has a value in %s, but Has%[1]s is false: set that too, or call join.NewPair or join.NewTriple", fieldNames[i])
		}
	}
	return nil
}

func appendFields(dst []byte, fields []any, has []bool, jdk javafmt.JDK) ([]byte, error) {
	values, err := asWritables(make([]writable.Writable, 0, maxFields), fields...)
	if err := cmp.Or(err, checkFlags(fields, has)); err != nil {
		return dst, err
	}
	return appendTuple(dst, values, has, jdk)
}

func writeFields(out *writable.DataOutput, fields []any, has []bool) {
	values, err := asWritables(make([]writable.Writable, 0, maxFields), fields...)
	if err := cmp.Or(err, checkFlags(fields, has)); err != nil {
		out.Fail(err)
		return
	}
	writeTuple(out, values, has)
}

// readFields ignores the class of a source that has no value: Hadoop writes NullWritable for an empty one.
func readFields(in *writable.DataInput, fields []any) (has [maxFields]bool) {
	values, err := asWritables(make([]writable.Writable, 0, maxFields), fields...)
	in.Fail(err)
	if count := len(readPresence(in, has[:0])); count != len(values) {
		in.Fail(fmt.Errorf("the tuple has %d sources, not %d", count, len(values)))
	}
	class := make(writable.Text, 0, 64)
	for i, value := range values {
		if class.ReadFields(in); has[i] && string(class) != value.JavaClass() {
			in.Fail(fmt.Errorf("value %d of the tuple is a %s, not a %s", i, string(class), value.JavaClass()))
		}
	}
	for i, value := range values {
		if has[i] {
			value.ReadFields(in)
		}
	}
	return has
}
