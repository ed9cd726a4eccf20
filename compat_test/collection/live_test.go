//go:build hadoop

package collection

import (
	"flag"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var scriptCount = flag.Int("scripts", 800, "how many random scripts to run")

func TestRandomScripts(t *testing.T) {
	scripts := drawScripts(hadoop.Rand(t), *scriptCount, 150, 500)
	var differing []script
	for i, want := range hadoop.Live[outcome](t, probe, scripts) {
		if s := scripts[i]; s.keyType.run(s).Digest != want.Digest {
			s.Verbose = true
			differing = append(differing, s)
		}
	}
	if len(differing) == 0 {
		return
	}
	t.Errorf("%d of %d scripts differ", len(differing), len(scripts))
	differing = differing[:min(len(differing), 10)]
	for i, want := range hadoop.Live[outcome](t, probe, differing) {
		showFirstDifference(t, differing[i], want.Trace)
	}
}

func showFirstDifference(t *testing.T, s script, want []string) {
	for step, got := range s.keyType.run(s).Trace {
		if got != want[step] {
			t.Errorf("%s of %s, step %d:\nafter %s\n  got %s\n want %s", s.Kind, s.Type, step, want[max(step-1, 0)], got, want[step])
			return
		}
	}
}
