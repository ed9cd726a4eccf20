package lang

import (
	"fmt"
	"math/big"
)

// A BigInteger is a *big.Int that nothing changes. These functions throw as [Throw] does.

// ParseBigInteger is [ParseInteger] for any size.
//
// Java: new BigInteger(s, radix).
func ParseBigInteger(s string, radix int32) (*big.Int, error) {
	const longest = 1_000_000 // The time grows with the square of the length.
	if len(s) > longest {
		Unsupported(fmt.Sprintf("a BigInteger of more than %d digits", longest))
	}
	if minRadix <= radix && radix <= maxRadix {
		if n, ok := new(big.Int).SetString(asciiDigits(s, radix), int(radix)); ok {
			return n, nil
		}
	}
	return nil, badNumber(s, radix)
}

// Divisor returns n, and throws an ArithmeticException if that is 0, where package big would panic.
func Divisor(n *big.Int) *big.Int {
	if n.Sign() == 0 {
		Throw(ArithmeticException.New("BigInteger divide by zero"))
	}
	return n
}

// Modulus returns n, and throws an ArithmeticException unless that is positive.
func Modulus(n *big.Int) *big.Int {
	if n.Sign() <= 0 {
		Throw(ArithmeticException.New("BigInteger: modulus not positive"))
	}
	return n
}

// Power is BigInteger.pow.
func Power(base *big.Int, exponent int32) *big.Int {
	if exponent < 0 {
		Throw(ArithmeticException.New("Negative exponent"))
	}
	mustFit(int64(base.BitLen()-1) * int64(exponent))
	return new(big.Int).Exp(base, big.NewInt(int64(exponent)), nil)
}

// Shift is BigInteger.shiftLeft, which shifts to the right by a negative distance.
func Shift(n *big.Int, distance int) *big.Int {
	if distance < 0 {
		return new(big.Int).Rsh(n, uint(-distance))
	}
	mustFit(int64(n.BitLen()) + int64(distance))
	return new(big.Int).Lsh(n, uint(distance))
}

func mustFit(bits int64) {
	const most = 1 << 28
	if bits > most {
		Unsupported(fmt.Sprintf("a BigInteger of more than %d bits", most))
	}
}
