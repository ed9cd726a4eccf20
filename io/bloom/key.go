package bloom

import (
	"cmp"
	"slices"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// Key is Java's class of that name: what a filter holds. Its bytes must not be empty. Only a
// [RetouchedFilter] looks at its weight.
type Key struct {
	Bytes  []byte
	Weight float64
}

// NewKey is new Key(bytes): it returns a key of weight 1, which shares the bytes.
func NewKey(bytes []byte) Key { return Key{Bytes: bytes, Weight: 1} }

// CompareTo is compareTo: shorter keys come first, and then bytes are compared as signed.
// Weights count only if they differ by 1 or more.
func (k Key) CompareTo(other Key) int {
	if len(k.Bytes) != len(other.Bytes) {
		return cmp.Compare(len(k.Bytes), len(other.Bytes))
	}
	order := slices.CompareFunc(k.Bytes, other.Bytes, func(a, b byte) int { return cmp.Compare(int8(a), int8(b)) })
	return cmp.Or(order, int(java.ToInt(k.Weight-other.Weight)))
}

// HashCode is hashCode.
func (k Key) HashCode() int32 {
	code := java.DoubleHashCode(k.Weight)
	for _, b := range k.Bytes {
		code ^= int32(int8(b))
	}
	return code
}

// Write implements [writable.Writable].
func (k Key) Write(out *writable.DataOutput) {
	writable.Bytes(k.Bytes).Write(out)
	out.WriteDouble(k.Weight)
}

// ReadFields implements [writable.Writable].
func (k *Key) ReadFields(in *writable.DataInput) {
	(*writable.Bytes)(&k.Bytes).ReadFields(in)
	k.Weight = in.ReadDouble()
}

// JavaClass implements [writable.Writable].
func (Key) JavaClass() string { return javaPackage + "Key" }
