package join

import (
	"cmp"

	"github.com/howdah-mr/howdah/io/writable"
)

// Row is a line of either input. All of it is the key that is sorted, so the output
// does not depend on the order in which the maps deliver.
type Row struct {
	Key     writable.Text
	IsRight bool
	Value   writable.Text
}

// JavaClass names the Java class that has the same bytes.
func (Row) JavaClass() string { return "Join$Row" }

// Write serializes r.
func (r Row) Write(out *writable.DataOutput) {
	r.Key.Write(out)
	out.WriteBoolean(r.IsRight)
	r.Value.Write(out)
}

// ReadFields is the reverse of Write.
func (r *Row) ReadFields(in *writable.DataInput) {
	r.Key.ReadFields(in)
	r.IsRight = in.ReadBoolean()
	r.Value.ReadFields(in)
}

// CompareTo sorts by key, then left before right, then by value.
func (r Row) CompareTo(other Row) int {
	return cmp.Or(r.Key.CompareTo(other.Key), writable.Boolean(r.IsRight).CompareTo(writable.Boolean(other.IsRight)), r.Value.CompareTo(other.Value))
}

// SortPrefix is that of the key, which is compared first.
func (r Row) SortPrefix() uint64 { return r.Key.SortPrefix() }

// HashCode sends all the rows of a key to one reducer.
func (r Row) HashCode() int32 { return r.Key.HashCode() }

// String is Java's toString, for a job with no reducers.
func (r Row) String() string { return r.Key.String() + "\t" + r.Value.String() }
