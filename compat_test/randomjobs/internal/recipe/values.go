package recipe

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/io/writable"
)

// source returns a function that draws values of a type, all in one style.
func (d *drawer) source(typeName string) func() writable.Writable {
	text, number := d.texts(), d.numbers()
	validText := func() string { return strings.ToValidUTF8(text(), "\uFFFD") }
	return map[string]func() writable.Writable{
		"Text":    func() writable.Writable { return new(writable.Text(text())) },
		"Bytes":   func() writable.Writable { return new(writable.Bytes(text())) },
		"UTF8":    func() writable.Writable { return new(writable.NewUTF8(validText())) },
		"MD5Hash": func() writable.Writable { return new(writable.MD5Hash([]byte(fmt.Sprintf("%16s", text())))) },
		"Null":    func() writable.Writable { return new(writable.Null) },
		"Boolean": func() writable.Writable { return new(writable.Boolean(d.percent(50))) },
		"Byte":    func() writable.Writable { return new(writable.Byte(number())) },
		"Short":   func() writable.Writable { return new(writable.Short(number())) },
		"Int":     func() writable.Writable { return new(writable.Int(number())) },
		"VInt":    func() writable.Writable { return new(writable.VInt(number())) },
		"Long":    func() writable.Writable { return new(writable.Long(number())) },
		"VLong":   func() writable.Writable { return new(writable.VLong(number())) },
		"Float":   func() writable.Writable { return new(writable.Float(d.float())) },
		"Double":  func() writable.Writable { return new(writable.Double(d.float())) },
		"Pair": func() writable.Writable {
			return &Pair{Name: writable.Text(d.oftenShort(text())), Number: writable.Int(number())}
		},
		"Reading": func() writable.Writable {
			return &Reading{Station: d.oftenShort(validText()), Time: number(), Level: d.float()}
		},
	}[typeName]
}

// oftenShort makes the first fields of composite keys repeat.
func (d *drawer) oftenShort(text string) string {
	if d.percent(60) {
		return oneOf(d, "", "a", "ab", "B", "\uFF5E", "\U0001F418")
	}
	return text
}

var (
	letters = []string{"a", "b", "c", "e", "z", "A", "B", "Z", "0", "9", " "}
	// U+FF5E and U+1F418 are in one order as UTF-8, and in the other as UTF-16.
	unicode   = []string{"a", "é", "ß", "İ", "日", "本", "\uFF5E", "\U0001F418", "\uFEFF", "\x00", "\u0085", "\u2028"}
	malformed = []string{"a", "\x00", "\x7f", "\x80", "\xff", "\xc3", "\xc0\x80", "\xe2\x82", "\xed\xa0\x80", "\xf0\x9f\x90", "\xf5", "\t"}
)

// word joins up to so many pieces of an alphabet.
func (d *drawer) word(alphabet []string, most int) string {
	var word strings.Builder
	for range d.IntN(most + 1) {
		word.WriteString(oneOf(d, alphabet...))
	}
	return word.String()
}

// texts returns a source of strings. Its styles aim at a sort by prefixes.
func (d *drawer) texts() func() string {
	prefix := strings.Repeat("http://", oneOf(d, 1, 2, 3, 20))
	return oneOf(d,
		func() string { return d.word(letters, 6) },
		func() string { return d.word(letters, 20) },
		func() string { return d.word(unicode, 6) },
		func() string { return d.word(malformed, 9) },
		func() string { return d.word([]string{"\x00", "\x00", "\xff"}, 18) },
		func() string { return prefix[d.IntN(2):] + d.word(letters, 5) },
		func() string { return fmt.Sprintf("2024-%02d-%02d %d", 1+d.IntN(12), 1+d.IntN(28), d.IntN(200)) },
	)
}

// numbers returns a source of integers, which a narrower type cuts off.
func (d *drawer) numbers() func() int64 {
	nearPowerOfTwo := func() int64 {
		return oneOf[int64](d, 1, -1)<<oneOf(d, 0, 7, 8, 15, 16, 24, 31, 32, 56, 63) + d.Int64N(3) - 1
	}
	return oneOf(d,
		func() int64 { return d.Int64N(12) - 3 },
		func() int64 { return d.Int64N(300) - 150 },
		func() int64 { return int64(d.Uint64()) >> d.IntN(64) },
		nearPowerOfTwo,
	)
}

func (d *drawer) float() float64 {
	if d.percent(20) {
		return oneOf(d, math.NaN(), math.Copysign(0, -1), 0, math.Inf(1), math.Inf(-1), 1, -1, 1e7, 0.001)
	}
	if !d.anyFloat {
		return float64(d.IntN(20000)-10000) / 8
	}
	if d.percent(20) {
		return math.Float64frombits(d.Uint64())
	}
	return d.NormFloat64() * math.Pow10(d.IntN(32)-8)
}

// fieldedKeys returns a source of keys for KeyFieldBasedComparator, which orders keys
// consistently only if they have all their fields, and numbers where it expects them.
func (d *drawer) fieldedKeys() func() writable.Writable {
	separator := oneOf(d, "\t", "\t", ",", "|")
	if separator != "\t" {
		d.set("mapreduce.map.output.key.field.separator", separator)
	}
	alphabet := oneOf(d, letters, unicode)
	return func() writable.Writable {
		number := strconv.Itoa(d.IntN(40)-10) + oneOf(d, "", "", ".5", ".25", "00")
		fields := []string{"k" + d.word(alphabet, 1), number, "f" + d.word(alphabet, 3)}
		return new(writable.Text(strings.Join(fields, separator)))
	}
}
