package format

import (
	"strconv"
	"strings"
)

// The suffixes of %t, by what they need to know.
const (
	dateSuffixes    = "BbhAaCYyjmdeDF"
	clockSuffixes   = "HIklMSpRTr"
	zoneSuffixes    = "zZc"
	instantSuffixes = "sQ"
	secondSuffixes  = "LN"
	allSuffixes     = dateSuffixes + clockSuffixes + zoneSuffixes + instantSuffixes + secondSuffixes
)

// composites spells out the suffixes that stand for several others.
var composites = map[byte]string{
	'R': "H:M",
	'T': "H:M:S",
	'r': "I:M:S P", // P is p in capitals.
	'D': "m/d/y",
	'F': "Y-m-d",
	'c': "a b d H:M:S Z Y",
}

func (s *specifier) checkSuffix() error {
	if strings.IndexByte(allSuffixes, s.suffix) < 0 {
		return unknownConversion("t" + s.letter())
	}
	return nil
}

// appendTime is %t.
func (s *specifier) appendTime(dst []byte, arg *argument) ([]byte, error) {
	m, ok := arg.moment()
	if !ok {
		return nil, s.mismatch(arg)
	}
	parts, ok := composites[s.suffix]
	if !ok {
		parts = string(s.suffix)
	}
	start := len(dst)
	for _, part := range []byte(parts) {
		if strings.IndexByte(m.lacks, part) >= 0 {
			return nil, illegal(badArgument, string(part)+" != "+arg.className())
		}
		dst = m.append(dst, part)
	}
	return s.applyCase(dst, start), nil
}

// append appends what a simple suffix stands for. Any other character stands for itself.
func (m *moment) append(dst []byte, suffix byte) []byte {
	if n, width, ok := m.number(suffix); ok {
		return appendPadded(dst, int64(n), width)
	}
	switch suffix {
	case 'B':
		return append(dst, m.month.String()...)
	case 'b', 'h':
		return append(dst, m.month.String()[:3]...)
	case 'A':
		return append(dst, m.weekday.String()...)
	case 'a':
		return append(dst, m.weekday.String()[:3]...)
	case 'p':
		return append(dst, "ap"[m.hour/12], 'm')
	case 'P':
		return append(dst, "AP"[m.hour/12], 'M')
	case 'Z':
		return append(dst, m.zone...)
	case 'z':
		sign, minutes := byte('+'), m.offset/60
		if m.offset < 0 {
			sign, minutes = '-', -minutes
		}
		return appendPadded(append(dst, sign), int64(minutes/60*100+minutes%60), 4)
	case 's':
		return strconv.AppendInt(dst, m.epochSecond, 10)
	case 'Q':
		return strconv.AppendInt(dst, m.epochMilli, 10)
	}
	return append(dst, suffix)
}

// number returns the field that a suffix stands for, and the fewest digits to show it with.
func (m *moment) number(suffix byte) (n, width int, ok bool) {
	switch suffix {
	case 'H':
		return m.hour, 2, true
	case 'k':
		return m.hour, 1, true
	case 'I':
		return (m.hour+11)%12 + 1, 2, true
	case 'l':
		return (m.hour+11)%12 + 1, 1, true
	case 'M':
		return m.minute, 2, true
	case 'S':
		return m.second, 2, true
	case 'L':
		return m.nanosecond / 1e6, 3, true
	case 'N':
		return m.nanosecond, 9, true
	case 'C':
		return m.year / 100, 2, true
	case 'Y':
		return m.year, 4, true
	case 'y':
		return m.year % 100, 2, true
	case 'j':
		return m.yearDay, 3, true
	case 'm':
		return int(m.month), 2, true
	case 'd':
		return m.day, 2, true
	case 'e':
		return m.day, 1, true
	}
	return 0, 0, false
}
