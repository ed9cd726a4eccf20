package decimal

import (
	"fmt"
	"strconv"
)

// RoundingMode says what becomes of digits that are dropped. The values are those of Java's older
// constants, such as BigDecimal.ROUND_HALF_UP. Any other is refused.
//
// Java: java.math.RoundingMode.
type RoundingMode int

// The rounding modes.
const (
	Up          RoundingMode = iota // away from zero
	Down                            // towards zero
	Ceiling                         // towards the greater number
	Floor                           // towards the lesser number
	HalfUp                          // to the nearest, and a tie away from zero
	HalfDown                        // to the nearest, and a tie towards zero
	HalfEven                        // to the nearest, and a tie to the even digit
	Unnecessary                     // an error, unless only zeros are dropped
)

var modeNames = [...]string{"UP", "DOWN", "CEILING", "FLOOR", "HALF_UP", "HALF_DOWN", "HALF_EVEN", "UNNECESSARY"}

// String returns Java's name, such as HALF_UP.
func (m RoundingMode) String() string {
	if m < Up || m > Unnecessary {
		return "RoundingMode(" + strconv.Itoa(int(m)) + ")"
	}
	return modeNames[m]
}

func (m RoundingMode) check() error {
	if m < Up || m > Unnecessary {
		return fmt.Errorf("IllegalArgumentException: Invalid rounding mode: %d", int(m))
	}
	return nil
}

// goesUp tells whether a magnitude that has lost something other than zeros is to grow by 1. What
// it lost is below, at or above a half, as half is -1, 0 or 1.
func (m RoundingMode) goesUp(negative, odd bool, half int) bool {
	switch m {
	case Up:
		return true
	case Ceiling:
		return !negative
	case Floor:
		return negative
	case HalfUp:
		return half >= 0
	case HalfDown:
		return half > 0
	case HalfEven:
		return half > 0 || half == 0 && odd
	}
	return false
}

// MathContext says to how many significant digits a result is rounded, and how. The zero
// MathContext is MathContext.UNLIMITED. Make another with [NewMathContext].
//
// Java: java.math.MathContext.
type MathContext struct {
	precision int
	mode      RoundingMode // as an exclusive or with HalfUp, which is the mode of UNLIMITED
}

// NewMathContext returns a context of the given number of digits, where 0 stands for exact
// results. If the precision is negative or beyond [MaxDigits], each use of it gives an error.
//
// Java: new MathContext(precision, mode). The mode of new MathContext(precision) is [HalfUp].
func NewMathContext(precision int, mode RoundingMode) MathContext {
	return MathContext{precision, mode ^ HalfUp}
}

// Decimal32 is MathContext.DECIMAL32: 7 digits and [HalfEven].
func Decimal32() MathContext { return NewMathContext(7, HalfEven) }

// Decimal64 is MathContext.DECIMAL64: 16 digits and [HalfEven].
func Decimal64() MathContext { return NewMathContext(16, HalfEven) }

// Decimal128 is MathContext.DECIMAL128: 34 digits and [HalfEven].
func Decimal128() MathContext { return NewMathContext(34, HalfEven) }

// Precision returns the number of digits, or 0 for exact results.
func (c MathContext) Precision() int { return c.precision }

// RoundingMode returns the way to round.
func (c MathContext) RoundingMode() RoundingMode { return c.mode ^ HalfUp }

// String is MathContext.toString.
func (c MathContext) String() string {
	return fmt.Sprintf("precision=%d roundingMode=%v", c.precision, c.RoundingMode())
}

func (c MathContext) check() error {
	if c.precision < 0 {
		return fmt.Errorf("IllegalArgumentException: Digits < 0: %d", c.precision)
	}
	if err := within(MaxDigits, "precision", c.precision); err != nil {
		return err
	}
	return c.RoundingMode().check()
}
