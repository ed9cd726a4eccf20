package local

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/settings"
)

const memoryKey = "howdah.local.memory.mb"

// runSettings is what only this runner reads from a configuration.
type runSettings struct {
	cores         int
	memory        int  // in bytes
	sharesMemory  bool // with the other jobs of this process, since it is the default
	machineMemory int  // zero if it is not known
	scratchDirs   []string
	maps, reduces phaseSettings
	markSuccess   bool
}

type phaseSettings struct{ parallel, maxAttempts int }

func readSettings(c *conf.Configuration) (runSettings, error) {
	r := settings.Reader{Conf: c}
	cores, totalMB := runtime.GOMAXPROCS(0), machineMB()
	_, hasOwnBudget := c.GetRaw(memoryKey)
	s := runSettings{
		cores:         cores,
		memory:        memoryMB(&r, totalMB) << 20,
		sharesMemory:  !hasOwnBudget,
		machineMemory: totalMB << 20,
		scratchDirs:   scratchDirs(&r),
		maps: phaseSettings{
			parallel:    r.Int("mapreduce.local.map.tasks.maximum", cores, 1, settings.NoMax),
			maxAttempts: r.Int("mapreduce.map.maxattempts", 4, 1, settings.NoMax),
		},
		reduces: phaseSettings{
			parallel:    r.Int("mapreduce.local.reduce.tasks.maximum", cores, 1, settings.NoMax),
			maxAttempts: r.Int("mapreduce.reduce.maxattempts", 4, 1, settings.NoMax),
		},
		markSuccess: r.Boolean(commit.MarkSuccessKey, true),
	}
	for key := range c.All() {
		if strings.HasPrefix(key, "howdah.local.") && key != memoryKey {
			r.Fail(fmt.Errorf("%s is not a setting: did you mean %s?", key, memoryKey))
		}
	}
	return s, r.Err()
}

// maxMemoryMB keeps the number of bytes within an int.
const maxMemoryMB = min(settings.NoMax, int(^uint(0)>>21))

// machineMB is what the machine and the cgroup allow, or zero if that is not known.
// It is a variable so that tests can have a small machine.
var machineMB = func() int {
	total, err := memlimit.FromSystem()
	if err != nil {
		return 0
	}
	if limit, err := memlimit.FromCgroup(); err == nil {
		total = min(total, limit)
	}
	return int(min(max(total>>20, 1), uint64(maxMemoryMB)))
}

// memoryMB is by default a quarter of the machine's, as the JVM's heap is. The rest is
// for user code and the page cache.
func memoryMB(r *settings.Reader, totalMB int) int {
	const fallbackMB = 256
	if totalMB == 0 {
		return r.Int(memoryKey, fallbackMB, 1, maxMemoryMB)
	}
	budget := r.Int(memoryKey, max(totalMB/4, 1), 1, settings.NoMax)
	if budget > totalMB { // The job would fill it rather than spill, and be killed.
		r.Fail(fmt.Errorf("%s is %d, but this machine or container has only %d MiB", memoryKey, budget, totalMB))
	}
	return budget
}
