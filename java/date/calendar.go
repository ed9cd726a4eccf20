package date

import (
	"cmp"
	"slices"

	"github.com/howdah-mr/howdah/internal/format/clock"
)

// Calendar converts between a time and fields such as the month or the week, and does
// arithmetic on them. It is Julian before 15 October 1582. It serves one goroutine.
//
// As in Java, [Calendar.Set] only notes a value. The time is worked out when it is next needed, and
// where fields disagree, those that were set last count. If the calendar is not lenient and the
// fields are wrong, the method that needs the time panics with the error of [Calendar.Complete].
//
// Java: java.util.GregorianCalendar, and Calendar.
type Calendar struct {
	rules   rules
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
)

// NewCalendar returns a lenient calendar that shows the present in the default zone.
//
// Java: Calendar.getInstance() and new GregorianCalendar().
func NewCalendar() *Calendar { return new(Calendar).startNow(TimeZone{}, true) }

// NewCalendarIn is [NewCalendar] for another zone.
//
// Java: Calendar.getInstance(zone) and new GregorianCalendar(zone).
func NewCalendarIn(z TimeZone) *Calendar { return new(Calendar).startNow(z, false) }

func (c *Calendar) startNow(z TimeZone, inDefaultZone bool) *Calendar {
	c.rules = defaultRules()
	if !inDefaultZone {
		c.rules.zone = z.get()
	}
	c.SetTime(Now())
	return c
}

// NewCalendarOf returns a lenient calendar in the default zone. The month counts from 0.
//
// Java: new GregorianCalendar(year, month, day, hour, minute, second), and the forms with fewer numbers.
func NewCalendarOf(year, month, day, hourOfDay, minute, second int32) *Calendar {
	c := &Calendar{rules: defaultRules()}
	c.SetDate(year, month, day)
	if noon := int32(12); hourOfDay >= noon && hourOfDay < 2*noon {
		c.fields.values[AMPM], c.fields.values[Hour] = PM, hourOfDay-noon
	} else {
		c.fields.values[Hour] = hourOfDay
	}
	c.fields.ages[AMPM], c.fields.ages[Hour] = derived, derived
	c.SetTimeOfDay(hourOfDay, minute, second)
	return c
}

// Clone returns a copy.
func (c *Calendar) Clone() *Calendar {
	clone := *c
	return &clone
}

// Complete works out the time and all fields. It returns an error if the calendar is not lenient
// and the fields are no date, or if the era is neither BC nor AD.
//
// Java: catching the IllegalArgumentException of getTime or get.
func (c *Calendar) Complete() error {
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
	isMissing := func(f Field) bool { return c.state == stale || !d.has(f) }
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

func (c *Calendar) fill(m *moment, fields ...Field) {
	for _, f := range fields {
		c.fields.values[f] = m.field(f, c.rules.weeks)
	}
}

// moment completes the calendar, and returns what it shows.
func (c *Calendar) moment() (m moment) {
	c.mustComplete()
	m.set(c.time, offsets{c.fields.values[ZoneOffset], c.fields.values[DSTOffset]})
	return m
}

// Get returns the value of a field.
func (c *Calendar) Get(f Field) int32 {
	if !c.hasTime || c.state != whole {
		c.mustComplete()
	}
	return c.fields.values[f]
}

// Set notes the value of a field. In a lenient calendar, one that is out of range carries over.
func (c *Calendar) Set(f Field, value int32) {
	if c.state == partial {
		c.deriveFields()
	}
	c.fields.give(f, value)
	c.hasTime, c.state = false, stale
}

// SetDate sets [Year], [Month] and [DayOfMonth].
//
// Java: set(year, month, day).
func (c *Calendar) SetDate(year, month, day int32) {
	c.Set(Year, year)
	c.Set(Month, month)
	c.Set(DayOfMonth, day)
}

// SetTimeOfDay sets [HourOfDay], [Minute] and [Second], and leaves the milliseconds as they are.
func (c *Calendar) SetTimeOfDay(hourOfDay, minute, second int32) {
	c.Set(HourOfDay, hourOfDay)
	c.Set(Minute, minute)
	c.Set(Second, second)
}

// Clear takes away all fields. The calendar then shows the start of 1970 in its zone.
func (c *Calendar) Clear() { c.fields, c.hasTime, c.state = draft{}, false, stale }

// ClearField takes away one field. The others may still tell its value, as [Hour] does that of [HourOfDay].
//
// Java: clear(field).
func (c *Calendar) ClearField(f Field) {
	c.fields.remove(f)
	c.hasTime, c.state = false, stale
}

// IsSet reports whether a field has been set or worked out since it was cleared.
func (c *Calendar) IsSet(f Field) bool { return c.fields.has(f) }

// TimeInMillis returns the milliseconds since the start of 1970 in UTC.
//
// Java: getTimeInMillis.
func (c *Calendar) TimeInMillis() int64 {
	if err := c.updateTime(); err != nil {
		panic(err)
	}
	return c.time
}

// SetTimeInMillis sets all fields from a time.
func (c *Calendar) SetTimeInMillis(millis int64) {
	if c.time != millis || !c.hasTime || c.state != whole {
		c.time, c.hasTime, c.state = millis, true, stale
		c.deriveFields()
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
	lenient := *c
	lenient.rules.strict = false
	return lenient
}

// TimeZone returns the calendar's zone.
//
// Java: getTimeZone.
func (c *Calendar) TimeZone() TimeZone { return TimeZone{c.rules.zone} }

// SetTimeZone changes the zone. The time stays if it has been worked out, and otherwise the fields do.
func (c *Calendar) SetTimeZone(z TimeZone) { c.rules.zone, c.state = z.get(), stale }

// SetLenient says whether a value that is out of range carries over, as it does at first, or is an error.
func (c *Calendar) SetLenient(lenient bool) { c.rules.strict = !lenient }

// IsLenient returns what [Calendar.SetLenient] has set.
func (c *Calendar) IsLenient() bool { return !c.rules.strict }

// SetCalendar gives the format the zone, the leniency and the weeks that c has now.
func (f *SimpleDateFormat) SetCalendar(c *Calendar) {
	f.rules = c.rules
	f.namedZone.Store(0)
}

// FirstDayOfWeek returns the day on which weeks start. At first that is [Sunday].
//
// Java: getFirstDayOfWeek.
func (c *Calendar) FirstDayOfWeek() int32 { return int32(c.rules.weeks.FirstDay) + Sunday }

// SetFirstDayOfWeek sets the day on which weeks start. For the weeks of ISO 8601 and of most of
// Europe, set [Monday], and 4 with [Calendar.SetMinimalDaysInFirstWeek].
func (c *Calendar) SetFirstDayOfWeek(day int32) {
	c.setWeeks(clock.Weeks{FirstDay: int64(day - Sunday), MinimalDays: c.rules.weeks.MinimalDays})
}

// MinimalDaysInFirstWeek returns how many days of a year or a month its week 1 must have. At first that is 1.
//
// Java: getMinimalDaysInFirstWeek.
func (c *Calendar) MinimalDaysInFirstWeek() int32 { return int32(c.rules.weeks.MinimalDays) }

// SetMinimalDaysInFirstWeek sets how many days of a year or a month its week 1 must have.
func (c *Calendar) SetMinimalDaysInFirstWeek(days int32) {
	c.setWeeks(clock.Weeks{FirstDay: c.rules.weeks.FirstDay, MinimalDays: int64(days)})
}

// setWeeks numbers anew the weeks that were worked out, and leaves those that were set.
func (c *Calendar) setWeeks(weeks clock.Weeks) {
	if weeks == c.rules.weeks {
		return
	}
	c.rules.weeks = weeks
	without := c.lenientCopy()
	without.ClearField(WeekOfMonth)
	without.ClearField(WeekOfYear)
	for _, f := range [...]Field{WeekOfMonth, WeekOfYear} {
		if c.fields.ages[f] == derived {
			c.fields.values[f] = without.Get(f)
		}
	}
}

// WeekYear returns the year to which [WeekOfYear] belongs. The year before 1 is 0.
//
// Java: getWeekYear.
func (c *Calendar) WeekYear() int32 {
	m := c.moment()
	year, _ := m.yearAndWeek(c.rules.weeks)
	return int32(year)
}

// WeeksInWeekYear returns the number of weeks in [Calendar.WeekYear].
//
// Java: getWeeksInWeekYear.
func (c *Calendar) WeeksInWeekYear() int32 {
	lenient := c.lenientCopy()
	return c.weeksIn(monthsFrom(int64(lenient.WeekYear()), 1, 12))
}

func (c *Calendar) weeksIn(year span) int32 {
	return int32(c.rules.weeks.WeekOne(year.end)-c.rules.weeks.WeekOne(year.first)) / 7
}

// SetWeekDate moves to a day of a week of a [Calendar.WeekYear]. It returns an error if
// dayOfWeek is no day, or if the calendar is not lenient and the year has no such week.
func (c *Calendar) SetWeekDate(weekYear, weekOfYear, dayOfWeek int32) error {
	changed := *c
	if changed.state == partial {
		changed.deriveFields()
	}
	if err := changed.fields.giveWeekDate(weekYear, weekOfYear, dayOfWeek, &c.rules); err != nil {
		return err
	}
	*c = changed
	c.hasTime, c.state = false, stale
	return c.Complete()
}
