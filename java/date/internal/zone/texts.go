package zone

import (
	_ "embed" // for the table
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// textTable has what only DateTimeFormatter needs. After the release of the database, each line
// has an id or a name, and then two columns for the short and two for the long style of each
// locale: the generic name of that id, and the id that is read from that text. Either may be empty.
//
//go:embed texts.txt.gz
var textTable string

// Texts is the names of zones in one locale and style of DateTimeFormatter.
type Texts struct {
	Generic map[string]string // by id, such as PT, which leaves open whether it is summer
	Index
}

// TextsOf returns the names for the pattern z, or else for zzzz.
func TextsOf(locale words.Locale, long bool) *Texts {
	if long {
		return &allTexts()[2*locale+1]
	}
	return &allTexts()[2*locale]
}

var allTexts = sync.OnceValue(func() []Texts {
	all := make([]Texts, 2*words.Locales)
	for i := range all {
		all[i].Generic = map[string]string{}
	}
	for _, line := range clock.Unpack(textTable)[1:] {
		columns := strings.Split(line, "\t")
		for i := range all {
			if generic := columns[1+2*i]; generic != "" {
				all[i].Generic[columns[0]] = generic
			}
			if z := Named(columns[2+2*i]); z != nil {
				all[i].add(columns[0], z)
			}
		}
	}
	return all
})

// Regions has the zones of java.time by their ids.
var Regions = sync.OnceValue(func() *Index {
	var index Index
	for _, z := range All() {
		if z.Region == z.ID {
			index.add(z.ID, z)
		}
	}
	return &index
})

// Index finds zones by the start of a text.
type Index struct {
	zones   map[string]*Zone
	longest [256]int // of the keys that start with a byte
}

func (x *Index) add(key string, z *Zone) {
	if x.zones == nil {
		x.zones = map[string]*Zone{}
	}
	x.zones[key] = z
	x.longest[key[0]] = max(x.longest[key[0]], len(key))
}

// Longest returns the zone of the longest key with which text starts, or nil. The text is not empty.
func (x *Index) Longest(text string) (z *Zone, length int) {
	for length = min(len(text), x.longest[text[0]]); length > 0; length-- {
		if z := x.zones[text[:length]]; z != nil {
			return z, length
		}
	}
	return nil, 0
}
