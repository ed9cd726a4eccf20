package bloom

import (
	"strconv"

	"github.com/howdah-mr/howdah/io/writable"
)

// Filter is BloomFilter. Its bytes end with the vector, eight bits to a byte, the lowest first.
type Filter struct {
	shape
	vector []byte
}

// New returns an empty filter of vectorSize bits, in which a key sets nbHash of them.
func New(vectorSize, nbHash int, hashType HashType) (*Filter, error) {
	s := shape{vectorSize, nbHash, hashType}
	if err := s.check(); err != nil {
		return nil, err
	}
	return new(emptyFilter(s)), nil
}

func emptyFilter(s shape) Filter { return Filter{s, make([]byte, s.vectorBytes())} }

func (s shape) vectorBytes() int { return int((int64(s.size) + 7) / 8) }

// VectorSize is getVectorSize.
func (f *Filter) VectorSize() int { return f.size }

// Add is add.
func (f *Filter) Add(key Key) error {
	if err := f.checkKey(key); err != nil {
		return err
	}
	for place := range f.places(key) {
		f.vector[place/8] |= 1 << (place % 8)
	}
	return nil
}

// MembershipTest is membershipTest: it tells whether key may have been added.
func (f *Filter) MembershipTest(key Key) (bool, error) {
	if err := f.checkKey(key); err != nil {
		return false, err
	}
	for place := range f.places(key) {
		if !f.isSet(place) {
			return false, nil
		}
	}
	return true, nil
}

func (f *Filter) isSet(place int) bool { return f.vector[place/8]&(1<<(place%8)) != 0 }

// And is and: it keeps the bits that other has too. The two must have the same vector size
// and number of hashes.
func (f *Filter) And(other *Filter) error {
	return f.combine(other, "and", func(a, b byte) byte { return a & b })
}

// Or is or: it adds all keys of other, under the same condition as [Filter.And].
func (f *Filter) Or(other *Filter) error {
	return f.combine(other, "or", func(a, b byte) byte { return a | b })
}

// Xor is xor: it flips the bits that other has, under the same condition as [Filter.And].
func (f *Filter) Xor(other *Filter) error {
	return f.combine(other, "xor", func(a, b byte) byte { return a ^ b })
}

func (f *Filter) combine(other *Filter, name string, operation func(a, b byte) byte) error {
	if err := f.checkPartner(other.shape, name); err != nil {
		return err
	}
	for i, b := range other.vector {
		f.vector[i] = operation(f.vector[i], b)
	}
	return nil
}

// Not is not: it flips every bit.
func (f *Filter) Not() {
	for i := range f.vector {
		f.vector[i] ^= 0xff
	}
	f.clearPadding()
}

// clearPadding clears the bits of the last byte that are beyond the vector.
func (f *Filter) clearPadding() {
	if used := f.size % 8; used != 0 {
		f.vector[len(f.vector)-1] &= 1<<used - 1
	}
}

// String is toString: the bits that are set, such as {3, 17}.
func (f Filter) String() string {
	text := []byte{'{'}
	for place := range f.size {
		if !f.isSet(place) {
			continue
		}
		if len(text) > 1 {
			text = append(text, ", "...)
		}
		text = strconv.AppendInt(text, int64(place), 10)
	}
	return string(append(text, '}'))
}

// Write implements [writable.Writable].
func (f Filter) Write(out *writable.DataOutput) {
	f.write(out)
	out.WriteRaw(f.vector)
}

// ReadFields implements [writable.Writable]. It takes new memory, so a copy of f stays as it was.
func (f *Filter) ReadFields(in *writable.DataInput) {
	s := readShape(in)
	vector := readArray(in, s.vectorBytes(), 1, in.ReadFully)
	if len(vector) == 0 {
		s = shape{}
	}
	*f = Filter{s, vector}
	f.clearPadding()
}

// JavaClass implements [writable.Writable].
func (Filter) JavaClass() string { return javaPackage + "BloomFilter" }
