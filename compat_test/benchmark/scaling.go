//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"os/exec"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/compat_test/internal/measure"
)

// predictedCores are the sizes of machine for which a speed-up is predicted.
var predictedCores = []int{16, 64}

// A scaling tells how many cores a job could use, with some number of reducers.
type scaling struct {
	Reducers int
	measure.Parallelism
}

// measureScaling runs Howdah with the case's reducers, and with one. It tells Howdah that
// it has the cores of the largest machine, so that it starts every thread that it would
// start there.
func (t *trial) measureScaling(ctx context.Context) ([]scaling, error) {
	var all []scaling
	for _, reducers := range slices.Compact([]int{t.reducers, 1}) {
		b := t.benchmark
		b.reducers = reducers
		err := t.withJob(ctx, t.sides[0], b, t.in, func(cmd *exec.Cmd, _ job) error {
			cmd.Env = append(cmd.Env, fmt.Sprint("GOMAXPROCS=", slices.Max(predictedCores)))
			watched, err := measure.Watch(cmd, cores)
			if err != nil || watched.Seconds(1) == 0 { // A tiny job may end before it is looked at.
				return err
			}
			// On an idle machine these two agree. Other work inflates the first, and distorts the shares.
			counted := watched.Seconds(1) - watched.Waiting
			used := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			log.Printf("%s, reducers %d: %s serial, of %s counted and %s of CPU used",
				t.name, reducers, percent(watched.SerialShare()), seconds(counted), seconds(used.Seconds()))
			all = append(all, scaling{reducers, watched})
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("measuring the serial share: %w", err)
		}
	}
	return all, nil
}

// scalingTable gives speed-ups over one core.
func scalingTable(results []result) table {
	heading := []string{"Speed-up over one core", "Reducers", "Serial share"}
	for _, n := range predictedCores {
		heading = append(heading, fmt.Sprintf("%d cores, predicted", n), fmt.Sprintf("%d cores, Amdahl's bound", n))
	}
	t := table{heading}
	for _, r := range results {
		for _, s := range r.Scaling {
			row := []string{r.Title, strconv.Itoa(s.Reducers), percent(s.SerialShare())}
			for _, n := range predictedCores {
				row = append(row, rounded(s.SpeedUp(n)), rounded(s.AmdahlSpeedUp(n)))
			}
			t.add(row...)
		}
	}
	return t
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
