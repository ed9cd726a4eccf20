package bzip2

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// Cutter finds the places at which to cut plain bytes so that each part fills one block.
// A block holds its bytes with their runs shortened: four equal bytes are followed by a
// count of more. So how many fit depends on what they are. The zero Cutter is ready for use.
type Cutter struct {
	size int // of the block so far
	last byte
	run  int // how often last has come in a row
}

const (
	// fullBlock leaves room for the count that a last run may need.
	fullBlock = maxBlockSize - 20
	// longestRun is the least that any encoder puts behind one count.
	longestRun = 255
)

// Take returns how many of the next bytes fit the block.
func (c *Cutter) Take(next []byte) int {
	size, last, run, n := c.size, c.last, c.run, 0
	for ; n < len(next) && size < fullBlock; n++ {
		if next[n] != last || run == longestRun {
			last, run = next[n], 0
		}
		if run++; run < 4 {
			size++
		} else if run == 4 {
			size += 2
		}
	}
	c.size, c.last, c.run = size, last, run
	return n
}

// Joiner makes one stream out of streams of one block each, which have the same level.
// The zero Joiner is ready for use.
type Joiner struct {
	started   bool
	streamCRC uint32
	// The bits that do not yet fill a byte are at the top of partial.
	partial     byte
	partialBits int
}

const (
	crcBits = 32
	// trailerBytes hold the end mark and the checksum, but not their padding.
	trailerBytes = (markBits + crcBits) / 8
)

var errNotOneBlock = errors.New("a stream to be joined does not have exactly one block")

// Join returns the next bytes of the joined stream, which it writes over the given one.
func (j *Joiner) Join(stream []byte) ([]byte, error) {
	crc, blockBits, err := onlyBlock(stream)
	if err != nil {
		return nil, err
	}
	j.streamCRC = bits.RotateLeft32(j.streamCRC, 1) ^ crc
	joined := stream[:0]
	if !j.started {
		joined, j.started = stream[:HeaderSize], true
	}
	return j.appendBits(joined, stream[HeaderSize:], blockBits), nil
}

// End appends what follows the last block.
func (j *Joiner) End(dst []byte) []byte {
	var trailer [trailerBytes]byte
	binary.BigEndian.PutUint64(trailer[:], endMark<<(64-markBits))
	binary.BigEndian.PutUint32(trailer[markBits/8:], j.streamCRC)
	if dst = j.appendBits(dst, trailer[:], markBits+crcBits); j.partialBits > 0 {
		dst = append(dst, j.partial)
	}
	return dst
}

// appendBits appends the first n bits of src. It never writes ahead of where it reads.
func (j *Joiner) appendBits(dst, src []byte, n int) []byte {
	partial, shift := j.partial, j.partialBits&7
	for _, b := range src[:n/8] {
		dst = append(dst, partial|b>>shift)
		partial = b << (8 - shift)
	}
	if rest := n % 8; rest > 0 {
		b := src[n/8] &^ (0xff >> rest)
		if partial |= b >> shift; shift+rest >= 8 {
			dst = append(dst, partial)
			partial = b << (8 - shift)
		}
	}
	j.partial, j.partialBits = partial, (shift+n)%8
	return dst
}

// onlyBlock returns the checksum of a stream's block, and the block's length in bits.
// A stream of one block has the checksum of that block, so all of its trailer is known
// but for the length of the padding.
func onlyBlock(stream []byte) (crc uint32, length int, err error) {
	if len(stream) <= HeaderSize+2*trailerBytes {
		return 0, 0, errNotOneBlock
	}
	crc = binary.BigEndian.Uint32(stream[HeaderSize+markBits/8:])
	end := stream[len(stream)-trailerBytes-1:]
	for padding := range 8 {
		mark := binary.BigEndian.Uint64(end) << (8 - padding) >> (64 - markBits)
		streamCRC := uint32(binary.BigEndian.Uint64(end[len(end)-8:]) >> padding)
		if mark == endMark && streamCRC == crc {
			return crc, 8*(len(stream)-HeaderSize-trailerBytes) - padding, nil
		}
	}
	return 0, 0, errNotOneBlock
}
