package numberformat

import (
	"errors"
	"math"
	"strconv"
	"testing"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java/decimal"
)

// Java's answers are checked in compat_test/javaformat. These tests are of what Java lacks.

func TestUnsupportedPatternsAreRefused(t *testing.T) {
	f := MustDecimalFormat("0.0")
	for _, pattern := range []string{"¤0.00", "0.0E0EUR"} {
		if err := f.ApplyPattern(pattern); !errors.Is(err, errors.ErrUnsupported) || f.Format(1) != "1.0" {
			t.Errorf("%s: got %v, and then %s", pattern, err, f.Format(1))
		}
	}
}

func TestSymbolsThatAreEmptyMatchNothing(t *testing.T) {
	f := Instance()
	symbols := USSymbols()
	symbols.DecimalSeparator, symbols.GroupingSeparator, symbols.NaN, symbols.Infinity = ',', '.', "", ""
	f.SetDecimalFormatSymbols(symbols)
	if n, err := f.Parse("1.234,5"); err != nil || n.DoubleValue() != 1234.5 {
		t.Errorf("got %v, %v", n, err)
	}
}

func TestAVastExponentTakesNoMemory(t *testing.T) {
	f := Instance()
	for text, want := range map[string]float64{"1E99999999999999999999": math.Inf(1), "1E-999999999": 0, "0E999999999": 0} {
		f.SetParseBigDecimal(false)
		if n, err := f.Parse(text); err != nil || n.DoubleValue() != want {
			t.Errorf("%s: got %v, %v", text, n, err)
		}
		f.SetParseBigDecimal(true)
		if _, err := f.Parse(text); !errors.Is(err, decimal.ErrLimit) {
			t.Errorf("%s as a BigDecimal: got %v", text, err)
		}
	}
}

func TestTooManyDigitsAreRefused(t *testing.T) {
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, decimal.ErrLimit) {
			t.Errorf("got %v", err)
		}
	}()
	f := Instance()
	f.SetMinimumFractionDigits(math.MaxInt)
	f.FormatBigDecimal(decimal.One())
}

func TestOrdinaryNumbersDoNotAllocate(t *testing.T) {
	f, buf := MustDecimalFormat("#,##0.00"), make([]byte, 0, 64)
	allocations := testing.AllocsPerRun(10, func() {
		f.Append(f.Append(f.AppendLong(buf, -1234567), 2.675), 1.0/3)
		if _, err := f.Parse("-1,234.56"); err != nil {
			t.Error(err)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func FuzzPatternAndText(f *testing.F) {
	f.Add("$#,##0.0#;('#'#)", "$1,234.5", -1234.565)
	f.Add("##0.#E00‰", "1E-400‰", 5e-324)
	f.Fuzz(func(t *testing.T, pattern, text string, v float64) {
		format, err := NewDecimalFormat(pattern)
		if err != nil {
			return
		}
		if got := format.Format(v) + format.FormatLong(int64(math.Float64bits(v))); !utf8.ValidString(got) {
			t.Errorf("got %q", got)
		}
		_, asDouble := format.Parse(text)
		format.SetParseBigDecimal(true)
		if _, exactly := format.Parse(text); errors.Is(exactly, ErrParse) != (asDouble != nil) {
			t.Errorf("got %v for a double, but %v for a BigDecimal", asDouble, exactly)
		}
	})
}

func BenchmarkAppend(b *testing.B) {
	buf := make([]byte, 0, 64)
	b.Run("DecimalFormat", func(b *testing.B) {
		f := MustDecimalFormat("0.00")
		for i := 0; b.Loop(); i++ {
			buf = f.Append(buf[:0], float64(i&0xffff)/7)
		}
	})
	b.Run("strconv", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			buf = strconv.AppendFloat(buf[:0], float64(i&0xffff)/7, 'f', 2, 64)
		}
	})
}
