package compat

import (
	"math"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestJavaLibrary(t *testing.T) {
	var calls []libraryCall
	for _, s := range []hadoop.Bytes{"", "a", " \x01a b\u00a0\u3000\v\n", "😀a", "中国人", "\xe4\xb8A\xed\xa0\x80\xf0\x9f", "polygenelubricants"} {
		calls = append(calls,
			libraryCall{Call: "string", S: s},
			libraryCall{Call: "compare", S: s, T: "\uffff"},
			libraryCall{Call: "index", S: s, T: "a", N: 1, M: 2},
			libraryCall{Call: "tokens", S: s, T: "default"})
	}
	for _, s := range []hadoop.Bytes{"Title", "İ", "ΟΔΟΣ", "ΟΔΟΣ.Α Σ", "ΑΣ1,2α", "ßﬁ"} {
		calls = append(calls, libraryCall{Call: "case", S: s}, libraryCall{Call: "compare", S: s, T: "i"})
	}
	for _, s := range []hadoop.Bytes{"", "-", "+5", "010", "１２", "٣", " 1", "1\r", "\ufeff1", "-2147483648", "2147483648", "-9223372036854775808",
		"9223372036854775808", " 1.5 ", "1d", "1e999", "1e-999", "0x1.8p1", "1.2.3", "-Infinity", "NaN", "inf", "nan", "1_0", "tRuE"} {
		calls = append(calls, libraryCall{Call: "parse", S: s})
	}
	for _, v := range []float64{0, math.Copysign(0, -1), 0.125, 1.005, 2.675, 0.5, -2.5, 0.49999999999999994, 99.999, -0.001, 1e7, 1e20, math.Inf(-1), math.NaN()} {
		calls = append(calls, doubleCall("round", v, 0), doubleCall("print", v, 0), doubleCall("fixed", v, 0), doubleCall("fixed", v, 2), doubleCall("hash", v, -1))
	}
	calls = append(calls,
		doubleCall("fixed", 0.1, 20),
		libraryCall{Call: "tokens", S: ",a;;b c,", T: ",;"},
		libraryCall{Call: "tokens", S: "、a😀b、、😁", T: "、😀"},
		libraryCall{Call: "hash", S: "é", N: 1949, M: 10},
		libraryCall{Call: "random", N: 42, M: 10},
		libraryCall{Call: "random", N: -1, M: 16},
		libraryCall{Call: "random", N: 7, M: 1<<30 + 1},
		libraryCall{Call: "gaussian", N: 42, M: 100_000},
		libraryCall{Call: "quote", S: `a.\E[\`},
	)
	checkLibrary(t, calls, hadoop.Recorded[[]hadoop.Bytes](t, libraryProbe, "javalib", calls))
}

func TestJavaRegex(t *testing.T) {
	var calls []libraryCall
	for _, c := range [][3]hadoop.Bytes{ // expression, input, replacement
		{",", "a,b,,", ";"}, {",", ",", ""}, {",", "", ""}, {",", ",a", "$"}, {".", "a.b", `\$`}, {"|", "a|b", "-"}, {`\s+`, " a\vb", `\`},
		{"(a)", "ab", "$1x$10"}, {"(a)", "ab", "$2"}, {`(?<year>\d{4})-(\d\d)?`, "1949-10 1950-", "${year}$2"}, {"a", "a", "${b}"},
		{".+", "a\rb\u2028c\u0085", ""}, {"(?s).+", "a\rb", ""}, {"a$", "a\r\n", ""}, {`(?m)^\w$`, "a\r\nb\nc\n", ""}, {`\Aa|a\z|b\Z`, "aaab\n", ""},
		{`\b\w+\b`, "é1 a_b c\u0301", "<$0>"}, {`\B`, "ab c", "-"}, {"(?i)é|k[a-c]", "Éé KB", ""}, {"(?i:a)b", "Ab AB", ""},
		{`,(?=(?:[^"]*"[^"]*")*[^"]*$)`, `a,"b,c",d`, ";"}, {`(?<!\\),`, `a\,b,c`, ";"}, {`(?<=a|bc)(?!x)`, "axbcy", "-"},
		{`(\w)\1`, "aabcc", "$1"}, {`(?i)(?<c>a)\k<c>`, "aA", ""}, {"a*+a|(?>b+)c", "aabbc", ""}, {"<.+?>", "<a><b>", ""}, {"(a|ab)(c|bcd){1,2}?", "abcdc", ""},
		{"(a*)*b", "aab", ""}, {"(a|b)*", "abc", "-"}, {"(?:(a)+,)+", "aa,a,", ""}, {"((a)b){2,3}c", "ababc", ""},
		{"(?<!([ab]))[ab]", ",a,b bb,", ""}, {"(?!(a+))b+", "babb", ""},
		{`[\w&&[^b]]+`, "abc", ""}, {`[]a-][^\d[x]]`, "]y-1", ""}, {`\p{Lu}\p{IsHan}\P{Alpha}\h`, "É中1\u00a0", ""}, {`\Q.*\E+`, "a.**", ""},
		{`\x61\u0062\0143\x{1F600}\ud83d\ude01\cI`, "abc😀😁\t", ""}, {`\W`, "a\xff\xe4\xb8😀", "?"},
		{"(a", "", ""}, {"a)", "", ""}, {"[a", "", ""}, {"*", "", ""}, {"a{2,1}", "", ""}, {"[b-a]", "", ""}, {`\y`, "", ""}, {`\`, "", ""},
	} {
		calls = append(calls, libraryCall{Call: "regex", T: c[0], S: c[1], U: c[2]})
	}
	for _, limit := range []int32{-1, 1, 2, 9} {
		calls = append(calls, libraryCall{Call: "regex", T: ",", S: "a,b,,", M: limit}, libraryCall{Call: "regex", T: "", S: "abc", M: limit})
	}
	checkLibrary(t, calls, hadoop.Recorded[[]hadoop.Bytes](t, libraryProbe, "javalib_regex", calls))
}

func TestJavaLines(t *testing.T) {
	var calls []libraryCall
	for _, s := range []hadoop.Bytes{"", "a", "a\n", "a\r", "a\r\n", "\r\r\n\n\r", "a\rb\nc\r\nd", "\n\ra", "\xff\v\f\u0085\u2028\n"} {
		calls = append(calls, libraryCall{Call: "lines", S: s})
	}
	checkLibrary(t, calls, hadoop.Recorded[[]hadoop.Bytes](t, libraryProbe, "javalib_lines", calls))
}
