package writable_test

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/io/writable"
)

// Reading is a key that sorts by year, and within a year the hottest first.
type Reading struct{ Year, Degrees writable.Int }

func (Reading) JavaClass() string { return "com.example.Reading" }

func (r Reading) Write(out *writable.DataOutput) {
	r.Year.Write(out)
	r.Degrees.Write(out)
}

func (r *Reading) ReadFields(in *writable.DataInput) {
	r.Year.ReadFields(in)
	r.Degrees.ReadFields(in)
}

func (r Reading) HashCode() int32 { return 31*r.Year.HashCode() + r.Degrees.HashCode() }

func (r Reading) CompareTo(other Reading) int {
	return cmp.Or(r.Year.CompareTo(other.Year), other.Degrees.CompareTo(r.Degrees))
}

// SortPrefix complements the prefix of the field that sorts in reverse.
func (r Reading) SortPrefix() uint64 {
	return r.Year.SortPrefix() | ^r.Degrees.SortPrefix()>>32
}

func Example_key() {
	readings := []Reading{{1950, 32}, {1949, -5}, {1949, 36}}
	slices.SortFunc(readings, Reading.CompareTo)
	for _, r := range readings {
		fmt.Printf("%016x %v\n", r.SortPrefix(), r)
	}
	// Output:
	// 8000079d7fffffdb {1949 36}
	// 8000079d80000004 {1949 -5}
	// 8000079e7fffffdf {1950 32}
}
