package jdk

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

func characterClasses() []library.Class {
	group := rows{
		{Java: "charValue()", Go: "$this"},
		{Java: "toUpperCase(char) toUpperCase(int)", Go: "$R(unicode.ToUpper(${1:rune}))"},
		{Java: "toLowerCase(char) toLowerCase(int)", Go: "$R(unicode.ToLower(${1:rune}))"},
		{Java: "digit(char,int) digit(int,int)", Go: "lang.Digit(${1:rune}, $2)"},
		{Java: "forDigit(int,int)", Go: "lang.ForDigit($1, $2)"},
		{Java: "isAlphabetic(int)", Go: "lang.IsAlphabetic($1)"},
		{Java: "isSurrogate(char)", Go: "utf16.IsSurrogate(${1:rune})"},
		{Java: "isHighSurrogate(char)", Go: "$1&0xfc00 == 0xd800"},
		{Java: "isLowSurrogate(char)", Go: "$1&0xfc00 == 0xdc00"},
		{Java: "charCount(int)", Go: "min(max(${1:int}-0xfffe, 1), 2)", Result: library.Int},
	}
	for _, test := range [][2]string{
		{"isDigit", "unicode.IsDigit("},
		{"isLetter", "unicode.IsLetter("},
		{"isLetterOrDigit", "lang.IsLetterOrDigit("},
		{"isWhitespace", "lang.IsWhitespace("},
		{"isSpaceChar", "unicode.Is(unicode.Z, "},
		{"isUpperCase", "lang.IsUpperCase("},
		{"isLowerCase", "lang.IsLowerCase("},
		{"isISOControl", "unicode.IsControl("},
		{"getNumericValue", "lang.NumericValue("},
	} {
		group = append(group, row{Java: test[0] + "(char) " + test[0] + "(int)", Go: test[1] + "${1:rune})"})
	}
	return []library.Class{box("Character", primitive{"char", "uint16"}, "lang.CharString($1)", "int32($1)", "int($1) - int($2)", group)}
}
