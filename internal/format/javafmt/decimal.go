package javafmt

import (
	"math"
	"math/bits"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// This file converts between doubles and decimals of everyday size, for which integers of 64 and
// 128 bits are exact. Package strconv serves the rest.

const (
	// shortestDecimal takes a number from minDecimal up to maxDecimal.
	minDecimal = 0x1p-10
	maxDecimal = 0x1p52

	// fractionDigits is the most decimals that a uint64 holds.
	fractionDigits = 19

	mantissaBits = 52
	exponentBias = 1023
)

var powersOfTen = func() (powers [fractionDigits + 1]uint64) {
	powers[0] = 1
	for i := 1; i < len(powers); i++ {
		powers[i] = 10 * powers[i-1]
	}
	return powers
}()

// shortestDecimal returns the decimal with the fewest digits that rounds to v, and of several the
// closest. Its value is whole + fraction/10^fractionDigits.
func shortestDecimal(v float64) (whole, fraction uint64) {
	raw := math.Float64bits(v)
	mantissa := raw&(1<<mantissaBits-1) | 1<<mantissaBits
	shift := (exponentBias + mantissaBits - raw>>mantissaBits) & 63 // v is mantissa / 2^shift.

	// With this many decimals, the gap between two doubles is from 1 up to 10 in the last place.
	decimals := shift*1233>>12 + 1 // 1233/4096 is close to the logarithm of 2.
	scale := powersOfTen[decimals]
	high, low := bits.Mul64(mantissa, scale)
	digits, rest := high<<((64-shift)&63)|low>>shift, low&(1<<shift-1)

	// The decimals that round to v lie within half a gap of it, and none is exactly that far away.
	// So at most one of them ends in 0, and that is the shortest. Below a power of two the gap is
	// narrower, but such a v is itself the decimal that ends in 0.
	highest := digits + (rest+scale/2)>>shift
	tooLow := digits + uint64(int64(rest-scale/2)>>shift)
	digits += (rest + 1<<((shift-1)&63) - 1 + digits&1) >> shift // To the nearest, and a tie to the even.
	if round := highest / 10 * 10; round > tooLow {
		digits = round
	}

	whole = mantissa >> shift
	return whole, (digits - whole*scale) * powersOfTen[fractionDigits-decimals]
}

// parseDecimal reads a number such as -12.5, which has no exponent and at most 19 digits that count.
func parseDecimal(s string) (f float64, ok bool) {
	unsigned := TrimSign(s)
	var digits uint64
	point := -1
	for at := 0; at < len(unsigned); at++ {
		switch digit := unsigned[at] - '0'; {
		case digit <= 9 && digits < 1e18:
			digits = 10*digits + uint64(digit)
		case unsigned[at] == '.' && point < 0:
			point = at
			for ; at+9 <= len(unsigned) && digits < 1e11; at += 8 {
				eight := ascii.Word(unsigned, at+1) ^ zeros
				if !areDigits(eight) {
					return 0, false
				}
				digits = 1e8*digits + valueOf(eight)
			}
		default:
			return 0, false
		}
	}
	decimals := 0
	if point >= 0 {
		decimals = len(unsigned) - point - 1
	}
	if unsigned == "" || unsigned == "." || decimals > fractionDigits {
		return 0, false
	}
	if f = divide(digits, decimals); s[0] == '-' {
		f = -f
	}
	return f, true
}

// divide returns the double that is closest to digits / 10^decimals.
func divide(digits uint64, decimals int) float64 {
	if digits < 1<<(mantissaBits+1) {
		return float64(int64(digits)) / math.Pow10(decimals) // Both are exact, so it rounds only once.
	}
	divisor := powersOfTen[decimals]
	up, down := bits.LeadingZeros64(digits), bits.LeadingZeros64(divisor)
	digits, divisor = digits<<up, divisor<<down

	// The quotient has 62 or 63 bits. A remainder sets the lowest, so that it is not taken for a tie.
	const extra = 62
	quotient, remainder := bits.Div64(digits>>(64-extra), digits<<extra, divisor)
	powerOfTwo := math.Float64frombits(uint64(exponentBias+down-up-extra) << mantissaBits)
	return float64(int64(quotient|min(remainder, 1))) * powerOfTwo
}
