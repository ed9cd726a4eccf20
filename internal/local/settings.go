package local

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/task"
)

const (
	memoryKey = "howdah.local.memory.mb"
	// workerMemory is the least with which another worker is worth having.
	workerMemory = 4 << 20
	// heapPerWorker is set aside for a worker's input and output buffers.
	heapPerWorker = 768 << 10
)

// settings is what only this runner reads from a configuration.
type settings struct {
	memory        int // in bytes
	scratchDirs   []string
	maps, reduces phaseSettings
	markSuccess   bool
}

type phaseSettings struct{ parallel, maxAttempts int }

func readSettings(c *conf.Configuration) (settings, error) {
	r := task.SettingsReader{Conf: c}
	cores := runtime.GOMAXPROCS(0)
	s := settings{
		memory:      r.Int(memoryKey, defaultMemoryMB(), 1, maxMemoryMB) << 20,
		scratchDirs: scratchDirs(&r),
		maps: phaseSettings{
			parallel:    r.Int("mapreduce.local.map.tasks.maximum", cores, 1, task.NoMax),
			maxAttempts: r.Int("mapreduce.map.maxattempts", 4, 1, task.NoMax),
		},
		reduces: phaseSettings{
			parallel:    r.Int("mapreduce.local.reduce.tasks.maximum", cores, 1, task.NoMax),
			maxAttempts: r.Int("mapreduce.reduce.maxattempts", 4, 1, task.NoMax),
		},
		markSuccess: r.Boolean("mapreduce.fileoutputcommitter.marksuccessfuljobs", true),
	}
	for key := range c.All() {
		if strings.HasPrefix(key, "howdah.local.") && key != memoryKey {
			r.Fail(fmt.Errorf("%s is not a setting: did you mean %s?", key, memoryKey))
		}
	}
	return s, r.Err()
}

// maxMemoryMB keeps the number of bytes within an int.
const maxMemoryMB = min(task.NoMax, int(^uint(0)>>21))

// defaultMemoryMB is a quarter of what the machine and the cgroup allow, as the
// JVM's default heap is. The rest is for user code and the page cache.
func defaultMemoryMB() int {
	total, err := memlimit.FromSystem()
	if err != nil {
		total = 1 << 30
	}
	if limit, err := memlimit.FromCgroup(); err == nil {
		total = min(total, limit)
	}
	return int(min(max(total/4>>20, 1), uint64(maxMemoryMB)/2))
}

// scratchDirs is where Hadoop would spill, if the configuration says.
func scratchDirs(r *task.SettingsReader) []string {
	var dirs []string
	for dir := range strings.SplitSeq(r.String("mapreduce.cluster.local.dir", ""), ",") {
		if dir = strings.TrimSpace(dir); dir != "" {
			dirs = append(dirs, dir)
		}
	}
	if len(dirs) > 0 {
		return dirs
	}
	if dir := r.Trimmed("hadoop.tmp.dir", ""); dir != "" {
		return []string{filepath.Join(dir, "mapred", "local")}
	}
	return []string{os.TempDir()}
}
