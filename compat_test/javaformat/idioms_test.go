package javaformat

import (
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/format"
	"github.com/howdah-mr/howdah/java/numberformat"
)

// idiom is the twin of java/IdiomProbe.java.
func idiom(operation, pattern, text string) string {
	var zero numberformat.DecimalFormat
	switch operation {
	case "parseAt":
		position := java.NewParsePosition(2)
		if n, ok := numberformat.JDK(17).MustDecimalFormat(pattern).ParseAt(text, position); ok {
			return join(n, position.Index, position.ErrorIndex)
		}
		return join("null", position.Index, position.ErrorIndex)
	case "printParsed":
		return format.String(pattern, must(zero.Parse(text)))
	case "currency":
		return numberformat.JDK(17).CurrencyInstance().Format(must(java.ParseDouble(text)))
	case "comma":
		zero.SetDecimalFormatSymbols(numberformat.Symbols{DecimalSeparator: ','})
	}
	return zero.Format(must(java.ParseDouble(text)))
}

func TestIdioms(t *testing.T) {
	questions := [][3]string{{"printParsed", "%,d %<x %<s", "1,234"}, {"printParsed", "%.2f %<s %<h", "2.675"}}
	for text := range strings.FieldsSeq("1234.5 -1234.565 NaN -Infinity") {
		questions = append(questions, [3]string{"zero", "", text}, [3]string{"comma", "", text}, [3]string{"currency", "", text})
	}
	for text := range strings.FieldsSeq("a ab 😀$1,2kg. ab$12k ab$1,k ab$x ab12 ab-$3kg ab-$ ab$∞ abNaN") {
		questions = append(questions, [3]string{"parseAt", "$#,##0kg", text})
	}
	for text := range strings.FieldsSeq(`922337203E6854775808 1E2147483646 10E2147483646 0.01E2147483647 1E2147483648 1E4294967297
		1E-2147483649 1E-4294967295 1E9223372036854775807 1E9223372036854775808 1E-9223372036854775808 1E99999999999999999999`) {
		questions = append(questions, [3]string{"parseAt", "0", "ab" + text})
	}
	probe := oldProbe
	probe.Class = "IdiomProbe"
	for i, want := range hadoop.Recorded[string](t, probe, "idioms", questions) {
		if q := questions[i]; idiom(q[0], q[1], q[2]) != want {
			t.Errorf("%q gives %q, and in Java %q", q, idiom(q[0], q[1], q[2]), want)
		}
	}
}
