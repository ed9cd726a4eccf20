package bloom

import (
	"fmt"
	"math"
	"strings"

	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/writable"
)

// DynamicFilter is DynamicBloomFilter: a list of filters, called rows, which gets another
// whenever the last is full. Its bytes end with
//
//	int keys for each row, int keys in the last row, int rows, and each row as a Filter
type DynamicFilter struct {
	shape
	keysPerRow, keysInLastRow int
	rows                      []Filter
}

// minFilterBytes is the size of the smallest Filter, in the old format.
const minFilterBytes = 9

// NewDynamic is like [New], for rows of that size, each of which takes nr keys.
func NewDynamic(vectorSize, nbHash int, hashType HashType, nr int) (*DynamicFilter, error) {
	s := shape{vectorSize, nbHash, hashType}
	if err := s.check(); err != nil {
		return nil, err
	}
	if nr < math.MinInt32 || nr > math.MaxInt32 {
		return nil, fmt.Errorf("bloom: the number of keys for each row is %d, but must fit a Java int", nr)
	}
	return &DynamicFilter{shape: s, keysPerRow: nr, rows: []Filter{emptyFilter(s)}}, nil
}

// Add is add.
func (f *DynamicFilter) Add(key Key) error {
	if len(f.rows) == 0 {
		return errZeroFilter
	}
	if f.keysInLastRow >= f.keysPerRow {
		f.rows, f.keysInLastRow = append(f.rows, emptyFilter(f.shape)), 0
	}
	if err := f.rows[len(f.rows)-1].Add(key); err != nil {
		return err
	}
	f.keysInLastRow++
	return nil
}

// MembershipTest is membershipTest: it tells whether key may have been added.
func (f *DynamicFilter) MembershipTest(key Key) (bool, error) {
	if err := f.checkKey(key); err != nil {
		return false, err
	}
	for i := range f.rows {
		if isMember, err := f.rows[i].MembershipTest(key); isMember || err != nil {
			return isMember, err
		}
	}
	return false, nil
}

// And is [Filter.And] for each row. The two filters must have as many rows, for as many keys each.
func (f *DynamicFilter) And(other *DynamicFilter) error {
	return f.combine(other, "and", (*Filter).And)
}

// Or is [Filter.Or] for each row, under the same condition as [DynamicFilter.And].
func (f *DynamicFilter) Or(other *DynamicFilter) error { return f.combine(other, "or", (*Filter).Or) }

// Xor is [Filter.Xor] for each row, under the same condition as [DynamicFilter.And].
func (f *DynamicFilter) Xor(other *DynamicFilter) error {
	return f.combine(other, "xor", (*Filter).Xor)
}

func (f *DynamicFilter) combine(other *DynamicFilter, name string, operation func(a, b *Filter) error) error {
	if err := f.checkPartner(other.shape, name); err != nil {
		return err
	}
	if len(f.rows) != len(other.rows) || f.keysPerRow != other.keysPerRow {
		return fmt.Errorf("bloom: filters cannot be %s-ed: one has %d rows of %d keys, and the other %d of %d",
			name, len(f.rows), f.keysPerRow, len(other.rows), other.keysPerRow)
	}
	for i := range f.rows {
		if err := operation(&f.rows[i], &other.rows[i]); err != nil {
			return err
		}
	}
	return nil
}

// Not is [Filter.Not] for each row.
func (f *DynamicFilter) Not() {
	for i := range f.rows {
		f.rows[i].Not()
	}
}

// String is toString. After each row Hadoop means to end the line, but prints the number 13.
func (f DynamicFilter) String() string {
	var text strings.Builder
	for _, row := range f.rows {
		text.WriteString(row.String() + "13")
	}
	return text.String()
}

// Write implements [writable.Writable].
func (f DynamicFilter) Write(out *writable.DataOutput) {
	f.write(out)
	out.WriteInt(int32(f.keysPerRow))
	out.WriteInt(int32(f.keysInLastRow))
	out.WriteInt(int32(len(f.rows)))
	for _, row := range f.rows {
		row.Write(out)
	}
}

// ReadFields is like [Filter.ReadFields].
func (f *DynamicFilter) ReadFields(in *writable.DataInput) {
	f.shape = readShape(in)
	f.keysPerRow = int(in.ReadInt())
	f.keysInLastRow = int(in.ReadInt())
	f.rows = nil // It grows with the data, since a stream cannot tell whether the count is true.
	for count := expect(in, int(in.ReadInt()), minFilterBytes); len(f.rows) < count && in.Err() == nil; {
		var row Filter
		row.ReadFields(in)
		f.rows = append(f.rows, row)
	}
	// Add makes rows by the header, so the data must vouch for the size that it claims.
	if len(f.rows) == 0 || f.rows[0].size != f.size {
		in.Fail(baddata.Mark(fmt.Errorf("bloom: the filter has no first row of %d bits", f.size)))
		*f = DynamicFilter{}
	}
}

// JavaClass implements [writable.Writable].
func (DynamicFilter) JavaClass() string { return javaPackage + "DynamicBloomFilter" }
