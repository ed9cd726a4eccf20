package java_test

import (
	"math"
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/java"
)

func FuzzParseNumber(f *testing.F) {
	for _, seed := range []string{"", "-", "+010", "2147483648", "-9223372036854775808", "１２", " 1.5e300d ", "0x1.8p1", "99.995", "1.2.3", "NaN", "\xff"} {
		f.Add(seed, uint8(2))
	}
	f.Fuzz(func(t *testing.T, s string, decimals uint8) {
		long, longErr := java.ParseLong(s)
		if want, err := strconv.ParseInt(s, 10, 64); (err == nil || java.Length(s) == len(s)) && ((err == nil) != (longErr == nil) || err == nil && long != want) {
			t.Errorf("ParseLong(%q) = %d, %v; strconv gives %d, %v", s, long, longErr, want, err)
		}
		if n, err := java.ParseInt(s); (err == nil) != (longErr == nil && long == int64(int32(long))) || err == nil && int64(n) != long {
			t.Errorf("ParseInt(%q) = %d, %v; ParseLong gives %d, %v", s, n, err, long, longErr)
		}
		v, err := java.ParseDouble(s)
		if err != nil {
			return
		}
		if again, err := java.ParseDouble(java.FormatDouble(v)); err != nil || java.DoubleHashCode(again) != java.DoubleHashCode(v) {
			t.Errorf("%v prints as %s, which is read as %v, %v", v, java.FormatDouble(v), again, err)
		}
		fixed := java.FormatFixed(v, int(decimals))
		if near, err := java.ParseDouble(fixed); err != nil || math.Abs(near-v) > math.Pow10(-int(decimals)) {
			t.Errorf("FormatFixed(%v, %d) = %s", v, decimals, fixed)
		}
	})
}
