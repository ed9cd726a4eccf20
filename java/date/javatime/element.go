package javatime

import "github.com/howdah-mr/howdah/java/date/internal/words"

// element is one piece of a formatter. Which of its members count depends on its kind.
type element struct {
	kind  kind
	field field

	minWidth, maxWidth int
	sign               signRule
	reserved           int  // digits that a number leaves to the fixed ones that follow it at once
	lenient            bool // It reads a number of any width, or a number for a name.
	anyCase            bool
	long               bool // It is a zone's long name or full offset.

	text   string
	names  *[words.Locales][]string // from the least value of the field
	offset offsetStyle
	inner  []element
}

type kind uint8

const (
	plainText       kind = iota
	number               // between minWidth and maxWidth digits
	twoDigitYear         // from 2000 to 2099
	fraction             // of a second, after a point if minWidth is 0
	name                 // such as that of a month
	numericOffset        // such as +02:00
	localizedOffset      // such as GMT+2
	zoneID               // of a region or an offset
	regionID             // as zoneID, but an offset is not written
	zoneName             // such as PST
	instant              // as Instant.String has it
	optional             // inner, if the value or the text has all of it
	padded               // inner, with spaces before it to fill minWidth
)

type signRule uint8

const (
	unsigned    signRule = iota
	minusOnly            // as numbers are usually written
	plusIfWider          // It also has a plus if it is wider than minWidth.
)

const maxDigits = 19

func text(s string) element { return element{kind: plainText, text: s} }

func digits(f field, minWidth, maxWidth int, sign signRule) element {
	return element{kind: number, field: f, minWidth: minWidth, maxWidth: maxWidth, sign: sign}
}

func fixed(f field, width int) element { return digits(f, width, width, unsigned) }

func maybe(inner ...element) element { return element{kind: optional, inner: inner} }

func (e *element) isNumber() bool {
	return e.kind == number || e.kind == twoDigitYear || e.kind == fraction
}

// reserveDigits lets a number such as the year of yyyyMMdd leave digits to those after it.
func reserveDigits(elements []element) []element {
	var first *element
	for i := range elements {
		switch e := &elements[i]; {
		case !e.isNumber():
			first = nil
		case first == nil:
			first = e
		case e.minWidth == e.maxWidth && e.sign == unsigned:
			first.reserved += e.maxWidth
		default: // Two numbers of varying width cannot be told apart, so the first takes all it can.
			first.reserved, first = 0, e
		}
	}
	return elements
}

// nameStyles has the short, the long and the narrow names of a field in each locale.
// Where a locale has none, the field is a number.
type nameStyles [3][words.Locales][]string

func mondayFirst(days []string) []string { return append(days[1:7:7], days[0]) }

var (
	initials      = []string{"M", "T", "W", "T", "F", "S", "S"}
	shortQuarters = []string{"Q1", "Q2", "Q3", "Q4"}
	longQuarters  = []string{"1st quarter", "2nd quarter", "3rd quarter", "4th quarter"}
	numerals      = []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"}

	eraNames = nameStyles{
		{words.Eras[words.English], words.Eras[words.English]},
		{{"Before Christ", "Anno Domini"}, words.Eras[words.Root]},
		{{"B", "A"}, words.Eras[words.Root]},
	}
	monthNames = nameStyles{
		{words.ShortMonths, words.ShortMonths},
		words.LongMonths,
		{{"J", "F", "M", "A", "M", "J", "J", "A", "S", "O", "N", "D"}, numerals},
	}
	dayNames = nameStyles{
		{mondayFirst(words.ShortDays), mondayFirst(words.ShortDays)},
		{mondayFirst(words.Days), mondayFirst(words.ShortDays)},
		{initials, initials},
	}
	quarterNames           = nameStyles{{shortQuarters, shortQuarters}, {longQuarters, shortQuarters}, {numerals[:4], numerals[:4]}}
	standaloneQuarterNames = nameStyles{{shortQuarters, nil}, quarterNames[1], quarterNames[2]}
	halfDayNames           = nameStyles{{words.HalfDays, words.HalfDays}}
)

// named takes the number of letters in a pattern.
func named(f field, styles *nameStyles, count int) element {
	return element{kind: name, field: f, names: &styles[max(count-3, 0)]}
}
