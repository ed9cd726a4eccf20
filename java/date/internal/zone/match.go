package zone

import (
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// Match is a name of a zone that was found in a text.
type Match struct {
	Zone *Zone
	Kind int // such as LongStandard
}

// MatchName finds the name at the start of text, which is not empty, as SimpleDateFormat does.
// Many zones share a name. The format's own zone comes first, then the default zone, and then
// the others in an order of Java's, in which IST is Israel's and CST is Chicago's.
func MatchName(text string, locale words.Locale, own *Zone) (Match, bool) {
	for _, z := range [...]*Zone{own, Default()} {
		if kind, ok := z.KindOfName(text, locale); ok {
			return Match{z, kind}, true
		}
	}
	for _, m := range byInitial()[locale][text[0]|0x20] {
		if words.HasPrefixFold(text, m.Zone.Names[locale][m.Kind]) {
			return m, true
		}
	}
	return Match{}, false
}

// KindOfName tells which of the zone's names a text starts with, if any.
func (z *Zone) KindOfName(text string, locale words.Locale) (kind int, ok bool) {
	for kind, name := range &z.Names[locale] {
		if z.rank[locale] >= 0 && words.HasPrefixFold(text, name) {
			return kind, true
		}
	}
	return 0, false
}

// byInitial has the first zone of each name, under the name's first letter in lower case.
var byInitial = sync.OnceValue(func() *[words.Locales][256][]Match {
	index := new([words.Locales][256][]Match)
	for locale := range words.Locales {
		byRank := func(a, b *Zone) int { return a.rank[locale] - b.rank[locale] }
		seen := map[string]bool{}
		for _, z := range slices.SortedFunc(slices.Values(All()), byRank) {
			for kind, name := range &z.Names[locale] {
				if z.rank[locale] >= 0 && !seen[name] {
					seen[name] = true
					index[locale][name[0]|0x20] = append(index[locale][name[0]|0x20], Match{z, kind})
				}
			}
		}
	}
	return index
})
