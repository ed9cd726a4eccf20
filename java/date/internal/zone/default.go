package zone

import (
	"log/slog"
	"sync"
	"sync/atomic"
)

var (
	chosen     atomic.Pointer[Zone]
	bound      atomic.Pointer[Zone] // the last result of Bind
	warnOfLate sync.Once
)

// SetDefault changes the default zone.
func SetDefault(z *Zone) {
	chosen.Store(z)
	if old := bound.Load(); old != nil && old != z {
		warnOfLate.Do(func() {
			slog.Warn("a format or a calendar was used before SetDefaultTimeZone, and keeps the earlier zone: set the default first",
				"earlier", old.ID, "default", z.ID)
		})
	}
}

// Default returns the zone that a JVM in this process's place would use.
func Default() *Zone {
	if z := chosen.Load(); z != nil {
		return z
	}
	return AtStart()
}

// Bind is [Default] for a value that will keep the zone.
func Bind() *Zone {
	z := Default()
	if bound.Load() != z {
		bound.Store(z)
	}
	return z
}
