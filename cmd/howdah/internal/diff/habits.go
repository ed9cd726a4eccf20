package diff

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"hash/fnv"
	"hash/maphash"
	"math"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// habits finds out how one side places and sorts its keys. It starts from all the
// usual ways, and drops each at the first key that contradicts it.
type habits struct {
	placements []placement
	orders     []*order // within each part
	ranges     []*order // within each part, and from one to the next
	// evidence is how unlikely it is, in bits, that a placement fits by chance.
	evidence float64
	// steps counts the keys that have followed another in a part, and so have tried the orders.
	steps int
	// contents has a hash of the records of each part, in whatever order.
	contents []uint64
	// keyless is set as long as no record has had a separator.
	keyless bool
	// These look for the order of a HashMap: in the keys of each part, in the values of
	// each key, and in the items of the values that differ in their order.
	hashedKeys, hashedValues, hashedItems *hashMapSigns
	separator                             []byte

	part      *part
	bitsOfKey float64
	previous  []byte
	inPart    bool // previous is of this part
	inSeries  bool // or at least of this series
}

// minEvidence keeps a handful of keys from naming a placement, or from blaming a comparator alone.
const minEvidence = 10

func newHabits(separator []byte) habits {
	h := habits{orders: slices.Clone(orders), ranges: slices.Clone(orders), keyless: true, separator: separator}
	h.hashedKeys, h.hashedValues, h.hashedItems = newHashMapSigns(), newHashMapSigns(), newHashMapSigns()
	for _, m := range moduli {
		for _, hash := range hashes {
			h.placements = append(h.placements, placement{hash, m})
		}
	}
	return h
}

func (h *habits) startPart(p *part) {
	h.inPart, h.inSeries = false, h.inSeries && h.part.series == p.series
	h.contents = append(h.contents, 0)
	h.part, h.bitsOfKey = p, math.Log2(float64(p.tasks))
}

func (h *habits) endPart() {
	h.hashedKeys.endSequence()
	h.hashedValues.endSequence()
}

// observe takes the next record, and its key if that has a class.
func (h *habits) observe(r *record, typed writable.Writable) {
	h.keyless = h.keyless && len(r.value) == 0 && typed == nil
	h.contents[len(h.contents)-1] += maphash.Comparable(seed, [2]uint64{maphash.Bytes(seed, r.key), maphash.Bytes(seed, r.value)})
	sameKey := h.inPart && bytes.Equal(r.key, h.previous)
	if !sameKey {
		h.hashedValues.endSequence()
	}
	firstField, _, _ := bytes.Cut(bytes.TrimPrefix(r.value, h.separator), h.separator)
	if h.hashedValues.add(firstField); sameKey {
		return
	}
	h.hashedKeys.add(r.key)
	broken := func(o *order) bool { return !o.allows(h.previous, r.key) }
	if h.inPart {
		h.steps++
		h.orders = slices.DeleteFunc(h.orders, broken)
	}
	if h.inSeries {
		h.ranges = slices.DeleteFunc(h.ranges, broken)
	}
	h.previous, h.inPart, h.inSeries = append(h.previous[:0], r.key...), true, true

	if h.part.task >= 0 && h.part.tasks > 1 {
		h.evidence += h.bitsOfKey
		h.placements = slices.DeleteFunc(h.placements, func(p placement) bool {
			hash, ok := p.hash.of(r.key, typed)
			return !ok || p.modulus.of(int64(hash), int64(h.part.tasks)) != int64(h.part.task)
		})
	}
}

// placement is a partitioner that someone might write.
type placement struct {
	hash    *hash
	modulus *modulus
}

func (p placement) String() string {
	if p.modulus.name == "" {
		return p.hash.name
	}
	return p.modulus.name + " of " + p.hash.name
}

type modulus struct {
	name string
	of   func(hash, n int64) int64
}

// moduli and hashes are listed with the likeliest first.
var moduli = []*modulus{
	{"", func(hash, n int64) int64 { return hash & math.MaxInt32 % n }},
	{"abs(hash) % n", func(hash, n int64) int64 { return max(hash, -hash) % n }},
	{"floorMod(hash, n)", func(hash, n int64) int64 { return (hash%n + n) % n }},
	{"uint32(hash) % n", func(hash, n int64) int64 { return int64(uint32(hash)) % n }},
}

type hash struct {
	name string
	of   func(key []byte, typed writable.Writable) (hash int32, ok bool)
}

func hashOfText(name string, of func(key []byte) int32) *hash {
	return &hash{name, func(key []byte, _ writable.Writable) (int32, bool) { return of(key), true }}
}

func hashOfInteger(name string, of func(key int64) int32) *hash {
	return &hash{name, func(key []byte, _ writable.Writable) (int32, bool) {
		n, err := strconv.ParseInt(string(key), 10, 64)
		return of(n), err == nil
	}}
}

var stringHash = hashOfText("String.hashCode", java.HashCode[[]byte])

var hashes = []*hash{
	hashOfText("Text.hashCode", func(key []byte) int32 { return writable.Text(key).HashCode() }),
	hashOfInteger("IntWritable's or LongWritable's hashCode", func(key int64) int32 { return writable.Long(key).HashCode() }),
	{"the hashCode of their class", func(_ []byte, typed writable.Writable) (int32, bool) {
		if key, ok := typed.(writable.Hasher); ok {
			return key.HashCode(), true
		}
		return 0, false
	}},
	stringHash,
	hashOfInteger("java.lang.Long.hashCode", java.LongHashCode),
	hashOfText("KeyFieldBasedPartitioner's hash", func(key []byte) int32 { return polynomial[int8](0, key) }),
	hashOfText("Text.hashCode with unsigned bytes", func(key []byte) int32 { return polynomial[uint8](1, key) }),
	hashOfText("String.hashCode over bytes, not chars", func(key []byte) int32 { return polynomial[uint8](0, key) }),
	hashOfText("FNV-1a", func(key []byte) int32 {
		h := fnv.New32a()
		_, _ = h.Write(key) // It never fails.
		return int32(h.Sum32())
	}),
	hashOfText("CRC-32", func(key []byte) int32 { return int32(crc32.ChecksumIEEE(key)) }),
	withOldDigits(stringHash),
}

func polynomial[B int8 | uint8](hash int32, key []byte) int32 {
	for _, b := range key {
		hash = 31*hash + int32(B(b))
	}
	return hash
}

// order is a way to sort keys.
type order struct {
	name   string
	allows func(first, second []byte) bool
}

var orders = []*order{
	{"by their bytes, as Text is", func(a, b []byte) bool { return bytes.Compare(a, b) <= 0 }},
	{"as numbers", inNumericOrder},
	{"by UTF-16 units, as String.compareTo does", func(a, b []byte) bool { return compareRunes(a, b, utf16Rank) <= 0 }},
	{"without regard to case", func(a, b []byte) bool { return compareRunes(a, b, unicode.ToLower) <= 0 }},
	{"by their bytes, descending", func(a, b []byte) bool { return bytes.Compare(a, b) >= 0 }},
	{"as numbers, descending", func(a, b []byte) bool { return inNumericOrder(b, a) }},
}

func inNumericOrder(a, b []byte) bool {
	x, sizeX := readNumber(a)
	y, sizeY := readNumber(b)
	return sizeX == len(a) && sizeY == len(b) && cmp.Compare(x.value, y.value) <= 0
}

func compareRunes(a, b []byte, rank func(rune) rune) int {
	for len(a) > 0 && len(b) > 0 {
		x, sizeX := utf8.DecodeRune(a)
		y, sizeY := utf8.DecodeRune(b)
		if x != y && rank(x) != rank(y) {
			return cmp.Compare(rank(x), rank(y))
		}
		a, b = a[sizeX:], b[sizeY:]
	}
	return cmp.Compare(len(a), len(b))
}

// utf16Rank puts the characters above the surrogates after those that are made of them.
func utf16Rank(r rune) rune {
	if 0xe000 <= r && r <= 0xffff {
		return r + utf8.MaxRune
	}
	return r
}
