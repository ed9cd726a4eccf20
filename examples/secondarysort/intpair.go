package secondarysort

import (
	"cmp"
	"math"

	"github.com/howdah-mr/howdah/io/writable"
)

// IntPair is two integers. Their sign bits are flipped in its bytes, which
// therefore sort as the numbers do.
type IntPair struct{ First, Second int32 }

const signBit = math.MinInt32

// JavaClass names the Java class that has the same bytes.
func (IntPair) JavaClass() string { return "org.apache.hadoop.examples.SecondarySort$IntPair" }

// Write serializes p.
func (p IntPair) Write(out *writable.DataOutput) {
	out.WriteInt(p.First ^ signBit)
	out.WriteInt(p.Second ^ signBit)
}

// ReadFields is the reverse of Write.
func (p *IntPair) ReadFields(in *writable.DataInput) {
	p.First = in.ReadInt() ^ signBit
	p.Second = in.ReadInt() ^ signBit
}

// CompareTo sorts by the first number, and then by the second.
func (p IntPair) CompareTo(other IntPair) int { return cmp.Compare(p.SortPrefix(), other.SortPrefix()) }

// SortPrefix gives that order as one number.
func (p IntPair) SortPrefix() uint64 {
	return uint64(uint32(p.First^signBit))<<32 | uint64(uint32(p.Second^signBit))
}
