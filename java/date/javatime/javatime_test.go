package javatime

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"
)

// Package compat_test/date compares the answers with Java's.

func TestARecordCostsNoMemory(t *testing.T) {
	line, buffer := []byte("13/Mar/2011:03:30:00 -0400"), make([]byte, 0, 64)
	allocations := testing.AllocsPerRun(10, func() {
		parsed := must(ParseZonedDateTime(line, MustFormatterOfPattern("dd/MMM/yyyy:HH:mm:ss Z")))
		formatter := MustFormatterOfPattern("uuuu-MM-dd[ HH z]").WithZone(MustZoneOf("Europe/Paris"))
		buffer = formatter.Append(buffer[:0], parsed.Plus(1, Months))
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestWhatIsMissingIsRefused(t *testing.T) {
	for _, pattern := range []string{"h B", "v", strings.Repeat("[", 1_000_000)} {
		if _, err := FormatterOfPattern(pattern); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%.9s gives %v", pattern, err)
		}
	}
}

func TestArithmeticNeverWrapsAround(t *testing.T) {
	for unit := Millis; unit <= Years; unit++ {
		for _, amount := range []int64{math.MaxInt64, math.MinInt64} {
			if unit == Millis {
				if got := (LocalDateTime{}).Plus(amount, unit).ToInstant(UTC).ToEpochMilli(); got != amount {
					t.Errorf("%d milliseconds come back as %d", amount, got)
				}
				continue
			}
			func() {
				defer func() {
					if _, ok := recover().(*DateTimeError); !ok {
						t.Errorf("%d %v are no error", amount, unit)
					}
				}()
				LocalDateTime{}.Plus(amount, unit)
			}()
		}
	}
}

func TestGoTimeIsTheSameInstantAndReading(t *testing.T) {
	want := time.Date(1500, 2, 28, 23, 4, 5, 6, time.FixedZone("", -3*3600))
	got := InstantFromGoTime(want).AtZone(MustZoneOf("-03:00")).GoTime()
	if got.Format(time.RFC3339Nano) != want.Format(time.RFC3339Nano) {
		t.Errorf("got %v", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("uuuu-MM-dd['T'HH:mm[:ss.SSS]]XXX", "2011-03-13T03:30Z", uint8(0))
	f.Add("Y w e g N A O VV zzzz ppd", "-9 99 7 1 9223372036854775807 1 GMT+1 UT Z  😀", uint8(2))
	f.Add("y M W E", "999999999 12 6 Sat", uint8(1))
	f.Fuzz(func(t *testing.T, pattern, text string, style uint8) {
		formatters := []*DateTimeFormatter{ISOInstant, ISODateTime, ISOWeekDate, BasicISODate, RFC1123DateTime}
		if formatter, err := FormatterOfPattern(pattern); err == nil {
			formatters = append(formatters, formatter)
		}
		for _, formatter := range formatters {
			_, err := ParseZonedDateTime(text, formatter.WithResolverStyle(ResolverStyle(style%3)))
			if _, ok := errors.AsType[*ParseError](err); err != nil && !ok {
				t.Errorf("%#v", err)
			}
		}
	})
}

func FuzzZoneOf(f *testing.F) {
	f.Add("UTC+05:30")
	f.Add("")
	f.Fuzz(func(t *testing.T, id string) {
		if z, err := ZoneOf(id); err == nil && MustZoneOf(z.ID()) != z {
			t.Errorf("%q gives %v, whose id is that of another zone", id, z)
		}
	})
}
