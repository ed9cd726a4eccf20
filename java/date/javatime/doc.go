// Package javatime gives the answers of Java's package java.time: DateTimeFormatter, and what jobs commonly
// need of [LocalDate], [LocalTime], [LocalDateTime], [ZonedDateTime], [Instant], [YearMonth] and [Duration].
//
// All of these are small values that never change, and == is Java's equals. Each can be a key
// in package collection. A zero value is the start of 1970 in UTC, or no time at all.
// An OffsetDateTime is a ZonedDateTime whose zone is an offset.
//
// The calendar is Go's: Gregorian for all years. But [time.Time] prints otherwise, lets a
// month after 31 January run into March, leaves open what a time in a gap or an overlap of summer
// time means, and takes its zones from the machine. The zones here are those of package date.
//
// # Exceptions
//
// Parsing, and making a value from numbers, return an error with Java's message. A mistake in the
// program panics with such an error: to add hours to a LocalDate, to call WithHour(24), or to format
// a field that a value lacks or that is too wide for its pattern. So does arithmetic that leaves
// the years from -999,999,999 to 999,999,999.
package javatime
