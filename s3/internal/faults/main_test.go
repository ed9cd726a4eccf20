package faults

import (
	"flag"
	"log/slog"
	"os"
	"testing"

	_ "github.com/howdah-mr/howdah/s3"
)

var all = flag.Bool("all", false, "try every disturbance on every request, rather than taking them in turn")

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	if os.Getenv(victimVariable) != "" {
		runVictim(os.Args[1:])
		return
	}
	m.Run()
}

// inTurn returns the choices to try in the given turn.
func inTurn[T any](choices []T, turn int) []T {
	if *all {
		return choices
	}
	return choices[turn%len(choices):][:1]
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
