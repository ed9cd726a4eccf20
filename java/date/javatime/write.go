package javatime

import (
	"slices"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/words"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// writer writes one value for a formatter.
type writer struct {
	parts
	locale words.Locale
}

// take switches on the type because to call a method of t would move each value to the heap.
func (w *writer) take(t Temporal, f *DateTimeFormatter) {
	w.zone, w.hasZone = f.zone, f.hasZone
	switch t := t.(type) {
	case LocalDate:
		w.setDate(t.datePart)
	case YearMonth:
		w.civil, w.hasMonth = t.first.date(), true
	case LocalTime:
		w.setTime(t.timePart)
	case LocalDateTime:
		w.setDate(t.datePart)
		w.setTime(t.timePart)
	case ZonedDateTime:
		if f.hasZone {
			t = t.WithZoneSameInstant(f.zone)
		}
		w.takeZoned(t)
	case Instant:
		if f.hasZone {
			w.takeZoned(t.AtZone(f.zone))
		} else {
			w.ZonedDateTime, w.hasInstant = t.AtZone(UTC), true
		}
	default:
		panic("javatime: a formatter takes the values of this package, and no pointers to them")
	}
}

func (w *writer) takeZoned(t ZonedDateTime) {
	w.parts = parts{t, t.date(), true, true, true, true, true, true}
}

// write returns false if the elements are optional and the value lacks one of them.
func (w *writer) write(dst []byte, elements []element, isOptional bool) ([]byte, bool) {
	for i := range elements {
		e := &elements[i]
		if e.kind == plainText {
			dst = words.AppendText(dst, e.text)
			continue
		}
		if !w.canWrite(e) {
			if isOptional {
				return dst, false
			}
			panic(lacks(e))
		}
		switch e.kind {
		case number:
			dst = e.appendNumber(dst, w.get(e.field))
		case twoDigitYear:
			year := w.get(e.field)
			dst = words.AppendNumber(dst, max(year, -year)%100, 2)
		case fraction:
			dst = e.appendFraction(dst, w.get(e.field))
		case name:
			dst = e.appendName(dst, w.get(e.field), w.locale)
		case numericOffset:
			dst = e.offset.append(dst, w.offset)
		case localizedOffset:
			dst = appendLocalizedOffset(dst, w.offset, e.long)
		case zoneID, regionID:
			dst = w.zone.append(dst)
		case zoneName:
			dst = w.appendZoneName(dst, e.long)
		case instant:
			dst = w.ToInstant().append(dst)
		case optional:
			if longer, ok := w.write(dst, e.inner, true); ok {
				dst = longer
			}
		case padded:
			start := len(dst)
			dst, _ = w.write(dst, e.inner, isOptional)
			dst = pad(dst, start, e.minWidth)
		}
	}
	return dst, true
}

func (w *writer) canWrite(e *element) bool {
	switch e.kind {
	case optional:
		return true
	case padded:
		return w.canWrite(&e.inner[0])
	case zoneID, zoneName:
		return w.hasZone
	case regionID:
		return w.hasZone && !w.zone.isOffset()
	case instant:
		return w.hasInstant
	}
	return w.has(e.field)
}

func lacks(e *element) error {
	switch {
	case e.kind == padded:
		return lacks(&e.inner[0])
	case e.kind == zoneID || e.kind == zoneName:
		return failure("Unable to extract ZoneId from temporal")
	case e.kind == instant:
		return unsupported("field", instantSeconds)
	case e.field == modifiedJulianDay: // Java names the field from which it would work this one out.
		return unsupported("field", epochDay)
	case usDayOfWeek <= e.field && e.field <= usWeekYear:
		return unsupported("field", dayOfWeek)
	}
	return unsupported("field", e.field)
}

var powersOfTen = func() (powers [maxDigits]int64) {
	powers[0] = 1
	for i := 1; i < len(powers); i++ {
		powers[i] = 10 * powers[i-1]
	}
	return powers
}()

func isWider(n int64, width int) bool { return width < maxDigits && max(n, -n) >= powersOfTen[width] }

func (e *element) appendNumber(dst []byte, n int64) []byte {
	switch {
	case isWider(n, e.maxWidth):
		panic(failure("Field %v cannot be printed as the value %d exceeds the maximum print width of %d", e.field, n, e.maxWidth))
	case n < 0 && e.sign == unsigned:
		panic(failure("Field %v cannot be printed as the value %d cannot be negative according to the SignStyle", e.field, n))
	case e.sign == plusIfWider && n > 0 && isWider(n, e.minWidth):
		dst = append(dst, '+')
	}
	return words.AppendNumber(dst, n, e.minWidth)
}

func (e *element) appendName(dst []byte, value int64, locale words.Locale) []byte {
	if e.names[locale] == nil {
		return words.AppendNumber(dst, value, 1)
	}
	return append(dst, e.names[locale][value-fieldTable[e.field].min]...)
}

func (e *element) appendFraction(dst []byte, nanos int64) []byte {
	if e.minWidth > 0 {
		return words.AppendNumber(dst, nanos/powersOfTen[9-e.minWidth], e.minWidth)
	}
	if nanos == 0 {
		return dst
	}
	width := 9
	for nanos%10 == 0 {
		nanos, width = nanos/10, width-1
	}
	return words.AppendNumber(append(dst, '.'), nanos, width)
}

// pad puts spaces before what dst has from start on.
func pad(dst []byte, start, width int) []byte {
	length := java.Length(dst[start:])
	if length > width {
		panic(failure("Cannot print as output of %d characters exceeds pad width of %d", length, width))
	}
	for range width - length {
		dst = slices.Insert(dst, start, ' ')
	}
	return dst
}

// appendZoneName gives a generic name, such as PT, if the value does not tell whether it is summer.
func (w *writer) appendZoneName(dst []byte, long bool) []byte {
	region := w.zone.region
	if region == nil {
		return w.zone.append(dst)
	}
	at, isKnown := w.ToInstant(), w.hasInstant
	if !isKnown && w.hasDate && w.hasTime {
		local := w.ToLocalDateTime()
		earlier, later := w.zone.offsetsAtWall(local)
		at = local.instantAt(earlier)
		isKnown = earlier == later && w.zone.periodAt(at).Offset == earlier // It is in no overlap and no gap.
	}
	if !isKnown {
		return append(dst, zone.TextsOf(w.locale, long).Generic[region.ID]...)
	}
	return append(dst, region.Names[w.locale].Name(w.zone.periodAt(at).Savings != 0, long)...)
}
