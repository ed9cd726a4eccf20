package format

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/decimal"
)

// Java's answers are checked in compat_test/javaformat. These tests are of what Java lacks.

type (
	pair      struct{ left, right int }
	overrider struct{ writable.Text }
	appender  struct{ err error }
	year      int16
)

func (p *pair) String() string                           { return fmt.Sprint(p.left, "/", p.right) }
func (overrider) String() string                         { return "its own" }
func (a appender) AppendText(dst []byte) ([]byte, error) { return append(dst, "appended"...), a.err }

func TestGoValuesStandForJavaOnes(t *testing.T) {
	const integer, text = "%s %<d %<x %<h", "%s %<5.2S %<b"
	beyondLong := new(big.Int).SetUint64(math.MaxUint64)
	for _, c := range []struct {
		format      string
		given, like any
	}{
		{integer, -1, int32(-1)},
		{integer, byte(200), int32(200)},
		{integer, uint32(math.MaxUint32), int64(math.MaxUint32)},
		{integer, uint64(math.MaxUint64), beyondLong},
		{integer, year(-2), int16(-2)},
		{integer, writable.Int(-7), int32(-7)},
		{integer, new(writable.Int(-7)), int32(-7)},
		{integer, (*writable.Int)(nil), nil},
		{integer, (*big.Int)(nil), nil},
		{"%s %<.3f %<a", writable.Float(1e10), float32(1e10)},
		{"%s %<.1f %<h", record.NewDecimal(15, 9), decimal.ValueOf(15, 9)},
		{"%s %<b", writable.Boolean(false), false},
		{text, writable.Text("héllo"), "héllo"},
		{text, new(writable.Text("héllo")), "héllo"},
		{text, []byte("a\xffb"), "a\uFFFDb"},
		{text, "\xe2\x82", "\uFFFD"},
		{text, writable.Bytes{1, 2}, "01 02"},
		{text, pair{1, 2}, "1/2"},
		{text, &pair{1, 2}, "1/2"},
		{text, overrider{writable.Text("embedded")}, "its own"},
		{text, appender{}, "appended"},
		{text, errors.New("failed"), "failed"},
		{"%h", writable.Text("hello"), writable.Text("hello").HashCode()},
		{"%tQ %<tF", 86_400_000, int64(86_400_000)},
	} {
		f := JDK(17)
		if got, want := f.String(c.format, c.given), f.String(c.format, c.like); got != want {
			t.Errorf("%q of a %T: got %q, want %q", c.format, c.given, got, want)
		}
	}
}

func TestAnIntIsNeverCut(t *testing.T) {
	if got, want := String("%d", math.MinInt), fmt.Sprint(math.MinInt); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatCannotBeFormattedIsRefused(t *testing.T) {
	for _, c := range []struct {
		format string
		arg    any
		want   string
	}{
		{"%s", []int{1}, "s != []int, which has no String method"},
		{"%s", time.Time{}, "use %t"},
		{"%h", pair{}, "h != format.pair, which has no HashCode method"},
		{"%v", 1, "Conversion = 'v'"},
		{"%2000000000d", 1, "2000000000 is beyond the limit of 1000000"},
		{"%.2000000000f", 1.0, "2000000000 is beyond the limit of 1000000"},
	} {
		_, err := TryString(c.format, c.arg)
		if e, ok := errors.AsType[*IllegalFormatError](err); !ok || e.Format != c.format || !strings.Contains(e.Message, c.want) {
			t.Errorf("%s of a %T: got %v", c.format, c.arg, err)
		}
	}
	own := errors.New("no text")
	if _, err := TryString("%s", appender{own}); !errors.Is(err, own) {
		t.Errorf("got %v", err)
	}
	if _, err := TryString("%f", record.NewDecimal(1, math.MinInt32)); !errors.Is(err, decimal.ErrLimit) {
		t.Errorf("got %v", err)
	}
}

func TestAppendDoesNotAllocate(t *testing.T) {
	buf, args := make([]byte, 0, 256), []any{"apple", writable.Text("pear"), 123456, 1234.5678, decimal.ValueOf(1999, 3)}
	if n := testing.AllocsPerRun(10, func() { Append(buf, "%-8s%S%,010d%,.2f%<e%.2f", args...) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzFormat(f *testing.F) {
	f.Add("%-10.2S|%,(010d|%#.0e %<a %<g|%,f %<.3e|%tc", "text", int64(-5), 1.5)
	f.Fuzz(func(t *testing.T, format, text string, n int64, v float64) {
		args := []any{text, n, v, decimal.ValueOf(n, int(n%50)), n, int32(n), big.NewInt(n), nil}
		got, err := TryString(format, args...)
		if _, illegal := errors.AsType[*IllegalFormatError](err); err != nil && !illegal || !utf8.ValidString(got) {
			t.Fatalf("got %q, %v", got, err)
		}
		if err == nil && string(Append([]byte("é1"), format, args...)) != "é1"+got {
			t.Errorf("what comes before changes %q", got)
		}
	})
}

func BenchmarkAppend(b *testing.B) {
	const format = "%s\t%05d\t%.2f"
	buf, name := make([]byte, 0, 64), strings.Clone("apple")
	b.Run("format", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			buf = Append(buf[:0], format, name, i&0xffff, float64(i&0xffff)/7)
		}
	})
	b.Run("fmt", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			buf = fmt.Appendf(buf[:0], format, name, i&0xffff, float64(i&0xffff)/7)
		}
	})
}
