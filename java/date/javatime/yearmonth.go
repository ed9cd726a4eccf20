package javatime

import "github.com/howdah-mr/howdah/java/date/internal/words"

// YearMonth is a month of a certain year.
type YearMonth struct{ first LocalDate }

// YearMonthOf returns a month, counted from 1, or an error if a number is out of range.
//
// Java: YearMonth.of.
func YearMonthOf(year, month int32) (YearMonth, error) {
	first, err := LocalDateOf(year, month, 1)
	return YearMonth{first}, err
}

// YearMonthFrom returns the month of a date.
//
// Java: YearMonth.from.
func YearMonthFrom[T interface {
	LocalDate | LocalDateTime | ZonedDateTime
	Year() int32
	MonthValue() int32
}](t T) YearMonth {
	return YearMonth{LocalDate{datePart{firstOf(int64(t.Year()), int64(t.MonthValue()))}}}
}

// Year returns the year.
func (m YearMonth) Year() int32 { return m.first.Year() }

// Month returns the month.
func (m YearMonth) Month() Month { return m.first.Month() }

// MonthValue returns 1 for January, and so on.
func (m YearMonth) MonthValue() int32 { return m.first.MonthValue() }

// LengthOfMonth returns how many days the month has.
func (m YearMonth) LengthOfMonth() int32 { return m.first.LengthOfMonth() }

// AtDay returns a day of the month. It panics if the month lacks it.
func (m YearMonth) AtDay(day int32) LocalDate { return m.first.WithDayOfMonth(day) }

// AtEndOfMonth returns the last day of the month.
func (m YearMonth) AtEndOfMonth() LocalDate { return m.AtDay(m.LengthOfMonth()) }

// Plus adds months or years.
func (m YearMonth) Plus(amount int64, unit Unit) YearMonth {
	return YearMonth{m.first.Plus(amount, monthUnit(unit))}
}

// Minus is the reverse of [YearMonth.Plus].
func (m YearMonth) Minus(amount int64, unit Unit) YearMonth { return m.Plus(-amount, unit) }

// Until returns how many whole months or years lie between m and end.
func (m YearMonth) Until(end YearMonth, unit Unit) int64 {
	return m.first.Until(end.first, monthUnit(unit))
}

func monthUnit(unit Unit) Unit {
	if unit < Months {
		panic(unsupported("unit", unit))
	}
	return unit
}

// CompareTo returns -1, 0 or 1, as m is earlier than other, the same or later.
func (m YearMonth) CompareTo(other YearMonth) int { return m.first.CompareTo(other.first) }

// IsBefore reports whether m is earlier than other.
func (m YearMonth) IsBefore(other YearMonth) bool { return m.first.IsBefore(other.first) }

// IsAfter reports whether m is later than other.
func (m YearMonth) IsAfter(other YearMonth) bool { return m.first.IsAfter(other.first) }

// HashCode returns Java's hash code.
func (m YearMonth) HashCode() int32 { return m.Year() ^ m.MonthValue()<<27 }

// Format returns the text that a formatter makes of m.
func (m YearMonth) Format(f *DateTimeFormatter) string { return f.Format(m) }

// String returns text such as 2011-03.
func (m YearMonth) String() string {
	date := m.first.date()
	text := words.AppendNumber(make([]byte, 0, 32), date.Year, 4)
	return string(words.AppendNumber(append(text, '-'), date.Month, 2))
}
