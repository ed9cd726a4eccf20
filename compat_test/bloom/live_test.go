//go:build hadoop

package bloom

import (
	"path/filepath"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestRandomHashes(t *testing.T) {
	questions := drawHashes(hadoop.Rand(t), 5000)
	compareHashes(t, questions, hadoop.Live[[]int32](t, probe, questions))
}

func TestRandomFilters(t *testing.T) {
	scripts := drawScripts(hadoop.Rand(t), 1000, 80)
	compareScripts(t, scripts, hadoop.Live[[]string](t, probe, scripts))
}

func TestEachSideReadsTheOthersBloomMapFiles(t *testing.T) {
	questions := drawMapFiles(hadoop.Rand(t), 10, 1000)
	for i := range questions {
		q := &questions[i]
		q.Read, q.Write = q.write(t), filepath.Join(hadoop.TempDir(t), "map")
	}
	for i, want := range hadoop.Live[mapAnswer](t, probe, questions) {
		questions[i].check(t, questions[i].Write, want)
		questions[i].check(t, questions[i].Read, want)
	}
}
