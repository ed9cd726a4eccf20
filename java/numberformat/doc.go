// Package numberformat is java.text.DecimalFormat and NumberFormat, as they work in Locale.US.
//
//	var money = numberformat.MustDecimalFormat("#,##0.00")
//
//	text := money.Format(1234.5) // 1,234.50
//
// Unlike Java's, a [DecimalFormat] can be shared by all tasks, once nothing calls its setters.
//
// # Rounding
//
// The default is half to even, and the exact binary value of a double decides whether there is a
// tie. So 0.125 gives 0.12, and 2.675 gives 2.67 because that double is a little less.
// String.format gives 0.13 and 2.68.
package numberformat
