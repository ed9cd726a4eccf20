package clock

import "math"

// Period is the state of a zone's clocks between two changes.
type Period struct {
	Offset  int32 // by how many seconds they are ahead of UTC
	Savings int32 // how much of that is due to summer time
}

// History is the periods of a time zone. It never changes.
type History struct {
	changes []int64  // the seconds at which one period gives way to the next
	periods []Period // one more than the changes

	// shortcuts spares a search. Its n-th entry is the period at n strides after the first change.
	shortcuts []uint16
}

// A stride of 2^24 seconds is about half a year.
const strideBits = 24

// Fixed returns the history of a zone that has always had one offset.
func Fixed(offset int32) *History { return &History{periods: []Period{{Offset: offset}}} }

func (h *History) makeShortcuts() {
	for i, change := range h.changes {
		for h.changes[0]+int64(len(h.shortcuts))<<strideBits < change {
			h.shortcuts = append(h.shortcuts, uint16(i))
		}
	}
}

// index returns the number of the period at a second before the table's end.
func (h *History) index(second int64) int {
	if len(h.changes) == 0 || second < h.changes[0] {
		return 0
	}
	i := len(h.changes) - 1
	if stride := (second - h.changes[0]) >> strideBits; stride < int64(len(h.shortcuts)) {
		i = int(h.shortcuts[stride])
	}
	for i < len(h.changes) && h.changes[i] <= second {
		i++
	}
	return i
}

// At returns the period at a second.
func (h *History) At(second int64) Period { return h.periods[h.index(intoTable(second))] }

// Span is [History.At], and also returns bounds within which the answer is the same.
// The second until is outside them.
func (h *History) Span(second int64) (p Period, from, until int64) {
	if second >= tableEnd {
		return h.At(second), second, second + 1
	}
	i := h.index(second)
	from, until = math.MinInt64, tableEnd
	if i > 0 {
		from = h.changes[i-1]
	}
	if i < len(h.changes) {
		until = h.changes[i]
	}
	return h.periods[i], from, until
}

// AtWall returns the periods in which the zone's clocks show a reading, which is counted as
// if it were UTC's. The two differ only where clocks were put back, and showed it twice.
// For a reading that they skipped, both are the period before the gap.
func (h *History) AtWall(wall int64) (earlier, later Period) {
	wall = intoTable(wall)
	i := h.index(wall - SecondsPerDay) // No offset is as large as a day.
	for i < len(h.changes) && h.changes[i]+int64(h.periods[i+1].Offset) <= wall {
		i++
	}
	if i > 0 && wall < h.changes[i-1]+int64(h.periods[i-1].Offset) {
		return h.periods[i-1], h.periods[i]
	}
	return h.periods[i], h.periods[i]
}

// The table ends with a cycle of 28 years, in which each zone keeps its last rule, and in which
// each kind of year occurs.
const (
	cycleStart = 2101
	tableEnd   = 58074 * SecondsPerDay // the start of 2129
)

func intoTable(second int64) int64 {
	if second < tableEnd {
		return second
	}
	return intoCycle(second)
}

// intoCycle moves a second to a year of the cycle that has the same length and days of the week.
func intoCycle(second int64) int64 {
	year := GregorianDate(second / SecondsPerDay).Year
	start, end := newYear(year), newYear(year+1)
	twin := int64(cycleStart)
	for Weekday(newYear(twin)) != Weekday(start) || Weekday(newYear(twin+1)) != Weekday(end) {
		twin++
	}
	return second - (start-newYear(twin))*SecondsPerDay
}

func newYear(year int64) int64 { return Date{year, 1, 1}.GregorianDay() }
