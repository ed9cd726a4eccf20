package clock

import (
	"compress/gzip"
	_ "embed" // for the table
	"io"
	"strconv"
	"strings"
	"sync"
)

// table holds Java's answers about time zones, whose data is the public time zone database.
// Go's time.LoadLocation will not do: it prefers the machine's own files, lacks names such as PST,
// and gives local mean time before 1900, where java.util.TimeZone has standard time.
//
// The first line is the release of the database. Each other line has four columns with tabs
// between them: the names of a zone, its raw offset and its savings, its history in
// java.util.TimeZone, and its history in java.time. A history is an offset and its savings, and
// then for each change the seconds since the one before (at first, since 1970) and those two
// again. To record it anew:
//
//	go test -tags hadoop ./compat_test/date -run TestZoneTables -record
//
//go:embed zones.txt.gz
var table string

// Zone is a line of the table.
type Zone struct {
	RawOffset int32 // the standard offset of today, in seconds
	Savings   int32 // what summer time adds to it, or 0 if the zone has given that up

	// Legacy returns the history that java.util.TimeZone has, and Modern that of java.time.
	// Legacy has RawOffset for all time before 1900, and knows of no new rule after 2037.
	Legacy, Modern func() *History
}

// Zones returns the zones by each name that java.util.TimeZone has for them. The map is shared.
func Zones() map[string]*Zone { return zones() }

var zones = sync.OnceValue(func() map[string]*Zone {
	byName := map[string]*Zone{}
	for _, line := range Unpack(table)[1:] {
		columns := strings.Split(line, "\t")
		today := numbers(columns[1])
		zone := &Zone{int32(today[0]), int32(today[1]), lazyHistory(columns[2]), lazyHistory(columns[3])}
		for name := range strings.SplitSeq(columns[0], ",") {
			byName[name] = zone
		}
	}
	return byName
})

// Unpack returns the lines of a gzip file that is embedded in the program.
func Unpack(packed string) []string {
	var text strings.Builder
	r, err := gzip.NewReader(strings.NewReader(packed))
	if err == nil {
		_, err = io.Copy(&text, r)
	}
	if err != nil {
		panic("the program's own table of time zones is damaged: " + err.Error())
	}
	return strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
}

func lazyHistory(text string) func() *History {
	return sync.OnceValue(func() *History {
		n := numbers(text)
		h := &History{periods: []Period{{int32(n[0]), int32(n[1])}}}
		var second int64
		for n = n[2:]; len(n) > 0; n = n[3:] {
			second += n[0]
			h.changes = append(h.changes, second)
			h.periods = append(h.periods, Period{int32(n[1]), int32(n[2])})
		}
		h.makeShortcuts()
		return h
	})
}

func numbers(text string) (all []int64) {
	for field := range strings.FieldsSeq(text) {
		n, _ := strconv.ParseInt(field, 10, 64) // A test reads the whole table.
		all = append(all, n)
	}
	return all
}
