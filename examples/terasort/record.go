package terasort

import "encoding/binary"

// congruence is the function x → multiplier·x + increment.
type congruence struct{ multiplier, increment uint128 }

// gensort steps the random numbers of the Sort Benchmark's generator, from zero.
var gensort = congruence{
	multiplier: uint128{0x2360ed051fc65da4, 0x4385df649fccf645},
	increment:  uint128{0x4a696d4772617952, 0x4950202020202001},
}

func (f congruence) of(x uint128) uint128 { return x.times(f.multiplier).plus(f.increment) }

// after returns the number that n steps lead to. Squaring f doubles its stride,
// so a map can start at any row at once.
func (f congruence) after(n uint64) (x uint128) {
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			x = f.of(x)
		}
		f = congruence{f.multiplier.times(f.multiplier), f.of(f.increment)}
	}
	return x
}

// fillRecord lays out a row:
//
//	 0  the first 10 bytes of its random number
//	10  00 11
//	12  its number, in 32 hexadecimal digits
//	44  88 99 AA BB
//	48  the last 12 hexadecimal digits of the random number, each four times
//	96  CC DD EE FF
func fillRecord(record *[recordSize]byte, row uint64, random uint128) {
	const digits = "0123456789ABCDEF"
	key := random.bytes()
	copy(record[:keySize], key[:])
	copy(record[10:], "\x00\x110000000000000000")
	for i := range 16 {
		record[43-i] = digits[row>>(4*i)&15]
	}
	copy(record[44:], "\x88\x99\xaa\xbb")
	for i := range 12 {
		binary.BigEndian.PutUint32(record[92-4*i:], 0x01010101*uint32(digits[random.low>>(4*i)&15]))
	}
	copy(record[96:], "\xcc\xdd\xee\xff")
}
