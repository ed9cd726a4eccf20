package bloom

import (
	"strconv"

	"github.com/howdah-mr/howdah/io/writable"
)

// CountingFilter is CountingBloomFilter: a filter with a count in place of each bit, so that keys
// can be deleted. A count that reaches 15 stays there. Its bytes end with the counts, sixteen to a
// long, the lowest first. As in Java, it has no Xor and no Not.
type CountingFilter struct {
	shape
	words []uint64
}

const (
	countBits     = 4
	maxCount      = 1<<countBits - 1
	countsPerWord = 64 / countBits
)

// NewCounting is like [New].
func NewCounting(vectorSize, nbHash int, hashType HashType) (*CountingFilter, error) {
	s := shape{vectorSize, nbHash, hashType}
	if err := s.check(); err != nil {
		return nil, err
	}
	return &CountingFilter{s, make([]uint64, s.countWords())}, nil
}

func (s shape) countWords() int { return int((int64(s.size) + countsPerWord - 1) / countsPerWord) }

func (f *CountingFilter) count(place int) int {
	return int(f.words[place/countsPerWord] >> (place % countsPerWord * countBits) & maxCount)
}

// change adds 1 or -1 to each count of a key, except to those that are full or would go below zero.
func (f *CountingFilter) change(key Key, by int) {
	for place := range f.places(key) {
		if count := f.count(place); count < maxCount && count+by >= 0 {
			f.words[place/countsPerWord] += uint64(by) << (place % countsPerWord * countBits)
		}
	}
}

// Add is add.
func (f *CountingFilter) Add(key Key) error {
	if err := f.checkKey(key); err != nil {
		return err
	}
	f.change(key, 1)
	return nil
}

// Delete is delete: it undoes one Add. A key that fails the membership test is an error.
func (f *CountingFilter) Delete(key Key) error {
	if err := requireMember(f.MembershipTest(key)); err != nil {
		return err
	}
	f.change(key, -1)
	return nil
}

func requireMember(isMember bool, err error) error {
	if err == nil && !isMember {
		return errNotAMember
	}
	return err
}

// MembershipTest is membershipTest: it tells whether key may be in the filter.
func (f *CountingFilter) MembershipTest(key Key) (bool, error) {
	count, err := f.ApproximateCount(key)
	return count > 0, err
}

// ApproximateCount is approximateCount: how often key may have been added, up to 15.
func (f *CountingFilter) ApproximateCount(key Key) (int, error) {
	if err := f.checkKey(key); err != nil {
		return 0, err
	}
	least := maxCount
	for place := range f.places(key) {
		if least = min(least, f.count(place)); least == 0 {
			break
		}
	}
	return least, nil
}

// And is and. As in Hadoop, it combines the bits of the counts, and does not take the smaller.
func (f *CountingFilter) And(other *CountingFilter) error {
	if err := f.checkPartner(other.shape, "and"); err != nil {
		return err
	}
	for i, word := range other.words {
		f.words[i] &= word
	}
	return nil
}

// Or is or. As in Hadoop, it combines the bits of the counts, and does not add them.
func (f *CountingFilter) Or(other *CountingFilter) error {
	if err := f.checkPartner(other.shape, "or"); err != nil {
		return err
	}
	for i, word := range other.words {
		f.words[i] |= word
	}
	return nil
}

// String is toString: all the counts, with spaces between.
func (f CountingFilter) String() string {
	var text []byte
	for place := range f.size {
		if place > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(f.count(place)), 10)
	}
	return string(text)
}

// Write implements [writable.Writable].
func (f CountingFilter) Write(out *writable.DataOutput) {
	f.write(out)
	for _, word := range f.words {
		out.WriteLong(int64(word))
	}
}

// ReadFields is like [Filter.ReadFields].
func (f *CountingFilter) ReadFields(in *writable.DataInput) {
	s := readShape(in)
	words := readArray(in, s.countWords(), 8, func(words []uint64) {
		for i := range words {
			words[i] = uint64(in.ReadLong())
		}
	})
	if len(words) == 0 {
		s = shape{}
	}
	*f = CountingFilter{s, words}
}

// JavaClass implements [writable.Writable].
func (CountingFilter) JavaClass() string { return javaPackage + "CountingBloomFilter" }
