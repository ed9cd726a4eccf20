package date

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date"
)

// dice draws the input of scripts.
type dice struct {
	*rand.Rand
	zones []string
}

// oddZones have between them most kinds of change. The database has long left them alone.
var oddZones = []string{
	"UTC", "America/New_York", "America/Los_Angeles", "Europe/London", "Europe/Berlin", "Asia/Kolkata", "Asia/Shanghai",
	"America/Sao_Paulo", "Australia/Lord_Howe", "Pacific/Apia", "America/St_Johns", "Europe/Moscow", "Asia/Kathmandu",
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) oneIn(n int) bool          { return d.IntN(n) == 0 }
func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }
func (d dice) region() string            { return pick(d, pick(d, oddZones, d.zones)...) }
func (d dice) locale() string            { return pick(d, "us", "us", "us", "root") }
func (d dice) inYears(low, high int) int64 {
	start := time.Date(d.between(low, high), 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli()
	if d.oneIn(4) { // Weeks are hardest around the new year.
		return start + d.Int64N(14*86_400_000) - 7*86_400_000
	}
	return start + d.Int64N(366*86_400_000)
}

func (d dice) zone() string {
	if d.oneIn(8) {
		return pick(d, "GMT+8", "GMT-3:30", "GMT+0545", "GMT-00:00", "PST", "IST", "CTT", "GMT", "Nowhere")
	}
	return d.region()
}

// instant is often close to a change of the zone's clocks.
func (d dice) instant(zone string) int64 {
	switch d.IntN(12) {
	case 0:
		return pick(d, d.inYears(-3, 3), d.inYears(1581, 1584), 86_400_000*clock.FirstGregorianDay+int64(d.between(-500, 500))*3_600_000)
	case 1:
		return d.inYears(-500, 3000)
	case 2:
		return d.inYears(1850, 2140)
	case 3, 4, 5, 6:
		if z, ok := clock.Zones()[zone]; ok {
			_, _, change := z.Legacy().Span(d.inYears(1899, 2045) / 1000)
			return 1000*change + int64(pick(d, 0, 0, 0, -1, 1))*86_400_000 + int64(d.between(-6, 6))*1_800_000
		}
	}
	return d.inYears(1965, 2040)
}

// mangle makes a few small changes to a text.
func (d dice) mangle(text string) string {
	runes := []rune(text)
	for range pick(d, 1, 1, 1, 2, 3) {
		at := d.IntN(len(runes) + 1)
		end := min(at+1, len(runes))
		switch d.IntN(10) {
		case 0:
			runes = slices.Delete(runes, at, end)
		case 1:
			runes = runes[:at]
		case 2:
			runes = []rune(pick(d, strings.ToLower, strings.ToUpper)(string(runes)))
		case 3, 4:
			junk := pick(d, " ", "\t", "-", "+", "0", "9", "00", ":", ".", "E", "E1", "E-1", "x", "Z", "é", "٣", "NaN", "∞", "GMT", "PST", "CEST", "UTC", "99999999999")
			runes = slices.Insert(runes, at, []rune(junk)...)
		default: // Other digits make other dates, and wrong ones.
			if i := slices.IndexFunc(runes[at:], func(r rune) bool { return '0' <= r && r <= '9' }); i >= 0 {
				runes[at+i] = '0' + pick[rune](d, 0, 1, 2, 3, d.Int32N(10))
			}
		}
	}
	return string(runes)
}

var usualPatterns = []string{
	"yyyy-MM-dd HH:mm:ss", "yyyy-MM-dd'T'HH:mm:ss.SSS", "dd/MMM/yyyy:HH:mm:ss Z", "EEE MMM dd HH:mm:ss zzz yyyy", "yyyyMMddHHmmss",
	"M/d/yy h:mm a", "yyyy-MM-dd'T'HH:mm:ssXXX", "YYYY-MM-dd", "EEEE, MMMM d, yyyy G", "yyMMdd", "yyyy-DDD HH", "ddMMMyyyy",
}

func (d dice) simplePattern() string {
	if d.oneIn(3) {
		return pick(d, usualPatterns...)
	}
	var pattern strings.Builder
	for range d.between(1, 7) {
		letter := pick(d, strings.Split("GyyyYMMMLwWDdddFEEuaHHkKhmsSzzZX", "")...)
		pattern.WriteString(strings.Repeat(letter, pick(d, 1, 2, 2, 2, 3, 3, 3, d.between(1, 5))))
		pattern.WriteString(pick(d, "", " ", " ", " ", "-", "/", ":", ", ", "'T'", "''", " 'o''clock' ", "年"))
	}
	if d.oneIn(40) {
		return d.mangle(pattern.String())
	}
	return pattern.String()
}

func (d dice) formatScript() script {
	defaultZone, zone := d.zone(), d.zone()
	pattern := d.simplePattern()
	s := script{{"default", defaultZone}, {"pattern", pattern, d.locale()}}
	if d.oneIn(6) {
		s = append(s, step{"calendar", 0}, step{"setFirstDay", d.between(1, 7)}, step{"setMinimalDays", d.between(1, 7)}, step{"useCalendar"})
	}
	if d.oneIn(2) {
		s = append(s, step{"formatZone", zone})
	} else {
		zone = defaultZone
	}
	if d.oneIn(3) {
		s = append(s, step{"formatStrict"})
	}
	s = append(s, step{"century", d.inYears(1930, 1990)})
	for range 3 {
		millis := d.instant(zone)
		if !isComparable(pattern, yearOf(fmt.Sprint(millis))) {
			continue
		}
		s = append(s, step{"format", millis})
		text := lastResult(s) // Our own text is only the question. What it means is for Java to say.
		for _, next := range []step{{"parse", text}, {"parse", d.mangle(text)}, {"parseAt", "é " + d.mangle(text), pick(d, 2, 2, 2, 1, 90)}} {
			overflowsWeekYear := strings.Contains(pattern, "Y") && strings.Contains(next.text(1), "999999")
			if !overflowsWeekYear && isComparable(pattern, yearOf(lastResult(append(s, next)))) {
				s = append(s, next)
			}
		}
	}
	return s
}

func lastResult(s script) string {
	results := playDates(s)
	return results[len(results)-1]
}

// yearOf returns the year of the time at the start of a result, or 2000 if it has none.
func yearOf(result string) int64 {
	var millis int64
	if _, err := fmt.Sscan(result, &millis); err != nil {
		return 2000
	}
	return clock.HybridDate(millis / 86_400_000).Year
}

// isComparable leaves out what the manual lists as different: times at which Java's
// numbers overflow, and week years at the start of our era and before.
func isComparable(pattern string, year int64) bool {
	return max(year, -year) < 1e6 && (year > 2 || !strings.Contains(pattern, "Y"))
}

// countsWeeks reports whether a step is one that the manual lists as different in 1582 and before the year 2.
func countsWeeks(s step) bool {
	if s[0] == "roll" || s[0] == "range" {
		return slices.Contains([]date.Field{date.WeekOfYear, date.WeekOfMonth, date.DayOfWeekInMonth}, s.field(1))
	}
	return s[0] == "weekYear" || s[0] == "setWeekDate"
}

// Java's fields contradict its time once an hour is rolled under an offset that is not the zone's.
func rollsHour(s step) bool {
	return s[0] == "roll" && (s.field(1) == date.Hour || s.field(1) == date.HourOfDay)
}
func setsOffset(s step) bool { return s[0] == "set" && s.field(1) >= date.ZoneOffset }

func (d dice) zoneScript() script {
	zone := d.zone()
	custom := "GMT" + pick(d, "+", "-") + pick(d, "1", "05", "530", "0800", "8:00", "11:45", "24", "0")
	millis := pick(d, d.instant(zone), d.instant(zone), d.instant(zone), int64(d.Uint64())>>d.IntN(20))
	return script{
		{"zone", zone, millis}, {"zone", fmt.Sprintf("%.12s", d.mangle(custom)), 0}, {"default", zone}, {"date", millis},
		{"dateOf", d.between(-10, 140), d.between(-2, 13), d.between(-1, 33), d.between(0, 25), d.between(0, 60), d.between(-1, 60)},
		{"isLeapYear", pick(d, 1, 100) * d.between(-20, 30)},
	}
}

// value is mostly in the field's range.
func (d dice) value(f date.Field) int {
	most := map[date.Field]int{
		date.Era: 1, date.Month: 11, date.WeekOfYear: 53, date.WeekOfMonth: 5, date.DayOfMonth: 31, date.DayOfYear: 366, date.DayOfWeek: 7,
		date.DayOfWeekInMonth: 5, date.AMPM: 1, date.Hour: 11, date.HourOfDay: 23, date.Minute: 59, date.Second: 59, date.Millisecond: 999,
	}[f]
	switch {
	case f == date.Year:
		return pick(d, d.between(1990, 2040), d.between(1990, 2040), d.between(-3, 2500))
	case f == date.ZoneOffset:
		return d.between(-12, 12) * 3_600_000
	case f == date.DSTOffset:
		return d.IntN(2) * 3_600_000
	case d.oneIn(8):
		return d.between(-2*most, 3*most)
	}
	return d.between(0, most)
}

func (d dice) calendarScript() script {
	zone := d.zone()
	s := script{{"default", zone}, {"calendar", d.instant(zone)}}
	if d.oneIn(5) {
		s[1] = step{"calendarOf", d.value(date.Year), d.value(date.Month), d.value(date.DayOfMonth), d.value(date.HourOfDay), d.value(date.Minute), 0}
	}
	for range d.between(1, 10) {
		next := d.calendarStep(zone)
		if rollsHour(next) && slices.ContainsFunc(s, setsOffset) {
			continue
		}
		if countsWeeks(next) {
			if year := yearOf(lastResult(append(s, step{"setLenient", 1}, step{"time"}))); year <= 2 || year == 1582 {
				continue
			}
		}
		s = append(s, next)
	}
	return append(s, step{"time"}, step{"fields"})
}

func (d dice) calendarStep(zone string) step {
	f := date.Field(d.IntN(int(date.ZoneOffset)))
	if d.oneIn(30) {
		f = pick(d, date.ZoneOffset, date.DSTOffset)
	}
	amount := pick(d, 1, -1, d.between(-15, 15), d.between(-400, 400))
	switch d.IntN(8) {
	case 0, 1, 2:
		return step{"set", int(f), d.value(f)}
	case 3:
		return step{"add", int(f), amount}
	case 4:
		return step{"roll", int(f), amount}
	case 5:
		return pick(d, step{"time"}, step{"fields"}, step{"weekYear"}, step{"isSet", int(f)}, step{"range", int(f)})
	case 6:
		return pick(d, step{"clear"}, step{"clearField", int(f)}, step{"setFirstDay", d.between(1, 7)}, step{"setMinimalDays", d.between(1, 7)})
	}
	weekDate := step{"setWeekDate", d.value(date.Year), d.value(date.WeekOfYear), d.between(1, 7)}
	return pick(d, step{"setZone", d.zone()}, step{"setLenient", d.IntN(2)}, step{"setTime", d.instant(zone)}, weekDate)
}
