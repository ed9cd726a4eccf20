package javatime

import (
	"math"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/words"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// fieldSet is the values of some fields.
type fieldSet struct {
	values  [fieldCount]int64
	present uint32
}

func (s *fieldSet) has(f field) bool { return s.present&(1<<f) != 0 }

// put returns false, and changes nothing, if the field already has another value.
func (s *fieldSet) put(f field, value int64) bool {
	if s.has(f) {
		return s.values[f] == value
	}
	s.values[f] = value
	s.present |= 1 << f
	return true
}

// take removes a field, and returns its value, or 0 if it has none.
func (s *fieldSet) take(f field) int64 {
	if !s.has(f) {
		return 0
	}
	s.present &^= 1 << f
	return s.values[f]
}

// reader collects the fields of one text. Its methods take the index at which to read. They
// return the index after what they have read and true, or that of the mistake and false.
type reader struct {
	fieldSet
	locale  words.Locale
	zone    ZoneID
	hasZone bool
	isFatal bool // An offset had more than 23 hours, which even an optional section does not forgive.
}

func (r *reader) read(elements []element, text string, at int) (int, bool) {
	for i := range elements {
		e, ok := &elements[i], false
		switch e.kind {
		case plainText:
			if ok = e.isAt(text, at, e.text); ok {
				at += len(e.text)
			}
		case number, twoDigitYear:
			at, ok = r.readNumber(e, text, at)
		case fraction:
			at, ok = r.readFraction(e, text, at)
		case name:
			at, ok = r.readName(e, text, at)
		case numericOffset, localizedOffset:
			at, ok = r.readOffset(e, text, at)
		case zoneID, regionID, zoneName:
			at, ok = r.readZone(e, text, at)
		case instant:
			at, ok = r.readInstant(text, at)
		case optional:
			at, ok = r.readOptional(e, text, at), true
		case padded:
			at, ok = r.readPadded(e, text, at)
		}
		if !ok {
			return at, false
		}
	}
	return at, true
}

func (e *element) isAt(text string, at int, word string) bool {
	if len(word) == 1 && at < len(text) && text[at] == word[0] {
		return true
	}
	return strings.HasPrefix(text[at:], word) || e.anyCase && words.HasPrefixFold(text[at:], word)
}

// found notes a value that stands between two indexes.
func (r *reader) found(f field, value int64, start, end int) (int, bool) {
	if !r.put(f, value) {
		return start, false
	}
	return end, true
}

func (r *reader) readOptional(e *element, text string, at int) int {
	present, zone, hasZone := r.present, r.zone, r.hasZone
	end, ok := r.read(e.inner, text, at)
	if !ok {
		r.present, r.zone, r.hasZone = present, zone, hasZone
		return at
	}
	return end
}

func (r *reader) readPadded(e *element, text string, at int) (int, bool) {
	end := words.Advance(text, at, e.minWidth)
	if end > len(text) {
		return at, false
	}
	start := end - len(strings.TrimLeft(text[at:end], " "))
	if after, ok := r.read(e.inner, text[:end], start); !ok || after != end {
		// Java adds the two indexes, though both count from the start of the text.
		return words.Advance(text, start, java.Length(text[:at])), false
	}
	return end, true
}

// countDigits counts up to a limit.
func countDigits(text string, at, limit int) (count int) {
	for count < limit && words.IsDigitAt(text, at+count) {
		count++
	}
	return count
}

// valueOf takes up to 19 digits.
func valueOf(digits string) (n uint64) {
	for i := range len(digits) {
		n = 10*n + uint64(digits[i]-'0')
	}
	return n
}

func (e *element) takesSign(sign byte) bool {
	switch e.sign {
	case plusIfWider:
		return true
	case minusOnly:
		return sign == '-' || e.lenient
	}
	return e.lenient && e.minWidth != e.maxWidth
}

func (r *reader) readNumber(e *element, text string, at int) (int, bool) {
	start, sign := at, byte(0)
	if hasSignAt(text, at) {
		if start, sign = at+1, text[at]; !e.takesSign(sign) {
			return at, false
		}
	}
	least, most := e.minWidth, e.maxWidth
	if e.lenient {
		least, most = 1, 9
	}
	width := countDigits(text, start, most+e.reserved)
	if width < least {
		return start, false
	}
	width = max(least, width-e.reserved)
	magnitude := valueOf(text[start : start+width])
	switch isWide := width > e.minWidth; {
	case e.lenient:
	case sign == '-' && magnitude == 0, sign != '-' && e.sign == plusIfWider && isWide != (sign == '+'):
		return at, false
	}
	if magnitude > math.MaxInt64 {
		magnitude, width = magnitude/10, width-1
	}
	value := signed(sign, int64(magnitude))
	if e.kind == twoDigitYear {
		value += 2000
	}
	return r.found(e.field, value, start, start+width)
}

func (r *reader) readFraction(e *element, text string, at int) (int, bool) {
	if e.minWidth == 0 {
		if !strings.HasPrefix(text[at:], ".") {
			return at, true
		}
		at++
	}
	width := countDigits(text, at, e.maxWidth)
	if width < e.minWidth {
		return at, false
	}
	return r.found(e.field, int64(valueOf(text[at:at+width]))*powersOfTen[9-width], at, at+width)
}

// readName takes the longest name, and of equal ones the last, so that J is July.
func (r *reader) readName(e *element, text string, at int) (int, bool) {
	index, length := 0, 0
	for i, name := range e.names[r.locale] {
		if len(name) >= length && e.isAt(text, at, name) {
			index, length = i, len(name)
		}
	}
	if length > 0 {
		return r.found(e.field, fieldTable[e.field].min+int64(index), at, at+length)
	}
	if e.lenient || e.names[r.locale] == nil {
		asNumber := digits(e.field, 1, maxDigits, minusOnly)
		asNumber.lenient = e.lenient
		return r.readNumber(&asNumber, text, at)
	}
	return at, false
}

func (r *reader) readOffset(e *element, text string, at int) (int, bool) {
	var seconds int64
	var end int
	var ok bool
	switch style := e.offset; {
	case e.kind == localizedOffset:
		seconds, end, ok = readLocalizedOffset(text, at, e.long)
	case e.isAt(text, at, style.zero):
		end, ok = at+len(style.zero), true
	default:
		if e.lenient {
			style.required, style.allowed = 1, 3
		}
		seconds, end, ok = r.readSigned(&style, text, at)
	}
	if !ok {
		return at, false
	}
	return r.found(offsetSeconds, seconds, at, end)
}

func (r *reader) readSigned(style *offsetStyle, text string, at int) (seconds int64, end int, ok bool) {
	seconds, end, ok = style.read(text, at)
	if ok && max(seconds, -seconds) >= clock.SecondsPerDay {
		r.isFatal = true
	}
	return seconds, end, ok
}

func (r *reader) readZone(e *element, text string, at int) (int, bool) {
	if at == len(text) {
		return at, false
	}
	z, end, ok := UTC, at+1, text[at] == 'Z'
	if prefix := prefixOf(text[at:]); startsOffsetZone(text[at:], prefix) {
		z, end, ok = r.readOffsetZone(prefix, text, at+len(zonePrefixes[prefix]))
	} else if region, length := r.zonesFor(e).Longest(text[at:]); region != nil {
		z, end, ok = ZoneID{region: region}, at+length, true
	}
	if !ok {
		return at, false
	}
	r.zone, r.hasZone = z, true
	return end, true
}

func startsOffsetZone(text string, prefix zonePrefix) bool {
	switch zonePrefixes[prefix] {
	case "":
		return hasSignAt(text, 0)
	case "UTC": // Before anything else it is a name, and z reads that as Etc/UTC.
		return text == "UTC" || hasSignAt(text, len("UTC"))
	}
	return !strings.HasPrefix(text, "GMT0")
}

func (r *reader) zonesFor(e *element) *zone.Index {
	if e.kind == zoneName {
		return &zone.TextsOf(r.locale, e.long).Index
	}
	return zone.Regions()
}

// readOffsetZone reads what follows a prefix such as GMT, which may also stand alone.
func (r *reader) readOffsetZone(prefix zonePrefix, text string, at int) (z ZoneID, end int, ok bool) {
	seconds, end, ok := r.readSigned(&offsetID, text, at)
	if !ok {
		return prefix.with(0), at, prefix != 0
	}
	return prefix.with(int32(seconds)), end, offsetSeconds.check(seconds) == nil
}

// readInstant is strict whatever the style, but takes 24:00:00 and a leap second.
func (r *reader) readInstant(text string, at int) (int, bool) {
	var own reader
	end, ok := own.read(isoInstant, text, at)
	if r.isFatal = own.isFatal; !ok {
		return end, false
	}
	v := &own.values
	var nextDay int64
	switch h, m, s := v[hourOfDay], v[minuteOfHour], v[secondOfMinute]; {
	case h == 24 && m == 0 && s == 0 && v[nanoOfSecond] == 0:
		v[hourOfDay], nextDay = 0, clock.SecondsPerDay
	case h == 23 && m == 59 && s == 60:
		v[secondOfMinute] = 59
	}
	date, dateErr := dateOf(v[year], v[monthOfYear], v[dayOfMonth])
	time, timeErr := timeOf(v[hourOfDay], v[minuteOfHour], v[secondOfMinute], 0)
	if dateErr != nil || timeErr != nil || offsetSeconds.check(v[offsetSeconds]) != nil {
		return at, false
	}
	r.put(instantSeconds, date.AtTime(time).instantAt(int32(v[offsetSeconds])).second+nextDay)
	r.put(nanoOfSecond, v[nanoOfSecond])
	return end, true
}
