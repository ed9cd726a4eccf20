package java

import "github.com/howdah-mr/howdah/internal/format/javafmt"

// FormatDouble returns v as Java prints it, such as 1.0, 1.0E7 or NaN. The
// digits are those of JDK 19 and later: the fewest that tell v from its neighbours.
// For those of an earlier release, call [JDK.FormatDouble].
//
// Java: Double.toString, String.valueOf and "" + v.
func FormatDouble(v float64) string { return string(AppendDouble(make([]byte, 0, 32), v)) }

// AppendDouble appends the text of [FormatDouble] to dst. Like [AppendFixed], it may
// use the spare capacity of dst beyond that text.
func AppendDouble(dst []byte, v float64) []byte { return javafmt.AppendDouble(dst, v) }

// FormatFloat is [FormatDouble] for 32 bits.
//
// Java: Float.toString.
func FormatFloat(v float32) string { return string(AppendFloat(make([]byte, 0, 32), v)) }

// AppendFloat appends the text of [FormatFloat] to dst.
func AppendFloat(dst []byte, v float32) []byte { return javafmt.AppendFloat(dst, v) }

// FormatFixed returns v with the given number of decimals, rounded as Java does:
// 0.125 and 2.675 give 0.13 and 2.68, where package fmt gives 0.12 and 2.67. It
// panics if decimals is negative.
//
// Java: String.format(Locale.ROOT, "%.2f", v), of a double or a float.
func FormatFixed(v float64, decimals int) string {
	return string(AppendFixed(make([]byte, 0, 32), v, decimals))
}

// AppendFixed appends the text of [FormatFixed] to dst.
func AppendFixed(dst []byte, v float64, decimals int) []byte {
	return JDK(0).AppendFixed(dst, v, decimals)
}
