package javaformat

import (
	"regexp"
	"strings"
)

// longExponent finds the numbers that are beyond our limits, or whose answers would be very long.
var longExponent = regexp.MustCompile(`[eE][-+]?[\pN]{4}`)

// questions returns count of each kind.
func (d draw) questions(count int) (questions []question) {
	for range count {
		questions = append(questions, d.stringFormat(), d.numberFormat(), d.numberParse(), d.calculation())
	}
	return questions
}

const (
	timeTypes = "millis millis millis Calendar Calendar Time ZonedDateTime ZonedDateTime LocalDateTime LocalDate LocalTime Instant null int"
	integers  = "byte short int int long long BigInteger"
	floats    = "float double double double BigDecimal BigDecimal"
	anyType   = "null boolean char String String " + integers + " " + floats
)

func (d draw) stringFormat() question {
	if d.oneIn(8) { // mostly illegal
		wild := d.letters("%%%%%-#+ 0,(<.$1129sSdxXfecbntTHYqD😀", 9) + d.maybe(30, d.word("%9999999999s %.9999999999s %9999999999$s"))
		return question{"String.format", wild, d.value(anyType), d.value(anyType)}
	}
	if d.oneIn(8) {
		return question{"String.format", "%" + d.timeSpecifier() + " %<" + d.timeSpecifier(), d.value(timeTypes)}
	}
	q := question{"String.format", ""}
	for range 1 + d.IntN(2) {
		specifier, types := d.specifier()
		if d.oneIn(12) {
			types = anyType
		}
		q[1] += d.maybe(3, d.pick(" ", "é", "%%", "%n", "%3%")) + "%" + d.maybe(12, d.word("1$ 2$ < 1$<")) + specifier
		q = append(q, d.value(types))
	}
	return q
}

// specifier returns one that is mostly legal, without its %, and the types that suit it.
func (d draw) specifier() (specifier, types string) {
	conversion, flags, precision := d.word("b h s s c d d o x e e f f f g g a"), "-", d.maybe(2, "."+d.between(0, 18))
	switch conversion {
	case "c":
		types, precision = "char byte short int", ""
	case "d":
		types, flags, precision = integers, "-+ 0,(", ""
	case "o", "x":
		types, flags, precision = integers, "--00##+ (", ""
	case "e", "f", "g", "a":
		types, flags = floats, "-#+ 0,("
	default:
		types = anyType
	}
	if conversion != "d" && conversion != "o" && conversion != "f" && d.oneIn(4) {
		conversion = strings.ToUpper(conversion)
	}
	chosen := ""
	for _, flag := range flags {
		if !strings.ContainsRune(chosen, flag) {
			chosen += d.maybe(6, string(flag))
		}
	}
	width := ""
	if strings.ContainsAny(chosen, "-0") || d.oneIn(3) {
		width = d.between(1, 25)
	}
	return chosen + width + precision + conversion, types
}

func (d draw) timeSpecifier() string {
	return d.maybe(4, d.word("12 -12 30")) + d.word("t t T") + d.word("H I k l M S L N p z Z s Q B b h A a C Y y j m d e R T r D F c")
}

func (d draw) pattern() string {
	switch d.IntN(12) {
	case 0:
		return d.word("getInstance getInstance getIntegerInstance getPercentInstance")
	case 1: // mostly illegal
		return d.letters("###000,..;;E'%‰-a", 8)
	case 2, 3:
		return d.word("0.00 #.## #,##0.00 #,### 0.000 0.0000 #.00 0.00% #")
	}
	number := d.letters("###,", 4) + d.letters("0", 3) + d.maybe(8, ",000")
	if number == "" || strings.HasSuffix(number, ",") {
		number += "#"
	}
	if !d.oneIn(4) {
		number += "." + d.letters("0", 3) + d.letters("#", 3) + d.maybe(15, strings.Repeat("#", 18))
	}
	number += d.maybe(4, d.word("E0 E0 E00"))
	return d.affix() + number + d.affix() + d.maybe(4, ";"+d.affix()+d.word("# 0.0E0 #,##0")+d.affix())
}

func (d draw) affix() string {
	return d.maybe(4, d.word("$ ( ) - + % ‰ '#' '%' '-' '' 'o''clock' é kB"))
}

func (d draw) settings() (settings []string) {
	for range d.IntN(4) {
		var setting string
		switch d.IntN(10) {
		case 0, 1:
			setting = d.word("minInteger: maxInteger: minFraction: maxFraction: maxFraction:") + d.between(-1, 6)
		case 2:
			setting = d.pick("groupingSize:"+d.between(0, 5), "multiplier:"+d.word("1 3 10 100 -1 -8"))
		case 3, 4, 5:
			setting = d.word("grouping: alwaysPoint: integerOnly: bigDecimal:") + d.word("true true false")
		case 6:
			setting = d.pick(d.word("positivePrefix: positiveSuffix: negativePrefix: negativeSuffix:")+d.affix(), "separators:"+d.word("., ’."), "pattern:0.0#")
		default:
			setting = "mode:" + d.mode()
		}
		settings = append(settings, setting)
	}
	return settings
}

func (d draw) numberFormat() question {
	q := append(question{"DecimalFormat", d.pattern()}, d.settings()...)
	return append(q, d.value("double double double long BigDecimal"))
}

// numberParse mostly reads what the same format has written, with or without damage.
func (d draw) numberParse() question {
	q := d.numberFormat()
	text := strings.TrimPrefix(q.answer(0), "!")
	switch at := d.IntN(len([]rune(text)) + 1); d.IntN(4) {
	case 0:
		text = d.letters("0011259,,..E-٣ a%∞", 7)
	case 1:
		text = string([]rune(text)[:at]) + d.letters("019,.E-x", 2) + string([]rune(text)[at:])
	}
	if longExponent.MatchString(text) {
		return d.numberParse()
	}
	q[len(q)-1] = "String:" + text
	return q
}

func (d draw) calculation() question {
	switch d.IntN(10) {
	case 0:
		return question{d.word("valueOf fromDouble"), d.double()}
	case 1:
		return question{"describe", d.bigDecimal()}
	case 2: // mostly illegal
		text := d.maybe(6, d.digits(22)) + d.letters("000123456..eE-+٣ ,x😀", 6)
		if longExponent.MatchString(text) {
			text = d.word("1e12345678901 1e9999999999 1e-9999999999 1e000000000002")
		}
		return question{"describe", text}
	}
	name := d.word(`exact exact addContext subtractContext multiplyContext divide divide divideMode divideScale divideScale
		divideContext divideContext divideToIntegralValue divideToIntegralValueContext divideAndRemainder remainder remainderContext
		pow powContext setScale setScale round movePointLeft movePointRight scaleByPowerOfTen longValueExact intValueExact toBigIntegerExact`)
	a, b := d.bigDecimal(), d.bigDecimal()
	if d.oneIn(6) { // so that a quotient ends, or a difference cancels
		b = d.pick(a, d.word("1 2 -4 5 0.08 1.25 1E+3 1024 931322574615478515625"))
	}
	return question{name, a, b, d.between(-4, 12), d.pick(d.between(0, 5), d.between(0, 36)), d.mode()}
}
