package javatime

// These methods serve encoding/json and its like, which would otherwise write {}.

// into returns a function that stores the result of a parser, unless that has failed.
func into[T any](target *T) func(T, error) error {
	return func(value T, err error) error {
		if err == nil {
			*target = value
		}
		return err
	}
}

// MarshalText returns the text of String.
func (d LocalDate) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is the reverse of MarshalText.
func (d *LocalDate) UnmarshalText(text []byte) error {
	return into(d)(ParseLocalDate(text, ISOLocalDate))
}

// MarshalText returns the text of String.
func (t LocalTime) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText is the reverse of MarshalText.
func (t *LocalTime) UnmarshalText(text []byte) error {
	return into(t)(ParseLocalTime(text, ISOLocalTime))
}

// MarshalText returns the text of String.
func (t LocalDateTime) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText is the reverse of MarshalText.
func (t *LocalDateTime) UnmarshalText(text []byte) error {
	return into(t)(ParseLocalDateTime(text, ISOLocalDateTime))
}

// MarshalText returns the text of String.
func (t ZonedDateTime) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText is the reverse of MarshalText.
func (t *ZonedDateTime) UnmarshalText(text []byte) error {
	return into(t)(ParseZonedDateTime(text, ISOZonedDateTime))
}

// MarshalText returns the text of String.
func (t Instant) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText is the reverse of MarshalText.
func (t *Instant) UnmarshalText(text []byte) error { return into(t)(ParseInstant(text, ISOInstant)) }

// MarshalText returns the text of String.
func (m YearMonth) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText is the reverse of MarshalText.
func (m *YearMonth) UnmarshalText(text []byte) error {
	return into(m)(ParseYearMonth(text, MustFormatterOfPattern("u-MM")))
}

// MarshalText returns the text of String.
func (z ZoneID) MarshalText() ([]byte, error) { return []byte(z.String()), nil }

// UnmarshalText is the reverse of MarshalText.
func (z *ZoneID) UnmarshalText(text []byte) error { return into(z)(ZoneOf(string(text))) }

// MarshalText returns the text of String.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }
