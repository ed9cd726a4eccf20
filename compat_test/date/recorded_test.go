package date

import (
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// Go's package time gives other answers to each of the first three.
func TestKnownTraps(t *testing.T) {
	inNewYork := func(pattern string, steps ...step) script {
		return append(script{{"default", "America/New_York"}, {"pattern", pattern, "us"}}, steps...)
	}
	scripts := []script{
		inNewYork("yyyy-MM-dd HH:mm", step{"reformat", "2011-03-13 02:30"}),
		inNewYork("yyyy-MM-dd HH:mm", step{"parse", "2011-11-06 01:30"}),
		inNewYork("yyyy-MM-dd", step{"reformat", "0000-00-00"}),
		inNewYork("yyyy-MM-dd", step{"reformat", "2011-13-45 and more"}, step{"reformat", "1582-10-10"}, step{"reformat", "11-1-2"}, step{"parse", ""}),
		inNewYork("yyyy-MM-dd HH:mm", step{"formatStrict"}, step{"parse", "2011-03-13 02:30"}, step{"parse", "2011-02-29 00:00"}),
		inNewYork("yyyy-MM-dd HH:mm z", step{"reformat", "2011-07-01 12:00 PST"}, step{"format", 0}, step{"reformat", "2011-07-01 12:00 IST"}),
		inNewYork("YYYY-MM-dd", step{"format", 1325300000000}, step{"format", 1293600000000}, step{"reformat", "2011-06-15"}),
		inNewYork("yy-MM-dd", step{"century", -600000000000}, step{"parse", "50-12-01"}, step{"parse", "50-12-31"}),
		inNewYork("yyyy-MM-ddTHH"),
		{{"zone", "UTC+8", 0}, {"zone", "EDT", 0}, {"zone", "GMT+8", 0}, {"zone", "Europe/Paris", -3000000000000}},
		{{"calendarOf", 2011, 0, 31, 0, 0, 0}, {"set", 2, 1}, {"set", 2, 2}, {"fields"}, {"set", 2, 1}, {"fields"}},
		{{"calendarOf", 2011, 1, 30, 0, 0, 0}, {"setLenient", 0}, {"time"}},
	}
	compare(t, scripts, hadoop.Recorded[[]string](t, dateProbe, "traps", scripts), playDates, nil)
}

// sample draws the same scripts each time.
func sample(count int, kinds ...func(dice) script) []script {
	return drawScripts(dice{rand.New(rand.NewPCG(1, 0)), oddZones}, count, kinds)
}

func drawScripts(d dice, count int, kinds []func(dice) script) (scripts []script) {
	for _, draw := range kinds {
		for range count {
			scripts = append(scripts, draw(d))
		}
	}
	return scripts
}

func TestRecordedDates(t *testing.T) {
	scripts := sample(30, dice.formatScript, dice.zoneScript, dice.calendarScript, dice.calendarScript, dice.calendarScript)
	compare(t, scripts, hadoop.Recorded[[]string](t, dateProbe, "dates", scripts), playDates, nil)
}

func TestRecordedTimes(t *testing.T) {
	scripts := sample(16, dice.usualFormatterScript, dice.arithmeticScript, dice.methodScript)
	compare(t, scripts, hadoop.Recorded[[]string](t, timeProbe, "times", scripts), playTimes, nil)
}
