package javatime

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// ZoneID is a time zone: a region such as Europe/Paris, or a fixed offset such as +02:00.
// The zero value is [UTC].
//
// Java: ZoneId, and ZoneOffset.
type ZoneID struct {
	region *zone.Zone // nil for a fixed offset
	offset int32
	prefix zonePrefix
}

// zonePrefix tells what stands before an offset, as in GMT+02:00. It is an index of zonePrefixes.
type zonePrefix uint8

var zonePrefixes = [...]string{"", "UTC", "GMT", "UT"}

func prefixOf(id string) zonePrefix {
	for i := 1; i < len(zonePrefixes); i++ {
		if strings.HasPrefix(id, zonePrefixes[i]) {
			return zonePrefix(i)
		}
	}
	return 0
}

func (p zonePrefix) with(offset int32) ZoneID {
	if offset == 0 && p != 0 {
		if region := zone.Named(zonePrefixes[p]); region != nil {
			return ZoneID{region: region}
		}
	}
	return ZoneID{offset: offset, prefix: p}
}

// UTC is the offset Z.
//
// Java: ZoneOffset.UTC.
var UTC ZoneID

const maxOffset = 18 * 60 * 60

// SystemDefault returns the default zone, which package date describes.
//
// Java: ZoneId.systemDefault.
func SystemDefault() ZoneID { return MustZoneOf(zone.Default().Region) }

// ZoneOf returns the zone of an id such as Europe/Paris, +02:00, UTC+2 or Z. As in Java,
// an unknown id is an error, and so is a short one such as PST.
//
// Java: ZoneId.of, and ZoneOffset.of.
func ZoneOf(id string) (ZoneID, error) {
	if region := zone.Named(id); region != nil && region.Region == id {
		return ZoneID{region: region}, nil
	}
	prefix := prefixOf(id)
	switch rest := id[len(zonePrefixes[prefix]):]; {
	case id == "Z" || prefix != 0 && rest == "":
		return prefix.with(0), nil
	case len(id) <= 1 || rest[0] == '+' || rest[0] == '-':
		offset, err := offsetOf(rest)
		if err != nil && prefix != 0 {
			err = failure("Invalid ID for offset-based ZoneId: %s", id)
		}
		return prefix.with(offset), err
	case !regionForm.MatchString(id):
		return UTC, failure("Invalid ID for region-based ZoneId, invalid format: %s", id)
	}
	return UTC, &DateTimeError{"Unknown time-zone ID: " + id, "ZoneRulesException"}
}

// MustZoneOf is [ZoneOf] for an id that is known to be right. It panics on an error.
func MustZoneOf(id string) ZoneID { return must(ZoneOf(id)) }

var (
	regionForm = regexp.MustCompile(`^[A-Za-z][\w~/.+-]+$`)
	offsetForm = regexp.MustCompile(`^[+-](\d|\d\d(\d\d){0,2}|\d\d(:\d\d){1,2})$`)
)

func offsetOf(id string) (int32, error) {
	if !offsetForm.MatchString(id) {
		return 0, failure("Invalid ID for ZoneOffset, invalid format: %s", id)
	}
	var seconds int32
	digits := strings.ReplaceAll(id[1:], ":", "")
	for range 3 {
		pair := digits[:min(2, len(digits))]
		n, _ := strconv.Atoi(pair) // What is left out is 0.
		if n > 59 {
			return 0, errOffsetRange
		}
		seconds, digits = 60*seconds+int32(n), digits[len(pair):]
	}
	if id[0] == '-' {
		seconds = -seconds
	}
	z, err := ZoneOfTotalSeconds(seconds)
	return z.offset, err
}

var errOffsetRange = failure("Zone offset not in valid range: -18:00 to +18:00")

// ZoneOfTotalSeconds returns the offset that is some seconds ahead of UTC, up to 18 hours.
//
// Java: ZoneOffset.ofTotalSeconds, and ofHours.
func ZoneOfTotalSeconds(seconds int32) (ZoneID, error) {
	if seconds < -maxOffset || seconds > maxOffset {
		return UTC, errOffsetRange
	}
	return ZoneID{offset: seconds}, nil
}

// TotalSeconds returns by how many seconds a fixed offset is ahead of UTC. It panics for a
// region, whose offset at some time is that of [ZonedDateTime.Offset].
//
// Java: ZoneOffset.getTotalSeconds.
func (z ZoneID) TotalSeconds() int32 {
	if z.region != nil {
		panic("javatime: " + z.region.ID + " is a region, and not a fixed offset")
	}
	return z.offset
}

// ID returns the zone's id.
func (z ZoneID) ID() string {
	if z.region != nil {
		return z.region.ID
	}
	return string(z.append(make([]byte, 0, 16)))
}

// String returns the zone's id.
func (z ZoneID) String() string { return z.ID() }

// HashCode returns Java's hash code.
func (z ZoneID) HashCode() int32 {
	if z.isOffset() {
		return z.offset
	}
	return java.HashCode(z.ID())
}

func (z ZoneID) append(dst []byte) []byte {
	if z.region != nil {
		return append(dst, z.region.ID...)
	}
	dst = append(dst, zonePrefixes[z.prefix]...)
	if z.offset == 0 && z.prefix != 0 {
		return dst
	}
	return offsetID.append(dst, z.offset)
}

func (z ZoneID) isOffset() bool { return z.region == nil && z.prefix == 0 }

func (z ZoneID) periodAt(t Instant) clock.Period {
	if z.region == nil {
		return clock.Period{Offset: z.offset}
	}
	return z.region.Modern().At(t.second)
}

// offsetsAtWall returns two different offsets if the zone's clocks show t twice. In a gap, both are that before it.
func (z ZoneID) offsetsAtWall(t LocalDateTime) (earlier, later int32) {
	if z.region == nil {
		return z.offset, z.offset
	}
	first, second := z.region.Modern().AtWall(t.instantAt(0).second)
	return first.Offset, second.Offset
}
