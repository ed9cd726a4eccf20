package maxtemp

import (
	"cmp"
	"math"
	"strconv"

	"github.com/howdah-mr/howdah/io/writable"
)

// Reading is a temperature in some year.
type Reading struct{ Year, Celsius int32 }

// JavaClass names the Java class that has the same bytes.
func (Reading) JavaClass() string { return "MaxTemp$Reading" }

// Write serializes r.
func (r Reading) Write(out *writable.DataOutput) {
	out.WriteInt(r.Year)
	out.WriteInt(r.Celsius)
}

// ReadFields is the reverse of Write.
func (r *Reading) ReadFields(in *writable.DataInput) {
	r.Year = in.ReadInt()
	r.Celsius = in.ReadInt()
}

// CompareTo sorts by year, and then the hottest first.
func (r Reading) CompareTo(other Reading) int {
	return cmp.Or(cmp.Compare(r.Year, other.Year), cmp.Compare(other.Celsius, r.Celsius))
}

// SortPrefix gives the same order as one number. It is optional, and spares the
// sort nearly every call to CompareTo.
func (r Reading) SortPrefix() uint64 {
	return uint64(int64(r.Year)-math.MinInt32)<<32 | uint64(math.MaxInt32-int64(r.Celsius))
}

// AppendText is Java's toString: "1949", a tab and "36C".
func (r Reading) AppendText(text []byte) ([]byte, error) {
	text = append(strconv.AppendInt(text, int64(r.Year), 10), '\t')
	return append(strconv.AppendInt(text, int64(r.Celsius), 10), 'C'), nil
}
