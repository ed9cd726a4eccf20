package decimal

import (
	"math"
	"math/big"
)

// UnscaledValue returns the digits of d as a new integer: 1999 for 19.99.
func (d BigDecimal) UnscaledValue() *big.Int { return new(big.Int).Set(d.unscaled()) }

// UnscaledInt64 is like [BigDecimal.UnscaledValue], without allocating. It returns false if the
// value does not fit.
func (d BigDecimal) UnscaledInt64() (int64, bool) {
	switch {
	case d.wide == "" && d.negative && d.small <= -math.MinInt64:
		return -int64(d.small), true
	case d.wide == "" && d.small <= math.MaxInt64:
		return int64(d.small), true
	}
	return 0, false
}

// truncate drops the fraction, and tells whether that was zero.
func (d BigDecimal) truncate() (whole BigDecimal, exact bool) {
	return quotient(d, One(), -d.Scale(), Down)
}

// ToBigInteger drops the fraction of d.
func (d BigDecimal) ToBigInteger() *big.Int {
	whole, _ := d.truncate()
	return whole.UnscaledValue()
}

// ToBigIntegerExact is like [BigDecimal.ToBigInteger], but fails if d has a fraction.
func (d BigDecimal) ToBigIntegerExact() (*big.Int, error) {
	whole, exact := d.truncate()
	if !exact {
		return nil, errRoundingNecessary
	}
	return whole.UnscaledValue(), nil
}

// LongValue drops the fraction of d, and keeps the lowest 64 bits of the rest.
func (d BigDecimal) LongValue() int64 {
	if d.scale <= -64 { // Each zero at the end is a factor of 2.
		return 0
	}
	whole, _ := d.truncate()
	if whole.wide != "" {
		return int64(new(big.Int).And(whole.unscaled(), new(big.Int).SetUint64(math.MaxUint64)).Uint64())
	}
	return int64(whole.Signum()) * int64(whole.small)
}

// IntValue drops the fraction of d, and keeps the lowest 32 bits of the rest.
func (d BigDecimal) IntValue() int32 { return int32(d.LongValue()) }

// LongValueExact is like [BigDecimal.LongValue], but fails if anything would be lost.
func (d BigDecimal) LongValueExact() (int64, error) {
	if !d.isZero() && d.Precision()-d.Scale() > maxSmallShift {
		return 0, errOverflow
	}
	whole, exact := d.truncate()
	n, fits := whole.UnscaledInt64()
	switch {
	case !exact:
		return 0, errRoundingNecessary
	case !fits:
		return 0, errOverflow
	}
	return n, nil
}

// IntValueExact is like [BigDecimal.IntValue], but fails if anything would be lost.
func (d BigDecimal) IntValueExact() (int32, error) {
	n, err := d.LongValueExact()
	if n < math.MinInt32 || n > math.MaxInt32 {
		return 0, errOverflow
	}
	return int32(n), err
}
