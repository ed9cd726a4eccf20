package javatime

import "slices"

// The formatters that Java has as constants, such as ISO_LOCAL_DATE. All but the last are [Strict].
var (
	ISOLocalDate      = iso(isoDate)                                         // 2011-12-03
	ISOOffsetDate     = iso(isoDate, isoOffset)                              // 2011-12-03+01:00
	ISODate           = iso(isoDate, maybeOffset)                            // either of those
	ISOLocalTime      = iso(isoTime)                                         // 10:15:30
	ISOOffsetTime     = iso(isoTime, isoOffset)                              // 10:15:30+01:00
	ISOTime           = iso(isoTime, maybeOffset)                            // either of those
	ISOLocalDateTime  = iso(isoDateTime)                                     // 2011-12-03T10:15:30
	ISOOffsetDateTime = iso(isoDateTime, looseOffset)                        // 2011-12-03T10:15:30+01:00
	ISOZonedDateTime  = iso(isoDateTime, looseOffset, sequence{maybeRegion}) // 2011-12-03T10:15:30+01:00[Europe/Paris]
	ISODateTime       = iso(isoDateTime, maybeOffsetAndRegion)               // any of those three
	ISOOrdinalDate    = iso(isoOrdinalDate, maybeOffset)                     // 2012-337
	ISOWeekDate       = iso(isoWeekDate, maybeOffset)                        // 2012-W48-6
	ISOInstant        = iso(sequence{{kind: instant}})                       // 2011-12-03T10:15:30Z
	BasicISODate      = iso(basicDate)                                       // 20111203
	RFC1123DateTime   = &DateTimeFormatter{elements: rfc1123}                // Tue, 3 Jun 2008 11:05:30 GMT
)

type sequence = []element

func iso(pieces ...sequence) *DateTimeFormatter {
	return &DateTimeFormatter{elements: slices.Concat(pieces...), style: Strict}
}

func inAnyCase(e element) element {
	e.anyCase = true
	return e
}

func loosely(e element) element {
	e.anyCase, e.lenient = true, true
	return e
}

func isoYear(f field) element { return digits(f, 4, 10, plusIfWider) }

var (
	isoDate        = sequence{isoYear(year), text("-"), fixed(monthOfYear, 2), text("-"), fixed(dayOfMonth, 2)}
	isoOrdinalDate = sequence{isoYear(year), text("-"), fixed(dayOfYear, 3)}
	isoWeekDate    = sequence{isoYear(isoWeekYear), inAnyCase(text("-W")), fixed(isoWeek, 2), text("-"), fixed(dayOfWeek, 1)}

	isoMinutes  = sequence{fixed(hourOfDay, 2), text(":"), fixed(minuteOfHour, 2)}
	isoSeconds  = sequence{text(":"), fixed(secondOfMinute, 2), {kind: fraction, field: nanoOfSecond, maxWidth: 9}}
	isoTime     = slices.Concat(isoMinutes, sequence{maybe(isoSeconds...)})
	isoT        = sequence{inAnyCase(text("T"))}
	isoDateTime = slices.Concat(isoDate, isoT, isoTime)
	isoInstant  = slices.Concat(isoDate, isoT, isoMinutes, isoSeconds, isoOffset)

	isoOffset            = sequence{inAnyCase(offsetID.element())}
	looseOffset          = sequence{loosely(offsetID.element())}
	maybeOffset          = sequence{maybe(isoOffset...)}
	maybeRegion          = maybe(text("["), element{kind: regionID}, text("]"))
	maybeOffsetAndRegion = sequence{maybe(isoOffset[0], maybeRegion)}

	basicDate = sequence{
		fixed(year, 4), fixed(monthOfYear, 2), fixed(dayOfMonth, 2),
		maybe(loosely(offsetStyle{required: 2, allowed: 3, zero: "Z"}.element())),
	}
	rfc1123 = sequence{
		maybe(loosely(named(dayOfWeek, &dayNames, 3)), text(", ")),
		loosely(digits(dayOfMonth, 1, 2, unsigned)), text(" "), loosely(named(monthOfYear, &monthNames, 3)), text(" "),
		loosely(fixed(year, 4)), text(" "),
		loosely(fixed(hourOfDay, 2)), text(":"), loosely(fixed(minuteOfHour, 2)), maybe(text(":"), loosely(fixed(secondOfMinute, 2))),
		text(" "), loosely(offsetStyle{required: 2, allowed: 2, zero: "GMT"}.element()),
	}
)
