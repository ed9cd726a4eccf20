package javaformat

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/java/decimal"
)

// draw makes random questions. It favours ties, carries, zeros and the edges of integer types.
type draw struct{ *rand.Rand }

func (d draw) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d draw) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

// word picks one of the words of a text.
func (d draw) word(choices string) string { return d.pick(strings.Fields(choices)...) }

// maybe returns the text once in n times.
func (d draw) maybe(n int, text string) string {
	if d.oneIn(n) {
		return text
	}
	return ""
}

func (d draw) between(least, most int) string { return strconv.Itoa(least + d.IntN(most-least+1)) }

// letters returns up to most characters of the alphabet.
func (d draw) letters(alphabet string, most int) string {
	choices, text := []rune(alphabet), make([]rune, d.IntN(most+1))
	for i := range text {
		text[i] = choices[d.IntN(len(choices))]
	}
	return string(text)
}

func (d draw) digits(most int) string {
	alphabet := d.word("0123456789 0123456789 0123456789 9 09 05 0005 125")
	return d.between(0, 9) + d.letters(alphabet, most-1) + d.maybe(5, "5")
}

func (d draw) mode() string { return decimal.RoundingMode(d.IntN(8)).String() }

func (d draw) long() int64 {
	if d.oneIn(10) {
		return []int64{0, 1, -1, math.MinInt64, math.MaxInt64, math.MinInt32, 1250, 999_999}[d.IntN(8)]
	}
	return int64(d.Uint64()) >> d.IntN(64)
}

func (d draw) bigInteger() string {
	if d.oneIn(8) {
		return d.maybe(3, "-") + d.word("0 0 1 2 3 8 25 1000 2147483648 9223372036854775807 9223372036854775808 18446744073709551615 18446744073709551616")
	}
	return d.maybe(3, "-") + d.digits([]int{2, 4, 8, 19, 21, 45}[d.IntN(6)])
}

func (d draw) bigDecimal() string {
	if d.oneIn(8) {
		return d.bigInteger() + "E" + d.between(-45, 45)
	}
	return d.bigInteger() + "E" + d.between(-8, 2)
}

func (d draw) double() string {
	switch d.IntN(12) {
	case 0:
		return d.maybe(2, "-") + d.word("0 NaN Infinity 4.9E-324 2.2250738585072014E-308 1.7976931348623157E308 2E23 1E23 0.5 1 1E-4 1E7")
	case 1:
		return fmt.Sprintf("%s0x%xp%d", d.maybe(2, "-"), d.Uint64()>>(11+d.IntN(53)), d.IntN(2040)-1074)
	case 2:
		return fmt.Sprintf("0x%xp%d", d.IntN(5000), -d.IntN(12))
	case 3:
		return strconv.FormatInt(d.long(), 10)
	case 4:
		return d.digits(17) + "E" + d.between(-25, 15)
	case 5:
		return d.maybe(2, "-") + d.word("5 5 1 6 51 49 95") + "E" + d.between(-9, 1)
	}
	return d.maybe(3, "-") + d.digits(7) + "E" + d.between(-6, 1)
}

func (d draw) text() string { return d.letters(d.pick("abc XYZ019", "aßé€😀ǆİ"), 6) }

// millis is mostly of our times, and sometimes from before the Gregorian calendar or the year 1.
func (d draw) millis() string {
	if d.oneIn(4) {
		return strconv.FormatInt(d.Int64N(6e14)-2e14, 10)
	}
	return strconv.FormatInt(d.Int64N(3e12)-1e12, 10)
}

func (d draw) zone() string {
	return d.word("UTC America/Los_Angeles America/St_Johns Europe/Berlin Asia/Shanghai Australia/Sydney")
}

// value returns one of the given types.
func (d draw) value(types string) string {
	kind := d.word(types)
	switch kind += ":"; kind {
	case "null:":
		return kind
	case "boolean:":
		return kind + d.word("true false")
	case "byte:":
		return fmt.Sprint(kind, int8(d.long()))
	case "short:":
		return fmt.Sprint(kind, int16(d.long()))
	case "int:":
		return fmt.Sprint(kind, int32(d.long()))
	case "long:":
		return fmt.Sprint(kind, d.long())
	case "float:", "double:":
		return kind + d.double()
	case "char:":
		return kind + d.word("a Z 7 ß é €")
	case "String:":
		return kind + d.text()
	case "BigInteger:":
		return kind + d.bigInteger()
	case "BigDecimal:":
		return kind + d.bigDecimal()
	case "millis:":
		return d.word("long: Date:") + d.millis()
	case "Time:": // Go's zones are Java's only in our times.
		return kind + strconv.FormatInt(d.Int64N(1.7e12), 10) + " " + d.zone()
	case "Calendar:":
		return kind + d.millis() + " " + d.zone()
	}
	return kind + strconv.FormatInt(d.Int64N(3e12)-1e12, 10) + " " + d.pick(d.zone(), d.zone(), d.word("Z +05:30 -00:30 GMT+3 UTC+3"))
}
