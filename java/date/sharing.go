package date

import (
	"fmt"
	"strconv"

	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// On a cluster each Java task has its own static fields, while local tasks share package-level
// variables. So a shared value gives the answer that each task's own would give, or it panics.

// origin tells when a format or a calendar was made.
type origin uint8

const (
	neverMade origin = iota // It is a zero value.
	outsideTasks
	inTask
)

func originNow() origin {
	if spare.TasksRun() {
		return inTask
	}
	return outsideTasks
}

func (o origin) isShared() bool { return o == outsideTasks && spare.TasksRun() }

func sharedError(class, problem string) error {
	return fmt.Errorf("date: this %s was made before the tasks, which share it, and %s: give each task a Clone, in a field of its mapper or reducer",
		class, problem)
}

func (f *SimpleDateFormat) checkMade() {
	if f.origin == neverMade {
		panic("date: a SimpleDateFormat must be made by NewSimpleDateFormat or MustSimpleDateFormat")
	}
}

func (f *SimpleDateFormat) checkChange() {
	if f.checkMade(); f.origin.isShared() {
		panic(sharedError("SimpleDateFormat", "none may change it"))
	}
}

// certainRules returns the rules for a caller whose answer depends on the zone.
func (f *SimpleDateFormat) certainRules() rules {
	if !f.parsedZones.IsEmpty() && f.origin.isShared() {
		panic(sharedError("SimpleDateFormat", "one has parsed the name of a zone, which in Java becomes that of the format"))
	}
	return f.rules()
}

// checkSharedParse takes a parser that has read a name in text, starting from the zone own. A task's own format could
// have had any zone that has been parsed, and would have preferred that zone's names. It panics if that changes the result.
func (f *SimpleDateFormat) checkSharedParse(text string, own *zone.Zone, p *parser, want outcome) {
	if p.rules.zone != own {
		f.parsedZones.Add(p.rules.zone)
	}
	// Unless it is the default zone, another format would not have preferred this one.
	wasPreferred := p.firstZone == own && own != zone.Default()
	for other := range f.parsedZones.All {
		if other == p.firstZone {
			continue
		}
		if _, hasName := other.KindOfName(text[p.firstZoneAt:], f.locale); !hasName && !wasPreferred {
			continue
		}
		again := parser{rules: rules{other, f.weeks, f.strict}, locale: f.locale, century: f.century}
		if again.parse(f.layout, text) != want {
			problem := "in Java the zone in " + strconv.Quote(text) + " depends on whether the task has parsed that of " + other.ID
			panic(sharedError("SimpleDateFormat", problem))
		}
		f.parsedZones.Add(again.rules.zone)
	}
}

func (c *Calendar) checkMade() {
	if c.origin == neverMade {
		panic("date: a Calendar must be made by NewCalendar, NewCalendarIn or NewCalendarOf")
	}
}

func (c *Calendar) checkChange() {
	if c.checkMade(); c.origin.isShared() {
		panic(sharedError("Calendar", "none may change it"))
	}
}

// prepare must come before a change that needs the zone. Even to read a field
// stores others, so the methods that read work on a Clone if c is shared.
func (c *Calendar) prepare() {
	if c.checkChange(); c.rules.zone == nil {
		c.rules.zone = zone.Bind()
	}
}
