package javaformat

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
)

// corners returns calls that random ones seldom hit, and those whose answers depend on the release.
func corners() (questions []question) {
	for _, v := range strings.Fields("2E23 1E23 2.82879384806159E17 0x1p60 4.9E-324 1E-323 0x1p-44 0.125 2.675 1250 9.9999995E-5 999999.5 -0 -Infinity") {
		questions = append(questions,
			question{"String.format", "%s %<.20e %<.1g %<g %<,.2f %<(012.0e %< f %<a %<020.3A", "double:" + v},
			question{"String.format", "%s %<.10e", "float:" + v},
			question{"DecimalFormat", "0.0000000000000000000E0", "double:" + v},
			question{"DecimalFormat", "0.0E0", "double:" + v},
			question{"valueOf", v})
	}
	for _, v := range strings.Fields("0 0.00000 0E+5 9.9999995E-5 0.0001 999999.5 1E+6 1E+3 -0.0000001 0.5 1234567890 1234567890.1 123456789012345678901234567890") {
		questions = append(questions,
			question{"String.format", "%e %<.9e %<#.0e %<g %<.1g %<,f %<#.0f %<(.1f", "BigDecimal:" + v},
			question{"describe", v})
	}
	for _, mode := range strings.Fields("mode:HALF_EVEN mode:HALF_UP mode:HALF_DOWN mode:UP") {
		for zeros := range 9 {
			questions = append(questions, question{"DecimalFormat", "0." + strings.Repeat("0", zeros), mode, fmt.Sprint("double:5E-", zeros+1)})
		}
		questions = append(questions,
			question{"DecimalFormat", "getInstance", mode, "double:0.0005"},
			question{"DecimalFormat", "0", mode, "BigDecimal:0.50"},
			question{"DecimalFormat", "0.00", mode, "double:0.0001"})
	}
	for _, v := range strings.Fields("long:1250 double:1750 BigDecimal:1750 double:0") {
		questions = append(questions, question{"DecimalFormat", "0E0", "maxInteger:0", v})
	}
	for _, pattern := range []string{"", "abc", "0;", ";0", "0;0;0", "0 'x", "-0;-0", "0%;0'%'", "0 a 0", "0E0 0E0", ".", "#E0", "0E0'E'"} {
		questions = append(questions, question{"DecimalFormat", pattern, "double:-1234.5"})
	}
	for _, text := range strings.Fields("1,234.5x 1,x 1,.5 1,E2 -0 -0.0 1E400 9223372036854775808 -9223372036854775808 NaN -∞ +1 1E+2 1e2 .") {
		questions = append(questions, question{"DecimalFormat", "getInstance", "String:" + text})
	}
	for _, dividend := range strings.Fields("0 1 9E+18") {
		for _, scale := range strings.Fields("-19 -18 1 18 19") {
			questions = append(questions, question{"divideScale", dividend, "0", scale, "0", "UP"})
		}
	}
	return append(questions,
		question{"DecimalFormat", "getIntegerInstance", "String:1,234.9"},
		question{"String.format", "%c %<C %c", "int:128512", "int:55357"},
		question{"String.format", "%-3.1s|%<3S", "String:😀ß"})
}

func TestCorners(t *testing.T) {
	questions := corners()
	compare(t, java.JDK17, questions, hadoop.Recorded[string](t, oldProbe, "corners-17", questions))

	// The other answers are not the same on all of the newer releases.
	questions = slices.DeleteFunc(questions, func(q question) bool { return q[0] != "String.format" })
	compare(t, 0, questions, hadoop.Recorded[string](t, newProbe, "corners-new", questions))
}
