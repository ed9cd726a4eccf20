//go:build hadoop

package date

import (
	"flag"
	"regexp"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java/date"
)

var scriptCount = flag.Int("scripts", 2000, "how many random scripts of each kind to run")

// runLive draws from all zones if the JVM has our release of them, and otherwise from settled ones.
func runLive(t *testing.T, probe hadoop.Probe, twin func(script) []string, ignored *regexp.Regexp, kinds ...func(dice) script) {
	d := dice{hadoop.Rand(t), oddZones}
	if hasOurZones(t) {
		d.zones = date.AvailableIDs()
	}
	scripts := drawScripts(d, *scriptCount, kinds)
	compare(t, scripts, hadoop.Live[[]string](t, probe, scripts), twin, ignored)
}

func TestRandomFormats(t *testing.T) { runLive(t, dateProbe, playDates, nil, dice.formatScript) }

func TestRandomZonesAndCalendars(t *testing.T) {
	runLive(t, dateProbe, playDates, nil, dice.zoneScript, dice.calendarScript)
}

func TestRandomTimes(t *testing.T) {
	runLive(t, timeProbe, playTimes, nil, dice.usualFormatterScript, dice.arithmeticScript, dice.methodScript)
}

// If several fields of a text are wrong, the one that Java names changes from run to run.
func TestRandomTimePatterns(t *testing.T) {
	wildPatterns := func(d dice) script { return d.formatterScript(true) }
	runLive(t, timeProbe, playTimes, regexp.MustCompile(`(?s)could not be parsed: .*`), wildPatterns)
}
