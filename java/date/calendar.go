package date

import (
	"cmp"
	"slices"

	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// Calendar converts between a time and fields such as the month or the week, and does
// arithmetic on them. It is Julian before 15 October 1582. It serves one goroutine, but tasks
// can read a package-level one. The zero value is no calendar, and its methods panic.
//
// As in Java, [Calendar.Set] only notes a value. The time is worked out when it is next needed, and
// where fields disagree, those that were set last count. If the calendar is not lenient and the
// fields are wrong, the method that needs the time panics with the error of [Calendar.Complete].
//
// Java: java.util.GregorianCalendar, and Calendar.
type Calendar struct {
	origin  origin
	rules   rules // Its zone is nil until the first use, if it was made outside any task.
	fields  draft
	time    int64
	hasTime bool // The time is up to date.
	state   fieldState
}

// fieldState tells how far the fields agree with the time. Java fills them in as late as it
// can, and that shows: in IsSet, and in which fields count as set last.
type fieldState uint8

const (
	stale   fieldState = iota
	partial            // Those that are present agree.
	whole
	deferred // They count as whole, but have not been stored: most jobs set a time only to get a field or two.
)

// NewCalendar returns a lenient calendar that shows the present in the default zone.
//
// Java: Calendar.getInstance() and new GregorianCalendar().
func NewCalendar() *Calendar { return new(Calendar).startNow(nil) }

// NewCalendarIn is [NewCalendar] for another zone.
//
// Java: Calendar.getInstance(zone) and new GregorianCalendar(zone).
func NewCalendarIn(z TimeZone) *Calendar { return new(Calendar).startNow(&z) }

// startNow does all that would keep the constructors from being inlined, and so the calendar off the stack.
func (c *Calendar) startNow(z *TimeZone) *Calendar {
	c.start(z)
	c.time, c.hasTime, c.state = Now().millis, true, deferred
	return c
}

func (c *Calendar) start(z *TimeZone) {
	c.origin, c.rules.weeks = originNow(), usWeeks
	switch {
	case z != nil:
		c.rules.zone = z.get()
	case c.origin == inTask:
		c.rules.zone = zone.Default()
	}
}

// NewCalendarOf returns a lenient calendar in the default zone. The month counts from 0.
//
// Java: new GregorianCalendar(year, month, day, hour, minute, second), and the forms with fewer numbers.
func NewCalendarOf(year, month, day, hourOfDay, minute, second int32) *Calendar {
	c := new(Calendar)
	c.start(nil)
	if noon := int32(12); hourOfDay >= noon && hourOfDay < 2*noon {
		c.fields.values[AMPM], c.fields.values[Hour] = PM, hourOfDay-noon
	} else {
		c.fields.values[Hour] = hourOfDay
	}
	c.fields.ages[AMPM], c.fields.ages[Hour] = derived, derived
	c.fields.giveDateTime(year, month, day, hourOfDay, minute, second)
	return c
}

// Clone returns a copy. One that a task makes is its own, to change as it likes.
func (c *Calendar) Clone() *Calendar { return c.cloneTo(new(Calendar)) }

func (c *Calendar) cloneTo(clone *Calendar) *Calendar {
	c.checkMade()
	*clone = *c
	clone.origin = originNow()
	return clone
}

// Complete works out the time and all fields. It returns an error if the calendar is not lenient
// and the fields are no date, or if the era is neither BC nor AD.
//
// Java: catching the IllegalArgumentException of getTime or get.
func (c *Calendar) Complete() error {
	if c.origin.isShared() {
		return c.Clone().Complete()
	}
	c.prepare()
	if err := c.updateTime(); err != nil {
		return err
	}
	if c.state != whole {
		c.deriveFields()
	}
	return nil
}

func (c *Calendar) mustComplete() {
	if err := c.Complete(); err != nil {
		panic(err)
	}
}

// fieldGroups lists the fields that Java works out together.
var fieldGroups = [...][]Field{
	{Month, DayOfMonth, DayOfWeek},
	{WeekOfYear, WeekOfMonth, DayOfYear, DayOfWeekInMonth},
	{AMPM, Hour, HourOfDay, Minute, Second, Millisecond},
	{ZoneOffset, DSTOffset},
}

// updateTime also brings the fields that are present into their ranges. They keep their ages.
func (c *Calendar) updateTime() error {
	if c.hasTime {
		return nil
	}
	d := &c.fields
	time, err := d.time(&c.rules)
	if err != nil {
		return err
	}
	if !d.has(Era) && d.year() <= 0 {
		d.ages[Era] = derived
	}
	by := d.dayField()
	m := d.momentAt(c.rules.zone, time)
	c.time, c.hasTime, c.state = time, true, partial
	c.fill(&m, Era, Year)
	for _, group := range fieldGroups {
		if slices.ContainsFunc(group, d.has) || group[0] == Month && by != DayOfYear && by != WeekOfYear {
			c.fill(&m, group...)
		}
	}
	return nil
}

// deriveFields fills in what is missing or stale, and forgets in which order fields were set.
func (c *Calendar) deriveFields() {
	d := &c.fields
	isMissing := func(f Field) bool { return c.state != partial || !d.has(f) }
	o := offsetsAt(c.rules.zone, c.time)
	if c.state == partial {
		o = d.override(o, absent)
	}
	var m moment
	m.set(c.time, o)
	c.fill(&m, Era, Year)
	for _, group := range fieldGroups {
		if slices.ContainsFunc(group, isMissing) {
			c.fill(&m, group...)
		}
	}
	for f := range d.ages {
		d.ages[f] = derived
	}
	c.state = whole
}

// storeDeferred must come before any use of the fields.
func (c *Calendar) storeDeferred() {
	if c.state == deferred {
		c.deriveFields()
	}
}

func (c *Calendar) fill(m *moment, fields ...Field) {
	for _, f := range fields {
		c.fields.values[f] = m.field(f, c.rules.weeks)
	}
}

// moment completes the calendar, unless its fields are deferred, and returns what it shows.
func (c *Calendar) moment() (m moment) {
	if c.state == deferred {
		m.setIn(c.rules.zone, c.time)
		return m
	}
	c.mustComplete()
	m.set(c.time, offsets{c.fields.values[ZoneOffset], c.fields.values[DSTOffset]})
	return m
}

// Get returns the value of a field.
func (c *Calendar) Get(f Field) int32 {
	if c.origin.isShared() {
		return c.Clone().Get(f)
	}
	c.prepare()
	if c.state == deferred && Era <= f && f < fieldCount {
		m := c.moment()
		return m.field(f, c.rules.weeks)
	}
	c.mustComplete()
	return c.fields.values[f]
}

// Set notes the value of a field. In a lenient calendar, one that is out of range carries over.
func (c *Calendar) Set(f Field, value int32) {
	c.prepare()
	c.edit().give(f, value)
}

// edit returns the fields for a change, which leaves the time out of date.
func (c *Calendar) edit() *draft {
	if c.state == partial || c.state == deferred {
		c.deriveFields()
	}
	c.hasTime, c.state = false, stale
	return &c.fields
}

// SetDate sets [Year], [Month] and [DayOfMonth].
//
// Java: set(year, month, day).
func (c *Calendar) SetDate(year, month, day int32) {
	c.Set(Year, year)
	c.Set(Month, month)
	c.Set(DayOfMonth, day)
}

// SetDateHourMinute is [Calendar.SetDate], and also sets [HourOfDay] and [Minute].
//
// Java: set(year, month, day, hourOfDay, minute).
func (c *Calendar) SetDateHourMinute(year, month, day, hourOfDay, minute int32) {
	c.SetDate(year, month, day)
	c.Set(HourOfDay, hourOfDay)
	c.Set(Minute, minute)
}

// SetDateTime is [Calendar.SetDateHourMinute], and also sets [Second]. The milliseconds stay as they are.
//
// Java: set(year, month, day, hourOfDay, minute, second).
func (c *Calendar) SetDateTime(year, month, day, hourOfDay, minute, second int32) {
	c.SetDateHourMinute(year, month, day, hourOfDay, minute)
	c.Set(Second, second)
}

// Clear takes away all fields. The calendar then shows the start of 1970 in its zone.
func (c *Calendar) Clear() {
	c.checkChange()
	c.fields, c.hasTime, c.state = draft{}, false, stale
}

// ClearField takes away one field. The others may still tell its value, as [Hour] does that of [HourOfDay].
//
// Java: clear(field).
func (c *Calendar) ClearField(f Field) {
	c.prepare()
	c.storeDeferred()
	c.fields.remove(f)
	c.hasTime, c.state = false, stale
}

// IsSet reports whether a field has been set or worked out since it was cleared.
func (c *Calendar) IsSet(f Field) bool {
	c.checkMade()
	return c.state == deferred || c.fields.has(f)
}

// TimeInMillis returns the milliseconds since the start of 1970 in UTC.
//
// Java: getTimeInMillis.
func (c *Calendar) TimeInMillis() int64 {
	if c.origin.isShared() {
		return c.Clone().TimeInMillis()
	}
	c.prepare()
	if err := c.updateTime(); err != nil {
		panic(err)
	}
	return c.time
}

// SetTimeInMillis sets all fields from a time.
func (c *Calendar) SetTimeInMillis(millis int64) {
	c.checkChange()
	if c.time != millis || !c.hasTime || c.state != whole {
		c.time, c.hasTime, c.state = millis, true, deferred
	}
}

// Time is [Calendar.TimeInMillis] as a Date.
//
// Java: getTime.
func (c *Calendar) Time() Date { return Date{c.TimeInMillis()} }

// SetTime is [Calendar.SetTimeInMillis] for a Date.
func (c *Calendar) SetTime(d Date) { c.SetTimeInMillis(d.millis) }

// CompareTo returns -1, 0 or 1, as the time of c is earlier than that of other, the same or
// later. It changes neither, and reads both leniently.
func (c *Calendar) CompareTo(other *Calendar) int {
	a, b := c.lenientCopy(), other.lenientCopy()
	return cmp.Compare(a.TimeInMillis(), b.TimeInMillis())
}

// Before reports whether the time of c is earlier than that of other.
func (c *Calendar) Before(other *Calendar) bool { return c.CompareTo(other) < 0 }

// After reports whether the time of c is later than that of other.
func (c *Calendar) After(other *Calendar) bool { return c.CompareTo(other) > 0 }

func (c *Calendar) lenientCopy() Calendar {
	if !c.origin.isShared() {
		c.prepare()
	}
	lenient := *c.Clone()
	lenient.prepare()
	lenient.rules.strict = false
	return lenient
}

// TimeZone returns the calendar's zone.
//
// Java: getTimeZone.
func (c *Calendar) TimeZone() TimeZone { return TimeZone{c.lenientCopy().rules.zone} }

// SetTimeZone changes the zone. The time stays if it has been worked out, and otherwise the fields do.
func (c *Calendar) SetTimeZone(z TimeZone) {
	c.prepare()
	c.storeDeferred()
	c.rules.zone, c.state = z.get(), stale
}

// SetLenient says whether a value that is out of range carries over, as it does at first, or is an error.
func (c *Calendar) SetLenient(lenient bool) {
	c.checkChange()
	c.rules.strict = !lenient
}

// IsLenient returns what [Calendar.SetLenient] has set.
func (c *Calendar) IsLenient() bool { return !c.rules.strict }
