package zone

import (
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/system/tasklocal"
)

// choice is what SetDefault has set, in the process or in one task.
type choice struct{ zone atomic.Pointer[Zone] }

var (
	ofProcess choice
	process   tasklocal.Owner

	bound      atomic.Pointer[Zone] // the last result of Bind
	warnOfLate sync.Once
)

// SetDefault changes the default zone of the calling task, or else of the process. With nil, it takes that back.
func SetDefault(z *Zone) {
	if own := tasklocal.Copy(&process, func() *choice { return new(choice) }); own != nil {
		own.zone.Store(z)
		return
	}
	ofProcess.zone.Store(z)
	if old := bound.Load(); old != nil && z != nil && old != z {
		warnOfLate.Do(func() {
			slog.Warn("a format or a calendar was used before SetDefaultTimeZone, and keeps the earlier zone: set the default first",
				"earlier", old.ID, "default", z.ID)
		})
	}
}

// Default returns the zone that a JVM in the caller's place would use.
func Default() *Zone {
	if process.IsCopied() {
		if own := tasklocal.Copy[choice](&process, nil); own != nil {
			if z := own.zone.Load(); z != nil {
				return z
			}
		}
	}
	return processDefault()
}

func processDefault() *Zone {
	if z := ofProcess.zone.Load(); z != nil {
		return z
	}
	return atStart()
}

// Bind returns the zone for a value that was made outside any task, at its first use. What a
// task has set does not count, since Java makes a class's static fields before setup runs.
func Bind() *Zone {
	z := processDefault()
	if bound.Load() != z {
		bound.Store(z)
	}
	return z
}
