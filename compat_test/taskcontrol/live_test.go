//go:build hadoop

package taskcontrol

import (
	"flag"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

var rounds = flag.Int("rounds", 2, "how many random jobs of each kind to compare")

func TestRandomRunMethodsAndThreads(t *testing.T) {
	random := hadoop.Rand(t)
	var questions []question
	for round := range *rounds {
		for _, job := range runningJobs {
			questions = append(questions, drawRunning(random, job, []int{4, 10_000}[round%2]))
		}
	}
	compareRunning(t, questions, hadoop.Live[answer](t, probe, questions))
}
