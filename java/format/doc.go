// Package format is Java's String.format, as it works in Locale.US.
//
//	line := format.String("%-10s%,12.2f", name, total)
//
// The formats are Java's and not those of package fmt, and go vet does not take them for fmt's.
//
// # Arguments
//
// Each Go value stands for a Java one:
//
//	nil, a nil pointer                  null
//	bool                                Boolean
//	int8, int16, int32, int64           Byte, Short, Integer, Long
//	int, byte, any unsigned integer     Integer if it fits, or else Long or BigInteger
//	float32, float64                    Float, Double
//	Char                                Character
//	string, []byte                      String
//	*big.Int                            BigInteger
//	decimal.BigDecimal, record.Decimal  BigDecimal
//	numberformat.Number                 the Long, Double or BigDecimal that it holds
//
// A type that is defined as one of these, such as writable.Int or writable.Text, stands for the
// same, and so does a pointer to it. But %s first looks for a method ToString, String,
// AppendText or Error, and %h for HashCode. A value that has no text, such as a map, is refused, and so
// is a ToString, String or HashCode with the wrong signature.
//
// %t takes milliseconds as an int64 or an int, and a date.Date, which it shows in the default time
// zone. It also takes a *date.Calendar, a time.Time and the types of package javatime.
//
// # Errors
//
// An illegal format is a mistake in the program, so [String] and [Append] panic with an
// [*IllegalFormatError], which fails the task as Java's exception does. For a format that comes from
// a setting or from data, [TryString] returns the error.
package format
