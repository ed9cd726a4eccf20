// Package column stands between the columnar formats and a user's rows.
//
// A reader of Parquet or ORC is a [Source]: it decodes a batch of rows into a [Vector].
// [Rows] works out which columns the user wants, and turns each batch into structs or
// record.Values, a column at a time. A [Builder] goes the other way, for a writer.
package column

import (
	"errors"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/record"
)

const (
	// BatchRows is how many rows a Source should put in a batch, unless they are large.
	BatchRows = 1024

	// MaxEntries is the most entries that a Vector may have, which bounds the elements of
	// all the lists in one column of a batch. A Source checks it before it allocates.
	MaxEntries = 1 << 24
)

// Vector holds one column of a batch of rows. A batch itself is a Vector of a struct.
//
// It has Len entries, some of which may be null. The other fields describe only the
// values, which are the entries that are not null, and so have no gaps. The column's Kind
// tells which fields are in use:
//
//	Null               none; all entries are null
//	Bool               Ints: 0 or 1
//	Int, Uint          Ints
//	Float              Floats
//	String, Bytes      Strings
//	Decimal            the unscaled values: Ints if IsNarrow, and otherwise Strings, in
//	                   big-endian two's complement
//	Date               Ints: days since 1970-01-01, in the proleptic Gregorian calendar
//	Time               Ints: nanoseconds since midnight, whatever the Unit
//	Timestamp          Ints: Unix seconds, whatever the Unit; and Nanos
//	List               Offsets, and one child
//	Map                Offsets, and two children: the keys and the values
//	Struct             a child for each field, with an entry for each value
//	Union              Ints: the branches; and a child for each branch, with an entry for
//	                   each value that takes it
//
// The slices may be reused for the next batch, but the bytes of the strings may not, since
// users keep them. Cut the strings from one allocation for each page or batch.
type Vector struct {
	Len   int
	Nulls []bool // true for a null; it may be empty if there is none

	Ints     []int64
	Nanos    []int32
	Floats   []float64
	Strings  []string
	Offsets  []int32 // value i has the children's entries from Offsets[i] to Offsets[i+1]; Offsets[0] is 0
	Children []*Vector
}

// IsNarrow tells whether a Vector holds the decimals of a type in its Ints.
func IsNarrow(decimal *record.Type) bool { return decimal.Precision <= 18 }

// NewVector returns an empty Vector with the children that t calls for. t has no cycle.
func NewVector(t *record.Type) *Vector {
	v := new(Vector)
	if t.Kind == record.KindList || t.Kind == record.KindMap {
		v.Offsets = []int32{0}
	}
	for _, child := range ChildTypes(t) {
		v.Children = append(v.Children, NewVector(child))
	}
	return v
}

// ChildTypes returns the types of the children of a Vector of t.
func ChildTypes(t *record.Type) []*record.Type {
	switch t.Kind {
	case record.KindList:
		return []*record.Type{t.Elem}
	case record.KindMap:
		return []*record.Type{t.Key, t.Elem}
	}
	children := make([]*record.Type, len(t.Fields))
	for i, field := range t.Fields {
		children[i] = field.Type
	}
	return children
}

// Reset empties v and its children, and keeps their memory.
func (v *Vector) Reset() {
	clear(v.Strings) // They would keep their pages alive.
	*v = Vector{
		Nulls: v.Nulls[:0], Ints: v.Ints[:0], Nanos: v.Nanos[:0], Floats: v.Floats[:0], Strings: v.Strings[:0],
		Offsets: v.Offsets[:min(len(v.Offsets), 1)], Children: v.Children,
	}
	for _, child := range v.Children {
		child.Reset()
	}
}

// Values returns the number of entries that are not null.
func (v *Vector) Values() int { return v.Len - countNulls(v.Nulls) }

func countNulls(nulls []bool) (count int) {
	for _, null := range nulls {
		if null {
			count++
		}
	}
	return count
}

var errInconsistent = errors.New("its lengths do not agree")

// Check makes sure that a batch is a whole Vector of t, for a reader that does without [Rows].
func (v *Vector) Check(t *record.Type) error { return baddata.Mark(v.check(t, v.Len)) }

// check makes sure that v is a whole Vector of t with so many entries. Rows are filled
// through unsafe pointers, so they must not depend on a decoder's care.
func (v *Vector) check(t *record.Type, entries int) error {
	if entries > MaxEntries {
		return fmt.Errorf("%w: a batch has %d entries, and the limit is %d", errors.ErrUnsupported, entries, MaxEntries)
	}
	children := ChildTypes(t)
	if v.Len != entries || len(v.Nulls) != 0 && len(v.Nulls) != entries || len(v.Children) != len(children) {
		return errInconsistent
	}
	values := v.Values()
	if !v.holds(t, values) {
		return errInconsistent
	}
	for i, child := range v.Children {
		if err := child.check(children[i], v.childEntries(t, i, values)); err != nil {
			if t.Kind == record.KindStruct {
				return fmt.Errorf("column %s: %w", t.Fields[i].Name, err)
			}
			return err
		}
	}
	return nil
}

// holds tells whether the slices that t uses describe so many values.
func (v *Vector) holds(t *record.Type, values int) bool {
	switch t.Kind {
	case record.KindNull:
		return values == 0
	case record.KindStruct:
		return true
	case record.KindFloat:
		return len(v.Floats) == values
	case record.KindString, record.KindBytes:
		return len(v.Strings) == values
	case record.KindDecimal:
		if !IsNarrow(t) {
			return len(v.Strings) == values
		}
	case record.KindTimestamp:
		return len(v.Ints) == values && len(v.Nanos) == values
	case record.KindList, record.KindMap:
		return len(v.Offsets) == values+1 && v.Offsets[0] == 0 && slices.IsSorted(v.Offsets)
	case record.KindUnion:
		if slices.ContainsFunc(v.Ints, func(branch int64) bool { return uint64(branch) >= uint64(len(t.Fields)) }) {
			return false
		}
	}
	return len(v.Ints) == values
}

// childEntries returns how many entries a child must have.
func (v *Vector) childEntries(t *record.Type, child, values int) (entries int) {
	switch t.Kind {
	case record.KindStruct:
		return values
	case record.KindUnion:
		for _, branch := range v.Ints {
			if branch == int64(child) {
				entries++
			}
		}
		return entries
	}
	return int(v.Offsets[values])
}
