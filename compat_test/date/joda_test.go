package date

import (
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

// A port reads a text as docs/java-dates.md advises.
type port func(text string) (javatime.ZonedDateTime, bool)

var newYork = javatime.MustZoneOf("America/New_York")

func portWithOffset(text string) (javatime.ZonedDateTime, bool) {
	t, err := javatime.ParseZonedDateTime(text, javatime.MustFormatterOfPattern("uuuu-M-d'T'H:m:s[XXX][XX][X]"))
	return t.WithZoneSameInstant(newYork), err == nil
}

func portWithZone(text string) (javatime.ZonedDateTime, bool) {
	t, err := javatime.ParseZonedDateTime(text, javatime.MustFormatterOfPattern("uuuu-M-d H:m VV"))
	return t, err == nil
}

func portWithFraction(text string) (javatime.ZonedDateTime, bool) {
	f := javatime.MustFormatterOfPattern("uuuu-M-d H:m:s.[SSS][SS][S]").WithResolverStyle(javatime.Strict)
	t, err := javatime.ParseLocalDateTime(text, f)
	return t.AtZone(newYork), err == nil && t.AtZone(newYork).ToLocalDateTime() == t
}

func portWithName(text string) (javatime.ZonedDateTime, bool) {
	f, pos := date.MustSimpleDateFormat("dd/MMM/yy"), java.NewParsePosition(0)
	f.SetLenient(false)
	f.SetTimeZone(date.GetTimeZone(newYork.ID()))
	d, ok := f.ParseAt(text, pos)
	return d.ToInstant().AtZone(newYork), ok && pos.Index == java.Length(text)
}

func TestTheAdviceOnJodaGivesItsAnswers(t *testing.T) {
	var questions [][2]string
	var ports []port
	add := func(p port, pattern string, texts ...string) {
		for _, text := range texts {
			questions, ports = append(questions, [2]string{pattern, text}), append(ports, p)
		}
	}
	add(portWithOffset, "yyyy-MM-dd'T'HH:mm:ssZZ", "2011-01-01T01:00:00+02:00", "2011-1-1T10:00:00Z", "2011-07-01T10:00:00+0530",
		"2011-01-01T10:00:00-08", "2011-01-01T10:00:00")
	add(portWithZone, "yyyy-MM-dd HH:mm ZZZ", "2011-01-01 10:00 Asia/Tokyo")
	add(portWithFraction, "YYYY-MM-dd HH:mm:ss.SSS", "2011-01-01 10:00:00.5", "2011-01-01 10:00:00.05", "2011-11-06 01:30:00.123",
		"2011-02-30 10:00:00.000", "2011-03-13 02:30:00.000")
	add(portWithName, "dd/MMM/yy", "01/jan/05", "01/jan/05 junk", "30/Feb/05")

	toString := javatime.MustFormatterOfPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX")
	for i, want := range hadoop.Recorded[string](t, hadoop.Probe{Class: "JodaProbe", Extras: []string{"date"}}, "joda", questions) {
		got := "error"
		if parsed, ok := ports[i](questions[i][1]); ok {
			got = parsed.Format(toString)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", questions[i], got, want)
		}
	}
}
