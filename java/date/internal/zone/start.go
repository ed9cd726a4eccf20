package zone

import (
	"log/slog"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/howdah-mr/howdah/internal/system/sysprop"
)

// AtStart returns the default zone with which a JVM would start.
var AtStart = sync.OnceValue(func() *Zone {
	id, isGiven := sysprop.Lookup("user.timezone")
	if !isGiven {
		id, _ = sysprop.LookupIn(strings.Fields(os.Getenv("JAVA_TOOL_OPTIONS")), "user.timezone")
	}
	tz := strings.TrimPrefix(os.Getenv("TZ"), ":")
	if id == "" {
		id = tz
	}
	if id == "" {
		id = machinesID("/etc")
	}
	if z := Find(strings.TrimPrefix(id, "posix/")); z != nil {
		return z
	}
	z := presentOffset(tz)
	slog.Warn("the default time zone is none that Java knows, so all dates have today's offset: set TZ to an id such as Europe/Paris",
		"zone", id, "offset", z.ID)
	return z
})

// machinesID returns the id that the files of a directory name, or "".
func machinesID(etc string) string {
	text, _ := os.ReadFile(etc + "/timezone") // Either file may be missing.
	if id := strings.TrimSpace(string(text)); id != "" {
		return id
	}
	target, _ := os.Readlink(etc + "/localtime")
	_, id, _ := strings.Cut(target, "zoneinfo/")
	return id
}

// presentOffset returns the custom zone whose clocks show what the C library's do now, or else GMT.
func presentOffset(tz string) *Zone {
	now := time.Now()
	if _, offset := now.Zone(); offset == 0 {
		// Go reads a rule of POSIX, such as CST-8, only at the end of a zone's file. This is an empty one.
		empty := "TZif2" + strings.Repeat("\x00", 34) + "\x01\x00\x00\x00\x01" + strings.Repeat("\x00", 7)
		if location, err := time.LoadLocationFromTZData(tz, []byte(empty+empty+"\n"+tz+"\n")); err == nil {
			now = now.In(location)
		}
	}
	if z := Find("GMT" + now.Format("Z07:00")); z != nil {
		return z
	}
	return GMT()
}
