package date

import (
	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/java/date/internal/words"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

// TimeZone is a time zone with Java's id, offsets and names. It never changes, and
// can be compared with ==. The zero value acts as GMT.
//
// Java: java.util.TimeZone.
type TimeZone struct{ zone *zone.Zone }

// GetTimeZone returns the zone of an id such as America/New_York, PST or GMT+8. As in Java,
// an unknown id gives GMT, and so do "UTC+8" and "EDT". [LookupTimeZone] tells such ids.
//
// Java: TimeZone.getTimeZone.
func GetTimeZone(id string) TimeZone {
	z, _ := LookupTimeZone(id)
	return z
}

// LookupTimeZone is [GetTimeZone], and also reports whether the id is known.
func LookupTimeZone(id string) (TimeZone, bool) {
	if z := zone.Find(id); z != nil {
		return TimeZone{z}, true
	}
	return TimeZone{zone.GMT()}, false
}

// AvailableIDs returns the ids of all zones but the custom ones, in order.
//
// Java: TimeZone.getAvailableIDs.
func AvailableIDs() []string {
	var ids []string
	for _, z := range zone.All() {
		ids = append(ids, z.ID)
	}
	return ids
}

// DefaultTimeZone returns the default zone, which the package's documentation describes.
//
// Java: TimeZone.getDefault.
func DefaultTimeZone() TimeZone { return TimeZone{zone.Default()} }

// SetDefaultTimeZone changes the default zone of this process. Formats and calendars that have a zone
// keep it. The zero TimeZone restores the zone with which the process started.
//
// Call it in an init function, which tasks on YARN run too. To change the zone while tasks
// run panics, since it would reach the other tasks of a local job at some point in their work.
//
// Java: TimeZone.setDefault.
func SetDefaultTimeZone(z TimeZone) {
	if z.zone == nil {
		z.zone = zone.AtStart()
	}
	if spare.TasksRun() && z.zone != zone.Default() {
		panic("date: the default time zone cannot change while tasks run, as they share it: call SetDefaultTimeZone in an init function")
	}
	zone.SetDefault(z.zone)
}

func (z TimeZone) get() *zone.Zone {
	if z.zone == nil {
		return zone.GMT()
	}
	return z.zone
}

// ID returns the zone's id. That of a custom zone has the form GMT+08:00.
//
// Java: getID.
func (z TimeZone) ID() string { return z.get().ID }

// String returns the zone's id.
func (z TimeZone) String() string { return z.ID() }

// MarshalText returns the zone's id.
func (z TimeZone) MarshalText() ([]byte, error) { return []byte(z.ID()), nil }

// ToZoneID returns the zone as java.time has it. For PST that is America/Los_Angeles. It panics
// for a custom zone that is more than 18 hours from UTC.
//
// Java: toZoneId.
func (z TimeZone) ToZoneID() javatime.ZoneID {
	id, err := javatime.ZoneOf(z.get().Region)
	if err != nil {
		panic(err)
	}
	return id
}

// Offset returns by how many milliseconds the zone's clocks are ahead of UTC at a time.
//
// Java: getOffset.
func (z TimeZone) Offset(millis int64) int32 { return offsetsAt(z.get(), millis).total() }

// RawOffset returns the zone's standard offset of today, in milliseconds.
//
// Java: getRawOffset.
func (z TimeZone) RawOffset() int32 { return 1000 * z.get().RawOffset }

// DSTSavings returns the milliseconds that summer time adds today, or 0 if the zone has none.
//
// Java: getDSTSavings.
func (z TimeZone) DSTSavings() int32 { return 1000 * z.get().Savings }

// UseDaylightTime reports whether the zone still has summer time.
//
// Java: useDaylightTime.
func (z TimeZone) UseDaylightTime() bool { return z.DSTSavings() != 0 }

// InDaylightTime reports whether summer time holds at d.
//
// Java: inDaylightTime.
func (z TimeZone) InDaylightTime(d Date) bool { return offsetsAt(z.get(), d.millis).savings != 0 }

// Style is the length of a zone's name.
type Style int32

// The styles, as TimeZone.SHORT and TimeZone.LONG.
const (
	Short Style = iota // such as PST
	Long               // such as Pacific Standard Time
)

// DisplayName returns the English name of the zone's standard time or summer time.
//
// Java: getDisplayName.
func (z TimeZone) DisplayName(daylight bool, style Style) string {
	return z.get().Names[words.English].Name(daylight, style == Long)
}

// offsets is the two parts of a zone's offset from UTC, in milliseconds.
type offsets struct{ standard, savings int32 }

func (o offsets) total() int32 { return o.standard + o.savings }

func offsetsOf(p clock.Period) offsets {
	return offsets{1000 * (p.Offset - p.Savings), 1000 * p.Savings}
}

func offsetsAt(z *zone.Zone, millis int64) offsets {
	second, _ := clock.FloorDivide(millis, 1000)
	return offsetsOf(z.Legacy().At(second))
}

// offsetsAtWall takes a reading of the zone's clocks. Of two that are alike, Java means the later.
func offsetsAtWall(z *zone.Zone, wall int64) offsets {
	second, _ := clock.FloorDivide(wall, 1000)
	_, later := z.Legacy().AtWall(second)
	return offsetsOf(later)
}
