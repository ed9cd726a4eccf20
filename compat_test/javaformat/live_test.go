//go:build hadoop

package javaformat

import (
	"flag"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
)

var count = flag.Int("count.each", 15_000, "how many random calls of each of the four kinds a JVM is asked")

func TestRandomCalls(t *testing.T) {
	for name, probe := range map[string]hadoop.Probe{"old": oldProbe, "new": newProbe} {
		t.Run(name, func(t *testing.T) {
			questions := slices.Concat(corners(), draw{hadoop.Rand(t)}.questions(*count))
			answers := hadoop.Live[string](t, probe, append([]question{{"release"}}, questions...))
			compare(t, java.JDK(atoi(answers[0])), questions, answers[1:])
		})
	}
}
