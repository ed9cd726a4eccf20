package decode

import (
	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/internal/io/column"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/fault"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/meta"
	"github.com/howdah-mr/howdah/internal/io/orcfile/internal/rle"
)

// dates are days from 1970, in the file's calendar.
type dates struct{ integers }

func (d *dates) read(n *node, v *column.Vector, count int) error {
	if err := d.integers.read(n, v, count); err != nil || n.format.Proleptic {
		return err
	}
	days := v.Ints[len(v.Ints)-count:]
	for i, day := range days {
		if day < clock.FirstGregorianDay {
			days[i] = clock.ProlepticDay(day)
		}
	}
	return nil
}

// timestamps are stored as instants: the seconds since 2015 began in the writer's zone, and
// nanoseconds. What a timestamp stands for is the time that a clock in that zone then showed.
// The type "with local time zone" is the same with UTC for the zone, and so is the instant itself.
type timestamps struct {
	seconds, nanos rle.Ints
	zone           *Zone
	epoch          int64
}

func (d *timestamps) start(n *node) error {
	name := n.stripe.Zone
	if n.typ.Kind == meta.Instant {
		name = "UTC"
	}
	zone, ok := LoadZone(name)
	if !ok {
		return fault.Unsupported("it was written in the unknown time zone %q", name)
	}
	d.zone, d.epoch = zone, zone.epoch()
	n.startInts(&d.seconds, meta.Data, true)
	n.startInts(&d.nanos, meta.Secondary, false)
	return nil
}

// nanoFactors undoes the shortening of nanoseconds, whose last three bits tell how many zeros were cut off.
var nanoFactors = [8]int64{1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// maxSeconds is more than Java's milliseconds can hold, and less than Go's time can.
const maxSeconds = 1 << 54

func (d *timestamps) read(n *node, v *column.Vector, count int) error {
	seconds, nanos, storedNanos := extend(&v.Ints, count), extend(&v.Nanos, count), n.ints[:count]
	if err := d.seconds.Read(seconds); err != nil {
		return err
	}
	if err := d.nanos.Read(storedNanos); err != nil {
		return err
	}
	isHybrid := !n.format.Proleptic
	for i, stored := range storedNanos {
		digits := stored >> 3
		nano, second := digits*nanoFactors[stored&7], seconds[i]+d.epoch
		if digits <= -1e9 || digits >= 1e9 || nano <= -1e9 || nano >= 1e9 || uint64(second+maxSeconds) > 2*maxSeconds {
			return fault.Corrupt("a timestamp is out of range")
		}
		if nano < 0 { // Arrow counts both parts of a time before 1970 backwards.
			second, nano = second-1, nano+1e9
		} else if second < 0 && nano >= 1e6 { // Others divide milliseconds by 1,000, which then rounds up.
			second--
		}
		second += d.zone.offsetAt(second)
		if isHybrid {
			second = clock.ProlepticSecond(second)
		}
		seconds[i], nanos[i] = second, int32(nano)
	}
	return nil
}
