package decimal

import (
	"errors"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/java"
)

// Java's answers are checked in compat_test/javaformat. These tests are of what Java lacks.

func errorOf(_ BigDecimal, err error) error { return err }

func panicOf(work func()) (err error) {
	defer func() { err, _ = recover().(error) }()
	work()
	return nil
}

func TestNumbersBeyondTheLimitsAreRefused(t *testing.T) {
	two, tiny := ValueOfLong(2), ValueOf(1, MaxDigits)
	for name, err := range map[string]error{
		"a large exponent":     errorOf(Parse("1e999999999")),
		"a small exponent":     errorOf(Parse("1e-100001")),
		"many digits":          errorOf(Parse(strings.Repeat("1", MaxInputDigits+1))),
		"NewBigDecimalFromBig": errorOf(NewBigDecimalFromBig(big.NewInt(1), math.MinInt)),
		"FromRecord":           errorOf(FromRecord(record.NewDecimal(1, math.MaxInt32))),
		"SetScale":             panicOf(func() { two.SetScale(math.MaxInt, HalfUp) }),
		"SetScale's digits":    panicOf(func() { ValueOfLong(20).SetScale(MaxDigits, HalfUp) }),
		"MovePointLeft":        panicOf(func() { two.MovePointLeft(math.MinInt) }),
		"MovePointRight":       panicOf(func() { two.MovePointRight(MaxDigits + 1) }),
		"Pow":                  errorOf(two.Pow(maxExponent)),
		"Pow's scale":          errorOf(ValueOf(1, 9).Pow(maxExponent)),
		"PowContext":           errorOf(two.PowContext(maxExponent, Decimal64())),
		"a context":            errorOf(two.DivideContext(ValueOfLong(3), NewMathContext(math.MaxInt32, HalfUp))),
		"MultiplyContext":      errorOf(tiny.MultiplyContext(tiny, MathContext{})),
		"Multiply, by panic":   panicOf(func() { tiny.Multiply(tiny) }),
		"ValueOf, by a panic":  panicOf(func() { ValueOf(1, MaxDigits+1) }),
	} {
		if !errors.Is(err, ErrLimit) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheFarthestInputsCanBeAdded(t *testing.T) {
	huge, tiny := MustParse("1e100000"), MustParse("1e-100000")
	total := huge.Add(tiny)
	if total.Precision() != 2*MaxInputDigits+1 || total.Subtract(tiny).StripTrailingZeros() != huge {
		t.Errorf("the sum has %d digits, or does not give the first number back", total.Precision())
	}
	if got := One().Add(tiny).DoubleValue(); got != 1 {
		t.Errorf("1 and a little is the double %v", got)
	}
}

func TestBadModesAndContextsAreErrors(t *testing.T) {
	for _, err := range []error{
		panicOf(func() { One().SetScale(0, 8) }),
		errorOf(One().Round(NewMathContext(1, -1))),
		errorOf(One().Round(NewMathContext(-1, Up))),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), "IllegalArgumentException") {
			t.Errorf("got %v", err)
		}
	}
	if NewMathContext(0, HalfUp) != (MathContext{}) {
		t.Error("the zero context is not UNLIMITED")
	}
}

func TestErrorsCanBeToldApart(t *testing.T) {
	field := []byte("12x")
	err := errorOf(Parse(field))
	clear(field)
	if e, ok := errors.AsType[*java.NumberFormatError](err); !ok || e.Input != "12x" {
		t.Errorf("got %v", err)
	}
	if err := errorOf(One().Divide(Zero())); !errors.Is(err, ErrArithmetic) {
		t.Errorf("got %v", err)
	}
}

func TestANumberSharesNoMemoryWithABigInt(t *testing.T) {
	const text = "-123456789012345678901234567890"
	n, _ := new(big.Int).SetString(text, 10)
	d := must(NewBigDecimalFromBig(n, 0))
	for _, shared := range []*big.Int{n, d.UnscaledValue(), d.ToBigInteger()} {
		shared.Add(shared, big.NewInt(1))
	}
	if d.String() != text {
		t.Errorf("it has become %v", d)
	}
}

func TestSmallNumbersDoNotAllocate(t *testing.T) {
	field, rate, buf := []byte("1234567.89"), MustParse("0.0825"), make([]byte, 0, 64)
	allocations := testing.AllocsPerRun(10, func() {
		price := must(FromRecord(must(Parse(field)).Record()))
		total := price.Multiply(rate).SetScale(2, HalfEven).Add(price).Subtract(must(ValueOfDouble(0.25)))
		mean := must(must(total.DivideContext(ValueOfLong(7), Decimal64())).DivideScale(rate, 4, HalfUp))
		rest := must(must(total.Divide(ValueOfLong(8))).Remainder(rate))
		buf, _ = mean.Max(rest).StripTrailingZeros().AppendText(total.AppendPlain(buf[:0]))
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// FuzzParse holds the text and the arithmetic to each other.
func FuzzParse(f *testing.F) {
	f.Add("-19.90", "3")
	f.Add("1.5E+7", "18446744073709551616.000")
	f.Add("1e999999999", "٣")
	f.Fuzz(func(t *testing.T, first, second string) {
		a, errA := Parse(first)
		b, errB := Parse(second)
		if errA != nil || errB != nil || max(a.Scale(), -a.Scale(), b.Scale(), -b.Scale()) > 500 {
			return
		}
		if MustParse(a.String()) != a || must(FromRecord(a.Record())) != a {
			t.Errorf("%v does not survive as text, or as a record.Decimal", a)
		}
		if a.Add(b).Subtract(b).CompareTo(MustParse(a.ToEngineeringString())) != 0 {
			t.Errorf("adding and subtracting %v changes %v", b, a)
		}
		if whole, rest, err := a.DivideAndRemainder(b); err == nil && whole.Multiply(b).Add(rest).CompareTo(a) != 0 {
			t.Errorf("%v / %v is not %v with %v left", a, b, whole, rest)
		}
	})
}

// BenchmarkInvoiceLine parses a price, adds a rounded tax, and prints the sum.
func BenchmarkInvoiceLine(b *testing.B) {
	const price, rate = "1234567.89", "0.0825"
	buf := make([]byte, 0, 64)
	b.Run("BigDecimal", func(b *testing.B) {
		rate := MustParse(rate)
		for b.Loop() {
			d := MustParse(price)
			buf = d.Multiply(rate).SetScale(2, HalfUp).Add(d).AppendPlain(buf[:0])
		}
	})
	b.Run("big.Rat", func(b *testing.B) {
		rate, _ := new(big.Rat).SetString(rate)
		for b.Loop() {
			r, _ := new(big.Rat).SetString(price)
			buf = append(buf[:0], r.Add(r, new(big.Rat).Mul(r, rate)).FloatString(2)...)
		}
	})
}
