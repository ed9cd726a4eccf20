package zone

import (
	"log/slog"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/howdah-mr/howdah/internal/system/sysprop"
)

var chosen atomic.Pointer[Zone]

// SetDefault changes the default zone. With nil, it is again that of the process.
func SetDefault(z *Zone) { chosen.Store(z) }

// Default returns the zone that a JVM in this process's place would use.
func Default() *Zone {
	if z := chosen.Load(); z != nil {
		return z
	}
	return ofProcess()
}

var ofProcess = sync.OnceValue(func() *Zone {
	id, _ := sysprop.Lookup("user.timezone")
	if id == "" {
		id = strings.TrimPrefix(strings.TrimPrefix(os.Getenv("TZ"), ":"), "posix/")
	}
	if id == "" || strings.HasPrefix(id, "/") {
		return ofMachine(id)
	}
	if z := Find(id); z != nil {
		return z
	}
	slog.Warn("the default time zone is unknown, so dates are in GMT: set -Duser.timezone or TZ to an id such as Europe/Paris", "zone", id)
	return GMT()
})

// ofMachine returns the zone of a file, or of the machine if file is "".
func ofMachine(file string) *Zone {
	if file == "" {
		file = "/etc/localtime"
	}
	if target, err := os.Readlink(file); err == nil {
		file = target
	}
	if _, id, ok := strings.Cut(file, "zoneinfo/"); ok && Named(id) != nil {
		return Named(id)
	}
	return mostLike(time.Local) // Some machines have a copy in place of the link, and Windows has neither.
}

// mostLike returns the zone whose offsets, going back week by week from now, agree longest with
// those of a location. Of several, it takes the one whose names Java tries first.
func mostLike(location *time.Location) *Zone {
	const week = 7 * 24 * 60 * 60
	var offsets []int
	now := time.Now().Unix()
	for second := now; second > 0; second -= week {
		_, offset := time.Unix(second, 0).In(location).Zone()
		offsets = append(offsets, offset)
	}
	agreement := func(z *Zone) int {
		for i, offset := range offsets {
			if int(z.Legacy().At(now-int64(i)*week).Offset) != offset {
				return i
			}
		}
		return len(offsets)
	}
	best := Named("UTC")
	most := agreement(best)
	if most == len(offsets) {
		return best
	}
	for _, z := range All() {
		if weeks := agreement(z); z.rank[0] >= 0 && (weeks > most || weeks == most && z.rank[0] < best.rank[0]) {
			best, most = z, weeks
		}
	}
	return best
}
