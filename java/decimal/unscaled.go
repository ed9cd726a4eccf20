package decimal

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"sync"
	"unsafe"
)

// This file works on unscaled values, and takes no notice of scales. A shift is a number of
// decimal places.

// maxSmallShift is the exponent of the greatest power of ten that a uint64 holds.
const maxSmallShift = 19

var smallPowers = [maxSmallShift + 1]uint64{
	1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
}

var commonPowers = sync.OnceValue(func() []*big.Int {
	powers := make([]*big.Int, 128)
	for n := range powers {
		powers[n] = power(10, n)
	}
	return powers
})

func power(base int64, n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(int64(n)), nil)
}

// powerOfTen returns a number that must not be changed.
func powerOfTen(n int) *big.Int {
	if common := commonPowers(); n < len(common) {
		return common[n]
	}
	return power(10, n)
}

const wordBytes = bits.UintSize / 8

// adopt makes n the unscaled value of a number, which takes over its memory.
func adopt(n *big.Int) BigDecimal {
	d := BigDecimal{negative: n.Sign() < 0}
	if n.Abs(n).IsUint64() {
		d.small = n.Uint64()
		return d
	}
	words := n.Bits()
	d.wide = unsafe.String((*byte)(unsafe.Pointer(&words[0])), len(words)*wordBytes)
	return d
}

// unscaled returns a number that must not be changed, because it may share the memory of d.
func (d BigDecimal) unscaled() *big.Int {
	n := new(big.Int)
	if d.wide == "" {
		n.SetUint64(d.small)
	} else {
		n.SetBits(unsafe.Slice((*big.Word)(unsafe.Pointer(unsafe.StringData(d.wide))), len(d.wide)/wordBytes))
	}
	if d.negative {
		n.Neg(n)
	}
	return n
}

// shifted is unscaled for the value with zeros appended.
func (d BigDecimal) shifted(zeros int) *big.Int {
	if zeros == 0 || d.isZero() {
		return d.unscaled()
	}
	return new(big.Int).Mul(d.unscaled(), powerOfTen(zeros))
}

// shiftedSmall returns the magnitude with zeros appended, if it fits.
func (d BigDecimal) shiftedSmall(zeros int) (uint64, bool) {
	if d.wide != "" || zeros > maxSmallShift {
		return 0, false
	}
	high, low := bits.Mul64(d.small, smallPowers[zeros])
	return low, high == 0
}

// Precision returns the number of digits in the unscaled value, which is 1 for zero.
func (d BigDecimal) Precision() int {
	if d.wide != "" {
		return countDigits(d.unscaled())
	}
	digits := bits.Len64(d.small) * 1233 >> 12 // 1233/4096 is close to the logarithm of 2.
	if d.small >= smallPowers[digits] {
		digits++
	}
	return max(digits, 1)
}

// countDigits takes the logarithm of the top of n, which has at least two words. Only next to a
// power of ten is that too rough.
func countDigits(n *big.Int) int {
	words := n.Bits()
	rest := len(words) - 2
	top := math.Ldexp(float64(words[rest+1]), bits.UintSize) + float64(words[rest])
	log := math.Log10(top) + float64(rest*bits.UintSize)*(math.Ln2/math.Ln10)
	nearest := math.Round(log)
	switch {
	case math.Abs(log-nearest) > 1e-6:
		return int(log) + 1
	case n.CmpAbs(powerOfTen(int(nearest))) < 0:
		return int(nearest)
	}
	return int(nearest) + 1
}

// compareShifted compares the magnitudes of a × 10^shift and b, neither of which is zero.
func compareShifted(a, b BigDecimal, shift int) int {
	if shift < 0 {
		return -compareShifted(b, a, -shift)
	}
	if x, ok := a.shiftedSmall(shift); ok && b.wide == "" {
		return cmp.Compare(x, b.small)
	}
	if order := cmp.Compare(a.Precision()+shift, b.Precision()); order != 0 {
		return order
	}
	return a.shifted(shift).CmpAbs(b.unscaled())
}

// stripZeros removes up to most zeros from the end of a value that is not zero, and counts them.
func stripZeros(d BigDecimal, most int) (stripped BigDecimal, count int) {
	if d.wide == "" {
		for ; count < most && d.small%10 == 0; count++ {
			d.small /= 10
		}
		return d, count
	}
	// The count is found one bit at a time, since a division for each zero would take too long.
	n := d.unscaled()
	most = max(min(most, int(n.TrailingZeroBits())), 0)
	for step := 1 << bits.Len(uint(most)) >> 1; step > 0; step /= 2 {
		if count+step > most {
			continue
		}
		if q, r := new(big.Int).QuoRem(n, powerOfTen(step), new(big.Int)); r.Sign() == 0 {
			n, count = q, count+step
		}
	}
	return adopt(n), count
}
