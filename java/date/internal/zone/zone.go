// Package zone has the time zones of java.util.TimeZone by their ids, with their
// names for people, and the default zone.
package zone

import (
	_ "embed" // for the table
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// Zone is a time zone under one of its ids. It never changes.
type Zone struct {
	*clock.Zone
	ID     string
	Region string // the id in java.time, which differs for such as PST
	Number int32  // for [Numbered]. It is never 0, and is negative for a custom zone.

	Names [words.Locales]Names
	rank  [words.Locales]int // its place in the order in which names are tried, or -1 for none
}

// Names is what a zone is called, by the constants below.
type Names [4]string

// The kinds of name, in the order in which a parser tries them.
const (
	LongStandard = iota
	ShortStandard
	LongSummer
	ShortSummer
)

// Name picks one of the names.
func (n *Names) Name(summer, long bool) string {
	kind := LongStandard
	if summer {
		kind = LongSummer
	}
	if !long {
		kind++
	}
	return n[kind]
}

// table is recorded from a JVM together with that of package clock. After the release of the
// database, each line has these, with tabs between them: an id, its region if that
// differs, and for each locale the zone's rank and its four names.
//
//go:embed names.txt.gz
var table string

// all may be read by whoever has the Number of one of its zones.
var all []*Zone

// All returns the zones that are not custom, in the order of their ids.
var All = sync.OnceValue(func() []*Zone {
	for i, line := range clock.Unpack(table)[1:] {
		columns := strings.Split(line, "\t")
		z := &Zone{Zone: clock.Zones()[columns[0]], ID: columns[0], Region: columns[1], Number: int32(i) + 1}
		if z.Region == "" {
			z.Region = z.ID
		}
		for locale := range words.Locales {
			own := columns[2+5*locale:]
			z.rank[locale], _ = strconv.Atoi(own[0]) // A test compares the table with Java's.
			z.Names[locale] = Names(own[1:])
		}
		all = append(all, z)
	}
	return all
})

var byID = sync.OnceValue(func() map[string]*Zone {
	zones := map[string]*Zone{}
	for _, z := range All() {
		zones[z.ID] = z
	}
	return zones
})

// GMT is what Java takes an unknown id for.
func GMT() *Zone { return byID()["GMT"] }

// Named returns the zone of the table that has an id, or nil.
func Named(id string) *Zone { return byID()[id] }

// Find returns the zone of an id, which may be a custom one such as GMT+8, or else nil.
func Find(id string) *Zone {
	if z := Named(id); z != nil {
		return z
	}
	offset, isCustom := strings.CutPrefix(id, "GMT")
	if !isCustom || len(offset) < 2 || offset[0] != '+' && offset[0] != '-' {
		return nil
	}
	hours, minutes, hasColon := strings.Cut(offset[1:], ":")
	switch {
	case hasColon && (len(hours) > 2 || len(minutes) != 2):
		return nil
	case !hasColon && len(hours) > 2:
		hours, minutes = hours[:len(hours)-2], hours[len(hours)-2:]
	}
	h, hoursOK := number(hours)
	m, minutesOK := number(minutes)
	if !hoursOK || !minutesOK || h > 23 || m > 59 {
		return nil
	}
	return Custom(offset[0] == '-', 60*h+m)
}

// number reads digits, and takes none for 0.
func number(digits string) (n int32, ok bool) {
	for i := range len(digits) {
		if !words.IsDigitAt(digits, i) || n > 99 {
			return 0, false
		}
		n = 10*n + int32(digits[i]-'0')
	}
	return n, true
}

// Numbered returns the zone that has a Number.
func Numbered(number int32) *Zone {
	if number < 0 {
		return customZones[-1-number].Load()
	}
	return all[number-1]
}

var customZones [2 * 24 * 60]atomic.Pointer[Zone]

// Custom returns the zone that is always some minutes east or west of Greenwich.
func Custom(west bool, minutes int32) *Zone {
	index := 2 * minutes
	if west { // GMT-00:00 is not GMT+00:00.
		index++
	}
	if known := customZones[index].Load(); known != nil {
		return known
	}
	sign, offset := '+', 60*minutes
	if west {
		sign, offset = '-', -offset
	}
	id, fixed := fmt.Sprintf("GMT%c%02d:%02d", sign, minutes/60, minutes%60), clock.Fixed(offset)
	history := func() *clock.History { return fixed }
	z := &Zone{Zone: &clock.Zone{RawOffset: offset, Legacy: history, Modern: history}, ID: id, Region: id, Number: -1 - index}
	for locale := range words.Locales {
		z.Names[locale], z.rank[locale] = Names{id, id, id, id}, -1
	}
	customZones[index].CompareAndSwap(nil, z)
	return customZones[index].Load()
}
