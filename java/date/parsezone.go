package date

import (
	"strings"

	"github.com/howdah-mr/howdah/java/date/internal/words"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// offsetForm is a way to write an offset after its sign.
type offsetForm struct{ shortHour, minutes, colon bool }

var (
	hoursOnly = offsetForm{}                                            // -08
	compact   = offsetForm{minutes: true}                               // -0800
	withColon = offsetForm{minutes: true, colon: true}                  // -08:00
	afterGMT  = offsetForm{minutes: true, colon: true, shortHour: true} // GMT-8:00
)

func (p *parser) readZone(e *element, text string, at int) (int, bool) {
	hasGMT := words.HasPrefixFold(text[at:], "GMT") // After blanks, Java takes it for a name, with no offset.
	at, ok := skipBlanks(text, at)
	if !ok {
		return at, false
	}
	hasSign := func(i int) bool { return i < len(text) && (text[i] == '+' || text[i] == '-') }
	switch {
	case e.letter == 'X' && text[at] == 'Z':
		p.giveOffset(0)
		return at + 1, true
	case e.letter == 'X' && hasSign(at):
		return p.readOffset(text, at, [...]offsetForm{hoursOnly, compact, withColon}[e.count-1])
	case e.letter == 'X':
		return words.Advance(text, at, 1), false
	case hasSign(at):
		return p.readOffset(text, at, compact)
	case !hasGMT:
		return p.readZoneName(text, at)
	case hasSign(at + 3):
		return p.readOffset(text, at+3, afterGMT)
	}
	p.giveOffset(0)
	return at + 3, true
}

func (p *parser) giveOffset(minutes int32) {
	p.give(ZoneOffset, minutes*millisPerMinute)
	p.give(DSTOffset, 0)
}

func (p *parser) readOffset(text string, signAt int, form offsetForm) (int, bool) {
	hours, at, ok := readPair(text, signAt+1, 23)
	isShortHour := form.shortHour && at == signAt+2 && at < len(text) && !words.IsDigitAt(text, at)
	if !ok && !isShortHour {
		return at, false
	}
	if form.colon {
		if at, ok = readPlain(text, at, ":"); !ok {
			return at, false
		}
	}
	var minutes int32
	if form.minutes {
		if minutes, at, ok = readPair(text, at, 59); !ok {
			return at, false
		}
	}
	if minutes += 60 * hours; text[signAt] == '-' {
		minutes = -minutes
	}
	p.giveOffset(minutes)
	return at, true
}

// readPair reads two digits. If they are above the limit, the mistake is at the second.
func readPair(text string, at int, limit int32) (n int32, end int, ok bool) {
	for i := at; i < at+2; i++ {
		if !words.IsDigitAt(text, i) {
			return n, i, false
		}
		n = 10*n + int32(text[i]-'0')
	}
	if n > limit {
		return n, at + 1, false
	}
	return n, at + 2, true
}

// readZoneName changes the zone. The name says whether summer time holds, even against the date,
// unless the zone has one name for both times or has given up summer time.
func (p *parser) readZoneName(text string, at int) (int, bool) {
	match, ok := zone.MatchName(text[at:], p.locale, p.rules.zone)
	if !ok {
		return at, false
	}
	z, names := match.Zone, &match.Zone.Names[p.locale]
	if p.rules.zone = z; p.firstZone == nil {
		p.firstZone, p.firstZoneAt = z, at
	}
	isSummer := match.Kind >= zone.LongSummer
	switch {
	case isSummer && z.Savings != 0:
		p.remove(ZoneOffset)
		p.give(DSTOffset, 1000*z.Savings)
	case !isSummer && !strings.EqualFold(names[match.Kind], names[match.Kind+zone.LongSummer]):
		p.remove(ZoneOffset)
		p.give(DSTOffset, 0)
	}
	return at + len(names[match.Kind]), true
}
