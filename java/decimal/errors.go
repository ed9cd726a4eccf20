package decimal

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/internal/format/thrown"
)

const (
	// MaxInputDigits is the most digits, and the farthest scale from 0, of a number that comes
	// from [Parse], [NewBigDecimalFromBig] or [FromRecord].
	MaxInputDigits = 100_000

	// MaxDigits is the most digits, and the farthest scale from 0, of any [BigDecimal]. It also
	// bounds the precision of a [MathContext].
	MaxDigits = 1_000_000
)

var (
	// ErrArithmetic is matched by the errors for which Java throws an ArithmeticException.
	ErrArithmetic = errors.New("ArithmeticException")

	// ErrLimit is matched by the error for a number beyond [MaxInputDigits] or [MaxDigits].
	ErrLimit = thrown.As(thrown.Never, errors.New("BigDecimal is too large"))
)

var (
	errRoundingNecessary = arithmetic("Rounding necessary")
	errNonTerminating    = arithmetic("Non-terminating decimal expansion; no exact representable decimal result.")
	errDivisionByZero    = arithmetic("Division by zero")
	errDivisionUndefined = arithmetic("Division undefined")
	errLongByZero        = arithmetic("/ by zero")
	errBigIntegerByZero  = arithmetic("BigInteger divide by zero")
	errImpossible        = arithmetic("Division impossible")
	errInvalidOperation  = arithmetic("Invalid operation")
	errOverflow          = arithmetic("Overflow")

	errTooManyDigits = fmt.Errorf("%w: the result has more than %d digits", ErrLimit, MaxDigits)
)

func arithmetic(message string) error { return fmt.Errorf("%w: %s", ErrArithmetic, message) }

// within returns an error if n, which is a number's scale or precision, is too far from 0.
func within(limit int, what string, n int) error {
	if -limit <= n && n <= limit {
		return nil
	}
	return beyond(limit, what, n)
}

func beyond(limit int, what string, n int) error {
	return fmt.Errorf("%w: a %s of %d is beyond the limit of %d", ErrLimit, what, n, limit)
}

func must(d BigDecimal, err error) BigDecimal {
	if err != nil {
		panic(err)
	}
	return d
}
