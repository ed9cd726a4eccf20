package bloom

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"
)

// HashType is one of the hash functions of org.apache.hadoop.util.hash.
type HashType int8

const (
	// JenkinsHash is Bob Jenkins's lookup3, in its form hashlittle.
	JenkinsHash HashType = 0
	// MurmurHash is Hadoop's variant of Austin Appleby's MurmurHash2. The two agree only if the
	// length is a multiple of four: Hadoop takes any last bytes in the opposite order, and as signed.
	MurmurHash HashType = 1
)

// ParseHashType is Hash.parseHashType: it takes "jenkins" or "murmur", in any case.
func ParseHashType(name string) (HashType, error) {
	switch strings.ToLower(name) {
	case "jenkins":
		return JenkinsHash, nil
	case "murmur":
		return MurmurHash, nil
	}
	return 0, fmt.Errorf("hashType must be known: %q is neither jenkins nor murmur", name)
}

// Hash is Hash.getInstance(t).hash(data, seed). Where Java gives no seed, it is -1.
// A type other than the two above hashes as JenkinsHash does.
func (t HashType) Hash(data []byte, seed int32) int32 {
	if t == MurmurHash {
		return int32(murmur(data, uint32(seed)))
	}
	return int32(lookup3(data, uint32(seed)))
}

func murmur(data []byte, seed uint32) uint32 {
	const multiplier = 0x5bd1e995
	h := seed ^ uint32(len(data))
	for ; len(data) >= 4; data = data[4:] {
		word := binary.LittleEndian.Uint32(data) * multiplier
		h = h*multiplier ^ (word^word>>24)*multiplier
	}
	if len(data) > 0 {
		var tail uint32
		for _, b := range data {
			tail = tail<<8 ^ uint32(int8(b))
		}
		h = (h ^ tail) * multiplier
	}
	h = (h ^ h>>13) * multiplier
	return h ^ h>>15
}

// lookup3 adds blocks of three words to a state of three, and stirs that after each.
func lookup3(data []byte, seed uint32) uint32 {
	const blockSize = 12
	start := 0xdeadbeef + uint32(len(data)) + seed
	if len(data) == 0 {
		return start
	}
	a, b, c := start, start, start
	for ; len(data) > blockSize; data = data[blockSize:] {
		a, b, c = addBlock(a, b, c, data)
		a, c = stir(a, c, b, 4)
		b, a = stir(b, a, c, 6)
		c, b = stir(c, b, a, 8)
		a, c = stir(a, c, b, 16)
		b, a = stir(b, a, c, 19)
		c, b = stir(c, b, a, 4)
	}

	var last [blockSize]byte
	copy(last[:], data)
	a, b, c = addBlock(a, b, c, last[:])
	c = settle(c, b, 14)
	a = settle(a, c, 11)
	b = settle(b, a, 25)
	c = settle(c, b, 16)
	a = settle(a, c, 4)
	b = settle(b, a, 14)
	return settle(c, b, 24)
}

func addBlock(a, b, c uint32, block []byte) (_, _, _ uint32) {
	words := binary.LittleEndian
	return a + words.Uint32(block), b + words.Uint32(block[4:]), c + words.Uint32(block[8:])
}

// stir is one step between two blocks. It returns the new x and y.
func stir(x, y, z uint32, rotation int) (_, _ uint32) {
	return (x - y) ^ bits.RotateLeft32(y, rotation), y + z
}

// settle is one step after the last block. It returns the new x.
func settle(x, y uint32, rotation int) uint32 { return (x ^ y) - bits.RotateLeft32(y, rotation) }
