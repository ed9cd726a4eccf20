package java

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// ToUpperCase returns s in capitals. Unlike [strings.ToUpper], it can make one
// character into several: ß becomes SS.
//
// Java: String.toUpperCase(Locale.ROOT).
func ToUpperCase[S String](s S) S { return unview[S](upperCase.apply(view(s))) }

func upperEachChar(text string) string {
	// Without the clone, a result of one byte would lie in memory that must not be written to.
	return strings.Clone(cases.Upper(language.Und).String(text))
}

// ToLowerCase returns s in small letters. Unlike [strings.ToLower], it keeps
// the dot of İ, and writes a Σ that ends a word as ς.
//
// Java: String.toLowerCase(Locale.ROOT).
func ToLowerCase[S String](s S) S { return unview[S](lowerCase.apply(view(s))) }

func lowerEachChar(text string) string {
	if !strings.Contains(text, "İ") && !strings.Contains(text, "Σ") {
		return strings.ToLower(text)
	}
	var lower strings.Builder
	for at, r := range text {
		switch {
		case r == 'İ':
			lower.WriteString("i\u0307")
		case r == 'Σ' && casedInWord(text[:at], backward) && !casedInWord(text[at+len("Σ"):], forward):
			lower.WriteRune('ς')
		default:
			lower.WriteRune(unicode.ToLower(r))
		}
	}
	return lower.String()
}

// EqualsIgnoreCase reports whether a and b differ only in case. Unlike
// [strings.EqualFold], it takes İ and ı for forms of i.
//
// Java: String.equalsIgnoreCase.
func EqualsIgnoreCase[A, B String](a A, b B) bool { return equalsIgnoreCase(view(a), view(b)) }

func equalsIgnoreCase(a, b string) bool {
	for at := range min(len(a), len(b)) {
		x, y := a[at], b[at]
		if x|y >= utf8.RuneSelf {
			return equalsEachChar(a[at:], b[at:])
		}
		if smallLetters[x] != smallLetters[y] {
			return false
		}
	}
	return len(a) == len(b)
}

// smallLetters has the small letter of each ASCII character.
var smallLetters = func() (table [256]byte) {
	for r := range rune(utf8.RuneSelf) {
		table[r] = byte(unicode.ToLower(r))
	}
	return table
}()

func equalsEachChar(a, b string) bool {
	fold := func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }
	rest := decoded(b)
	for _, x := range decoded(a) {
		var y rune
		if rest == "" {
			return false
		}
		if y, rest = forward(rest); x != y && fold(x) != fold(y) {
			return false
		}
	}
	return rest == ""
}

func forward(s string) (r rune, rest string) {
	r, size := utf8.DecodeRuneInString(s)
	return r, s[size:]
}

func backward(s string) (r rune, rest string) {
	r, size := utf8.DecodeLastRuneInString(s)
	return r, s[:len(s)-size]
}

// casedInWord reports whether a word that goes on from a letter into s has a
// cased letter there. Java's words are not Unicode's: they run on through
// digits, and through one punctuation mark between two letters or two digits.
func casedInWord(s string, read func(string) (rune, string)) bool {
	var joiner rune
	for afterLetter := true; s != ""; {
		var r rune
		r, s = read(s)
		letter := unicode.In(r, unicode.L, unicode.Mc) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case letter || unicode.IsNumber(r):
			if joiner != 0 && (letter != afterLetter || !joins(joiner, letter)) {
				return false
			}
			if unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lt) {
				return true
			}
			joiner, afterLetter = 0, letter
		case joiner == 0 && r != 0:
			joiner = r
		default:
			return false
		}
	}
	return false
}

func joins(r rune, letters bool) bool {
	if letters {
		return strings.ContainsRune(`."'‧`, r) || unicode.In(r, unicode.Pd, unicode.Pc)
	}
	return strings.ContainsRune(`."',`, r)
}
