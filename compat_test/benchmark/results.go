//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/internal/measure"
)

// A result holds the medians of one case.
type result struct {
	Name, Title string
	Runs        int
	Sides       []figures // Howdah's are the first.
}

type figures struct {
	Name, Version string
	cost
}

// A cost is what a job took. On YARN it has GiBSeconds in place of CPU and ResidentMiB.
type cost struct {
	measure.Usage
	GiBSeconds float64 // of its containers
}

func (c cost) String() string {
	if c.GiBSeconds > 0 {
		return seconds(c.Wall) + ", " + gibSeconds(c.GiBSeconds)
	}
	return fmt.Sprintf("%s, %s of CPU, %s", seconds(c.Wall), seconds(c.CPU), mebibytes(c.ResidentMiB))
}

func median(costs []cost) cost {
	var usages []measure.Usage
	for _, c := range costs {
		usages = append(usages, c.Usage)
	}
	return cost{measure.Median(usages), measure.MedianOf(costs, func(c cost) float64 { return c.GiBSeconds })}
}

// withResult adds r in the order of the cases, in place of an earlier result of its case.
func withResult(results []result, r result) []result {
	results = append(slices.DeleteFunc(results, func(old result) bool { return old.Name == r.Name }), r)
	names := ids(benchmarks)
	slices.SortFunc(results, func(a, b result) int { return slices.Index(names, a.Name) - slices.Index(names, b.Name) })
	return results
}

// loadResults returns none if there is no such file.
func loadResults(path string) ([]result, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var results []result
	if err := json.Unmarshal(data, &results); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if slices.ContainsFunc(results, func(r result) bool { return len(r.Sides) == 0 }) {
		return nil, fmt.Errorf("%s has a case with no figures", path)
	}
	return results, nil
}

func saveResults(path string, results []result) error {
	data, err := json.MarshalIndent(results, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(data, '\n'), 0o644)
}
