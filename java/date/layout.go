package date

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// layout is a compiled pattern of a SimpleDateFormat. It never changes.
type layout struct {
	pattern string
	prefix  string // the plain text before the first element
	parts   []element
}

// element is a run of one letter in a pattern, with the plain text after it.
type element struct {
	letter byte
	field  Field
	count  int
	suffix string

	isNumber bool
	abuts    bool // A number follows at once, so only count characters are read.
}

// letters has the field that each letter of a pattern shows.
var letters = map[byte]Field{
	'G': Era, 'y': Year, 'Y': Year, 'M': Month, 'L': Month, 'w': WeekOfYear, 'W': WeekOfMonth,
	'D': DayOfYear, 'd': DayOfMonth, 'F': DayOfWeekInMonth, 'E': DayOfWeek, 'u': DayOfWeek,
	'a': AMPM, 'H': HourOfDay, 'k': HourOfDay, 'K': Hour, 'h': Hour, 'm': Minute, 's': Second,
	'S': Millisecond, 'z': ZoneOffset, 'Z': ZoneOffset, 'X': ZoneOffset,
}

func compileLayout(pattern string) (*layout, error) {
	l := &layout{pattern: pattern}
	var plain []byte
	endPlain := func() {
		if len(l.parts) == 0 {
			l.prefix = string(plain)
		} else {
			l.parts[len(l.parts)-1].suffix = string(plain)
		}
		plain = plain[:0]
	}
	quoted := false
	for rest := pattern; rest != ""; {
		length := 1
		switch c := rest[0]; {
		case strings.HasPrefix(rest, "''"):
			plain, length = append(plain, c), 2
		case c == '\'':
			quoted = !quoted
		case quoted || !words.IsLetter(c):
			plain = append(plain, c)
		default:
			length = words.RunLength(rest)
			e, err := newElement(c, length)
			if err != nil {
				return nil, err
			}
			if len(l.parts) > 0 {
				l.parts[len(l.parts)-1].abuts = len(plain) == 0 && e.isNumber
			}
			endPlain()
			l.parts = append(l.parts, e)
		}
		rest = rest[length:]
	}
	if quoted {
		return nil, illegalArgument("Unterminated quote")
	}
	endPlain()
	return l, nil
}

func newElement(letter byte, count int) (element, error) {
	field, ok := letters[letter]
	switch {
	case !ok:
		return element{}, illegalArgument(fmt.Sprintf("Illegal pattern character '%c'", letter))
	case letter == 'X' && count > 3:
		return element{}, illegalArgument(fmt.Sprint("invalid ISO 8601 format: length=", count))
	}
	isText := strings.IndexByte("GEazZX", letter) >= 0 || field == Month && count > 2
	return element{letter: letter, field: field, count: count, isNumber: !isText}, nil
}

// names returns the words for the values of an element that is no number and no zone.
func (e *element) names(locale words.Locale, long bool) []string {
	switch {
	case e.field == Era:
		return words.Eras[locale]
	case e.field == AMPM:
		return words.HalfDays
	case e.field == Month && long:
		return words.LongMonths[locale]
	case e.field == Month:
		return words.ShortMonths
	case long:
		return words.LongDays[locale]
	default:
		return words.ShortDays
	}
}

func (l *layout) append(dst []byte, d Date, r *rules, locale words.Locale) []byte {
	var m moment
	m.setIn(r.zone, d.millis)
	dst = words.AppendText(dst, l.prefix)
	for i := range l.parts {
		e := &l.parts[i]
		switch {
		case e.isNumber:
			dst = words.AppendNumber(dst, e.number(&m, r.weeks), e.count)
		case e.letter == 'z':
			dst = append(dst, r.zone.Names[locale].Name(m.offsets.savings != 0, e.count >= 4)...)
		case e.field == ZoneOffset:
			dst = e.appendOffset(dst, m.offsets.total())
		default:
			dst = append(dst, e.names(locale, e.count >= 4)[m.field(e.field, r.weeks)-fieldTable[e.field].min]...)
		}
		dst = words.AppendText(dst, e.suffix)
	}
	return dst
}

func (e *element) number(m *moment, weeks clock.Weeks) int64 {
	n := int64(m.field(e.field, weeks))
	switch e.letter {
	case 'Y':
		n, _ = m.yearAndWeek(weeks)
		fallthrough
	case 'y':
		if e.count == 2 {
			return n % 100
		}
	case 'M', 'L':
		return n + 1
	case 'u':
		return (n+5)%7 + 1
	case 'k':
		return (n+23)%24 + 1
	case 'h':
		return (n+11)%12 + 1
	}
	return n
}

// appendOffset writes Z or X. Seconds are cut off.
func (e *element) appendOffset(dst []byte, millis int32) []byte {
	if e.letter == 'X' && millis == 0 {
		return append(dst, 'Z')
	}
	sign, minutes := byte('+'), int64(millis/millisPerMinute)
	if minutes < 0 {
		sign, minutes = '-', -minutes
	}
	dst = words.AppendNumber(append(dst, sign), minutes/60, 2)
	switch {
	case e.letter == 'X' && e.count == 1:
		return dst
	case e.letter == 'X' && e.count == 3:
		dst = append(dst, ':')
	}
	return words.AppendNumber(dst, minutes%60, 2)
}
