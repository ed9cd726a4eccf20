// Package bigint has what java.math.BigInteger has and package math/big lacks.
package bigint

import (
	"math/big"
	"math/bits"
	"slices"
)

// HashCode is BigInteger.hashCode, which takes the magnitude 32 bits at a time, from the top.
func HashCode(n *big.Int) int32 {
	var hash int32
	for _, word := range slices.Backward(n.Bits()) {
		for shift := bits.UintSize - 32; shift >= 0; shift -= 32 {
			hash = 31*hash + int32(word>>shift)
		}
	}
	return hash * int32(n.Sign())
}
