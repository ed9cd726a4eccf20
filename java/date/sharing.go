package date

import (
	"github.com/howdah-mr/howdah/internal/system/tasklocal"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// Each exported method of a format or a calendar starts with one of the methods in this
// file, which lead a task to its own copy of a value that it has not made.

// view returns the format for the caller to read. A task needs no copy until it changes something.
func (f *SimpleDateFormat) view() *SimpleDateFormat {
	switch {
	case f.layout == nil || f.owner.IsTask():
		return f.own()
	case f.owner.IsCopied():
		if own := tasklocal.Copy[SimpleDateFormat](&f.owner, nil); own != nil {
			return own
		}
	}
	return f
}

// own returns the format for the caller to change.
func (f *SimpleDateFormat) own() *SimpleDateFormat {
	if f.layout == nil {
		panic("date: a SimpleDateFormat must be made by NewSimpleDateFormat or MustSimpleDateFormat")
	}
	if f.owner.IsHere() {
		return f
	}
	own := tasklocal.Copy(&f.owner, func() *SimpleDateFormat {
		clone := f.copyTo(new(SimpleDateFormat))
		if f.owner.IsTask() { // What that task has parsed so far is a matter of chance.
			clone.namedZone.Store(0)
		}
		return clone
	})
	if own == nil {
		return f
	}
	return own
}

func (f *SimpleDateFormat) copyTo(clone *SimpleDateFormat) *SimpleDateFormat {
	clone.formatSettings, clone.owner = f.formatSettings, tasklocal.Here()
	clone.zone.Store(f.zone.Load())
	clone.namedZone.Store(f.namedZone.Load())
	return clone
}

// own returns the calendar for the caller to read or change. It may have no zone yet.
func (c *Calendar) own() *Calendar {
	if !c.isMade {
		panic("date: a Calendar must be made by NewCalendar, NewCalendarIn or NewCalendarOf")
	}
	if c.owner.IsHere() {
		return c
	}
	if own := tasklocal.Copy(&c.owner, func() *Calendar { return c.copyTo(new(Calendar)) }); own != nil {
		return own
	}
	return c
}

// use is own for a method that needs the zone.
func (c *Calendar) use() *Calendar {
	c = c.own()
	if c.rules.zone == nil {
		c.rules.zone = zone.Bind()
	}
	return c
}

func (c *Calendar) copyTo(clone *Calendar) *Calendar {
	clone.calendarState, clone.owner = c.calendarState, tasklocal.Here()
	return clone
}
