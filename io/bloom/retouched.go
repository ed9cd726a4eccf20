package bloom

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/howdah-mr/howdah/io/writable"
)

// RemoveScheme tells [RetouchedFilter.SelectiveClearing] which of a key's bits to clear. Hadoop's
// scheme RANDOM, which is 0, is refused: no two runs of it agree.
type RemoveScheme int16

// The schemes. Of several bits that are equally good, each takes that of the first hash.
const (
	MinimumFN RemoveScheme = 1 // the bit whose keys weigh least
	MaximumFP RemoveScheme = 2 // the bit whose known false positives weigh most
	Ratio     RemoveScheme = 3 // the bit with the least ratio of those two weights
)

// RetouchedFilter is RetouchedBloomFilter: a [Filter] that remembers its keys, so that it can be rid
// of a false positive at the least cost in false negatives. Its bytes are those of a Filter, and then
//
//	for each bit: int n, and n false positives as Keys
//	for each bit: int n, and n Keys
//	for each bit: double ratio
type RetouchedFilter struct {
	Filter
	keys, falsePositives keysByPlace
	// ratios are those of the last clearing by Ratio at which a bit had both weights.
	ratios map[int]float64
}

// NewRetouched is like [New].
func NewRetouched(vectorSize, nbHash int, hashType HashType) (*RetouchedFilter, error) {
	filter, err := New(vectorSize, nbHash, hashType)
	if err != nil {
		return nil, err
	}
	return &RetouchedFilter{*filter, keysByPlace{}, keysByPlace{}, map[int]float64{}}, nil
}

// Add is add. Unlike Java's, it keeps a copy of the key.
func (f *RetouchedFilter) Add(key Key) error {
	if err := f.Filter.Add(key); err != nil {
		return err
	}
	f.keys.add(f.shape, key)
	return nil
}

// AddFalsePositive is addFalsePositive: it notes a key that is known not to be in the set.
func (f *RetouchedFilter) AddFalsePositive(key Key) error {
	if err := f.checkKey(key); err != nil {
		return err
	}
	f.falsePositives.add(f.shape, key)
	return nil
}

// SelectiveClearing is selectiveClearing: it clears one bit of key, which must pass the membership
// test, and forgets the keys and false positives of that bit.
func (f *RetouchedFilter) SelectiveClearing(key Key, scheme RemoveScheme) error {
	if err := requireMember(f.MembershipTest(key)); err != nil {
		return err
	}
	var place int
	switch scheme {
	case MinimumFN:
		place = f.cheapest(key, math.MaxFloat64, f.keys.weight)
	case MaximumFP:
		place = f.cheapest(key, -math.SmallestNonzeroFloat64, func(place int) float64 { return -f.falsePositives.weight(place) })
	case Ratio:
		f.updateRatios()
		place = f.cheapest(key, math.MaxFloat64, func(place int) float64 { return f.ratios[place] })
	default:
		return fmt.Errorf("bloom: %w: the scheme %d is none of MinimumFN, MaximumFP and Ratio", errors.ErrUnsupported, scheme)
	}
	if place < 0 {
		return errors.New("bloom: no bit of the key suits the scheme: MaximumFP needs a false positive that has weight")
	}
	f.keys.forget(f.shape, place)
	f.falsePositives.forget(f.shape, place)
	delete(f.ratios, place)
	f.vector[place/8] &^= 1 << (place % 8)
	return nil
}

// cheapest returns the first place of key that has the least cost, or -1 if none is below limit.
func (f *RetouchedFilter) cheapest(key Key, limit float64, costOf func(place int) float64) int {
	best := -1
	for place := range f.places(key) {
		if cost := costOf(place); cost < limit {
			best, limit = place, cost
		}
	}
	return best
}

func (f *RetouchedFilter) updateRatios() {
	for place := range f.falsePositives {
		if lost, gained := f.keys.weight(place), f.falsePositives.weight(place); lost > 0 && gained > 0 {
			f.ratios[place] = lost / gained
		}
	}
}

// Write implements [writable.Writable].
func (f RetouchedFilter) Write(out *writable.DataOutput) {
	f.Filter.Write(out)
	f.falsePositives.write(out, f.size)
	f.keys.write(out, f.size)
	for place := range f.size {
		out.WriteDouble(f.ratios[place])
	}
}

// ReadFields is like [Filter.ReadFields].
func (f *RetouchedFilter) ReadFields(in *writable.DataInput) {
	const bytesPerPlace = 4 + 4 + 8
	f.Filter.ReadFields(in)
	size := expect(in, f.size, bytesPerPlace)
	f.falsePositives = readKeysByPlace(in, size)
	f.keys = readKeysByPlace(in, size)
	f.ratios = map[int]float64{}
	for place := range size {
		if ratio := in.ReadDouble(); math.Float64bits(ratio) != 0 {
			f.ratios[place] = ratio
		}
	}
}

// JavaClass implements [writable.Writable].
func (RetouchedFilter) JavaClass() string { return javaPackage + "RetouchedBloomFilter" }

// keysByPlace lists each key once for each of its hashes.
type keysByPlace map[int][]Key

func (m keysByPlace) add(s shape, key Key) {
	key.Bytes = slices.Clone(key.Bytes)
	for place := range s.places(key) {
		m[place] = append(m[place], key)
	}
}

func (m keysByPlace) weight(place int) (sum float64) {
	for _, key := range m[place] {
		sum += key.Weight
	}
	return sum
}

// forget removes the keys of a place from all their places.
func (m keysByPlace) forget(s shape, place int) {
	// The turns are counted, since a key that was read from a damaged filter may not lead back here.
	for turns := len(m[place]); turns > 0 && len(m[place]) > 0; turns-- {
		key := m[place][0]
		for other := range s.places(key) {
			if i := slices.IndexFunc(m[other], func(k Key) bool { return key.CompareTo(k) == 0 }); i >= 0 {
				m[other] = slices.Delete(m[other], i, i+1)
			}
		}
	}
	delete(m, place)
}

func (m keysByPlace) write(out *writable.DataOutput, size int) {
	for place := range size {
		out.WriteInt(int32(len(m[place])))
		for _, key := range m[place] {
			key.Write(out)
		}
	}
}

func readKeysByPlace(in *writable.DataInput, size int) keysByPlace {
	const minKeyBytes = 4 + 8
	m := keysByPlace{}
	for place := range size {
		for range expect(in, int(in.ReadInt()), minKeyBytes) {
			var key Key
			if key.ReadFields(in); in.Err() != nil {
				return m
			}
			m[place] = append(m[place], key)
		}
	}
	return m
}
