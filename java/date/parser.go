package date

import (
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date/internal/words"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// parser reads one text for a SimpleDateFormat. Its methods take the index at which to read. They
// return the index after what they have read and true, or that of the mistake and false.
type parser struct {
	draft
	rules   rules
	locale  words.Locale
	century century

	weekYear    int32
	hasWeekYear bool // and no year after it
	startYear   bool // Two digits have named the year in which the century starts, and also ends.

	firstZone   *zone.Zone // the first whose name was read, or nil
	firstZoneAt int
}

// outcome is a time and where its text ends, or else where the text goes wrong.
type outcome struct {
	millis int64
	end    int
	ok     bool
}

func (p *parser) parse(l *layout, text string) (result outcome) {
	if result.end, result.ok = p.read(l, text); result.ok {
		result.millis, result.ok = p.time()
	}
	return result
}

func (p *parser) read(l *layout, text string) (at int, ok bool) {
	if at, ok = readPlain(text, 0, l.prefix); !ok {
		return at, false
	}
	for i := range l.parts {
		e := &l.parts[i]
		switch {
		case e.isNumber:
			at, ok = p.readNumber(e, text, at)
		case e.field == ZoneOffset:
			at, ok = p.readZone(e, text, at)
		default:
			at, ok = p.readName(e, text, at)
		}
		if ok {
			at, ok = readPlain(text, at, e.suffix)
		}
		if !ok {
			return at, false
		}
	}
	return at, true
}

func readPlain(text string, at int, plain string) (int, bool) {
	for i := range len(plain) {
		if at+i >= len(text) || text[at+i] != plain[i] {
			for i > 0 && !utf8.RuneStart(plain[i]) {
				i--
			}
			return at + i, false
		}
	}
	return at + len(plain), true
}

// skipBlanks passes over the spaces and tabs before a field. It fails if the text has nothing else.
func skipBlanks(text string, at int) (int, bool) {
	for i := at; i < len(text); i++ {
		if text[i] != ' ' && text[i] != '\t' {
			return i, true
		}
	}
	return at, false
}

// readName reads an era, a month, a day of the week, or AM or PM.
func (p *parser) readName(e *element, text string, at int) (int, bool) {
	start, ok := skipBlanks(text, at)
	if !ok || start > at { // Java takes no blanks before a name, but reports the place after them.
		return start, false
	}
	// Each long name starts with its short one.
	for i, short := range e.names(p.locale, false) {
		if !words.HasPrefixFold(text[at:], short) {
			continue
		}
		p.give(e.field, int32(i)+fieldTable[e.field].min)
		if long := e.names(p.locale, true)[i]; words.HasPrefixFold(text[at:], long) {
			return at + len(long), true
		}
		return at + len(short), true
	}
	return at, false
}

func (p *parser) readNumber(e *element, text string, at int) (int, bool) {
	start, ok := skipBlanks(text, at)
	if !ok {
		return at, false
	}
	if e.abuts { // The blanks count towards the width.
		limit := words.Advance(text, at, e.count)
		if limit > len(text) || limit < start {
			return start, false
		}
		text = text[:limit]
	}
	n, end, ok := readInteger(text, start)
	if !ok {
		return start, false
	}
	switch e.letter {
	case 'y', 'Y':
		if e.count <= 2 && isTwoDigits(text[start:end]) {
			n = p.completeYear(n)
		}
		if p.hasWeekYear = e.letter == 'Y'; p.hasWeekYear {
			p.weekYear = n
			return end, true
		}
	case 'M', 'L':
		n--
	case 'u':
		if 1 <= n && n <= 7 { // Any other number is taken as that of Calendar.DAY_OF_WEEK.
			n = n%7 + Sunday
		}
	case 'k', 'h':
		last := fieldTable[e.field].max + 1
		if p.rules.strict && (n < 1 || n > last) {
			return end, false
		}
		if n == last {
			n = 0
		}
	}
	p.give(e.field, n)
	return end, true
}

func isTwoDigits(number string) bool {
	return utf8.RuneCountInString(number) == 2 && !strings.HasPrefix(number, "-")
}

func (p *parser) completeYear(digits int32) int32 {
	p.century = p.century.orDefault().in(p.rules.zone)
	startDigits := p.century.year % 100
	p.startYear = digits == startDigits
	year := p.century.year - startDigits + digits
	if digits < startDigits {
		return year + 100
	}
	return year
}

// time returns the time of the fields that have been read.
func (p *parser) time() (int64, bool) {
	millis, err := p.resolve()
	if err == nil && p.startYear && millis < p.century.start {
		if p.has(Year) {
			p.values[Year] += 100
		}
		p.weekYear += 100
		millis, err = p.resolve()
	}
	return millis, err == nil
}

func (p *parser) resolve() (int64, error) {
	if !p.hasWeekYear {
		return p.draft.time(&p.rules)
	}
	d := p.draft
	week, day := d.valueOr(WeekOfYear, 1), d.valueOr(DayOfWeek, p.rules.weeks.FirstDay+1)
	if !p.rules.strict && (day < 1 || day > 7) { // It is a number of ISO, and carries over.
		weeks, fromMonday := clock.FloorDivide(day-1, 7)
		week, day = week+weeks, (fromMonday+1)%7+1
	}
	if err := d.giveWeekDate(p.weekYear, int32(week), int32(day), &p.rules); err != nil {
		return 0, err
	}
	return d.time(&p.rules)
}
