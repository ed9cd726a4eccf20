package terasort

import (
	"encoding/binary"
	"math/bits"
)

// uint128 is a number modulo 2¹²⁸.
type uint128 struct{ high, low uint64 }

func (a uint128) plus(b uint128) uint128 {
	low, carry := bits.Add64(a.low, b.low, 0)
	return uint128{a.high + b.high + carry, low}
}

func (a uint128) times(b uint128) uint128 {
	high, low := bits.Mul64(a.low, b.low)
	return uint128{high + a.high*b.low + a.low*b.high, low}
}

func (a uint128) bytes() (bigEndian [16]byte) {
	binary.BigEndian.PutUint64(bigEndian[:], a.high)
	binary.BigEndian.PutUint64(bigEndian[8:], a.low)
	return bigEndian
}
