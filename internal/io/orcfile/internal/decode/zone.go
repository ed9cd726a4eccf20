package decode

import (
	"regexp"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/clock"
)

// Zone is the time zone of a file's writer. It remembers its last answer, and so serves one goroutine.
type Zone struct {
	history             *clock.History
	from, until, offset int64 // the period of the last answer
}

// customZone matches the names of fixed offsets. Java knows only those that start with GMT, and
// takes the others for GMT itself. A clock reads the same in a file of any fixed offset.
var customZone = regexp.MustCompile(`^(GMT|UTC|UT|)([+-])(\d\d?)(?::?(\d\d))?(?::(\d\d))?$`)

// LoadZone returns the zone that Java knows by a name, or false.
func LoadZone(name string) (*Zone, bool) {
	if name == "UTC" || name == "GMT" || name == "Z" {
		return &Zone{history: clock.Fixed(0)}, true
	}
	parts := customZone.FindStringSubmatch(name)
	if parts == nil {
		known, ok := clock.Zones()[name]
		if !ok {
			return nil, false
		}
		return &Zone{history: known.Legacy()}, true
	}
	var offset int32
	if parts[1] == "GMT" {
		for _, digits := range parts[3:] {
			n, _ := strconv.Atoi(digits) // What is left out is 0.
			offset = 60*offset + int32(n)
		}
	}
	if parts[2] == "-" {
		offset = -offset
	}
	return &Zone{history: clock.Fixed(offset)}, true
}

// epoch returns the instant at which 2015 began in the zone. ORC's timestamps count from it.
func (z *Zone) epoch() int64 {
	const inUTC = 1420070400
	return inUTC - z.offsetAt(inUTC-z.offsetAt(inUTC))
}

// offsetAt returns by how many seconds the zone's clocks are ahead of UTC at an instant.
func (z *Zone) offsetAt(instant int64) int64 {
	if instant < z.from || instant >= z.until {
		z.findPeriod(instant)
	}
	return z.offset
}

func (z *Zone) findPeriod(instant int64) {
	period, from, until := z.history.Span(instant)
	z.from, z.until, z.offset = from, until, int64(period.Offset)
}
