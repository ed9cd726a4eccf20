package collection

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// point and tag are the probe's Point and Tag.
type point struct{ x, y int32 }

func (p point) HashCode() int32           { return p.x }
func (p point) CompareTo(other point) int { return cmp.Compare(other.y, p.y) }
func (p point) String() string            { return fmt.Sprint(p.x, ":", p.y) }

type tag struct{ id []int32 } // The slice leaves it without ==.

func (t *tag) HashCode() int32       { return t.id[0] }
func (t *tag) Equals(other tag) bool { return t.id[0] == other.id[0] }
func (t *tag) String() string        { return fmt.Sprint("#", t.id[0]) }

// A keyType is one of the probe's types of key. A script gives each key as a number or as a word.
type keyType struct {
	name string
	traits
	draw func(*rand.Rand) any
	hash func(any) int32
	run  func(script) outcome
}

type traits int

const (
	unordered    traits = 1 << iota // It has no compareTo.
	tiesByChance                    // In a tree bin, Java orders keys with the same hash by their identities.
	floating                        // It is shown by its hash.
)

func newKeyType[K, S any](name string, t traits, draw func(*rand.Rand) S, from func(S) K, hash func(K) int32) keyType {
	return keyType{
		name: name, traits: t,
		draw: func(r *rand.Rand) any { return draw(r) },
		hash: func(source any) int32 { return hash(from(source.(S))) },
		run: func(s script) outcome {
			m := &machine[K]{script: s, hash: hash, floats: t&floating != 0}
			for _, source := range s.Keys {
				m.keys = append(m.keys, from(source.(S)))
			}
			return m.run()
		},
	}
}

func itself[T any](v T) T { return v }

var keyTypes = []keyType{
	newKeyType("String", 0, word, itself, java.HashCode[string]),
	newKeyType("Text", tiesByChance, word, func(s string) writable.Text { return writable.Text(s) }, writable.Text.HashCode),
	newKeyType("Integer", 0, small, func(n int64) int32 { return int32(n) }, itself),
	newKeyType("Integer", 0, small, func(n int64) int { return int(n) }, func(n int) int32 { return int32(n) }),
	newKeyType("Short", 0, small, func(n int64) int16 { return int16(n) }, func(n int16) int32 { return int32(n) }),
	newKeyType("Character", 0, small, func(n int64) uint16 { return uint16(n & 0x7fff) }, func(n uint16) int32 { return int32(n) }),
	newKeyType("Boolean", 0, small, func(n int64) bool { return n%2 == 0 }, java.BooleanHashCode),
	newKeyType("Long", 0, large, itself, java.LongHashCode),
	newKeyType("Float", floating, floatBits, func(n int64) float32 { return math.Float32frombits(uint32(n)) }, java.FloatHashCode),
	newKeyType("Double", floating, doubleBits, func(n int64) float64 { return math.Float64frombits(uint64(n)) }, java.DoubleHashCode),
	newKeyType("IntWritable", tiesByChance, small, func(n int64) writable.Int { return writable.Int(n) }, writable.Int.HashCode),
	newKeyType("DoubleWritable", tiesByChance|floating, large,
		func(n int64) writable.Double { return writable.Double(math.Float64frombits(uint64(n))) }, writable.Double.HashCode),
	newKeyType("Point", 0, large, func(n int64) point { return point{int32(n ^ n>>32), int32(n >> 32)} }, point.HashCode),
	newKeyType("Tag", unordered|tiesByChance, small, func(n int64) tag { return tag{[]int32{int32(n)}} }, func(t tag) int32 { return t.id[0] }),
}

// word often has the hash of another, since "Aa" has that of "BB". The last two pieces sort otherwise in UTF-16 than in UTF-8.
func word(r *rand.Rand) string {
	pieces := []string{"Aa", "BB", "C#", "a", "b", "7", "é", "😀", "～"}
	if r.IntN(2) == 0 {
		pieces = pieces[:3]
	}
	var w strings.Builder
	for range r.IntN(6) {
		w.WriteString(pieces[r.IntN(len(pieces))])
	}
	return w.String()
}

func small(r *rand.Rand) int64 { return int64(int32(r.Uint32()) >> r.IntN(28)) }

// large often has the hash of another. As the bits of a double, it is never NaN.
func large(r *rand.Rand) int64 {
	high, hash := small(r)&^(1<<20), small(r)
	if r.IntN(2) == 0 {
		hash = r.Int64N(4) << 8
	}
	return high<<32 | int64(uint32(high^hash))
}

func floatBits(r *rand.Rand) int64 {
	return []int64{0, math.MinInt32, 0x7fc00000, 0x7fc00001, 0x7f800000, small(r), small(r), small(r)}[r.IntN(8)]
}

func doubleBits(r *rand.Rand) int64 {
	return []int64{0, math.MinInt64, 0x7ff8 << 48, 0x7ff8<<48 + 1, 0x7ff0 << 48, large(r), large(r), large(r)}[r.IntN(8)]
}

// drawKeys returns up to n keys. Most of them share a few buckets, until the table has 64 to 512 of those.
func (t keyType) drawKeys(r *rand.Rand, n int) (keys []any) {
	bucketOf := func(key any) uint32 {
		h := uint32(t.hash(key))
		return h ^ h>>16
	}
	mask, crowding := uint32(64<<r.IntN(4)-1), r.IntN(12)
	crowded := []uint32{bucketOf(t.draw(r)), bucketOf(t.draw(r))}[:1+r.IntN(2)]
	hashes := map[int32]bool{}
	for range n {
		key := t.draw(r)
		if r.IntN(10) < crowding {
			wanted := crowded[r.IntN(len(crowded))]
			for try := 0; try < 1000 && (bucketOf(key)^wanted)&mask != 0; try++ {
				key = t.draw(r)
			}
		}
		if hash := t.hash(key); t.traits&tiesByChance == 0 || !hashes[hash] {
			keys, hashes[hash] = append(keys, key), true
		}
	}
	return keys
}
