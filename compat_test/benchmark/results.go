//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/internal/javabench"
	"github.com/howdah-mr/howdah/compat_test/internal/measure"
)

// A report holds all that has been measured.
type report struct {
	Jobs     []result
	Listings []listingResult
	Library  []javabench.Row
}

// A result holds the medians of one case.
type result struct {
	Name, Title string
	Group       group
	Sides       []figures // Howdah's are the first.

	StockKey     *figures  // of the same job with a Text for its key, if there is one
	ReadByHadoop bool      // Hadoop has found the right records in Howdah's compressed part.
	Scaling      []scaling // with the usual reducers, and then with one
}

type figures struct {
	Name, Version string
	Runs          int
	cost
}

// side returns the figures of a contender, if it ran the case.
func (r result) side(c contender) (figures, bool) {
	i := slices.IndexFunc(r.Sides, func(f figures) bool { return f.Name == c.name })
	if i < 0 {
		return figures{}, false
	}
	return r.Sides[i], true
}

// A cost is what a job took. On YARN it has GiBSeconds in place of CPU and ResidentMiB.
type cost struct {
	measure.Usage
	GiBSeconds float64 // of its containers
	Traffic    traffic // on S3
}

func (c cost) String() string {
	if c.GiBSeconds > 0 {
		return seconds(c.Wall) + ", " + gibSeconds(c.GiBSeconds)
	}
	text := fmt.Sprintf("%s, %s of CPU, %s", seconds(c.Wall), seconds(c.CPU), mebibytes(c.ResidentMiB))
	if t := c.Traffic; t.Requests > 0 {
		text += fmt.Sprintf("; %.0f requests, %s of CPU in the relay and %s in the server", t.Requests, seconds(t.RelayCPU), seconds(t.ServerCPU))
	}
	return text
}

func median(costs []cost) cost {
	var usages []measure.Usage
	for _, c := range costs {
		usages = append(usages, c.Usage)
	}
	return cost{
		Usage:      measure.Median(usages),
		GiBSeconds: measure.MedianOf(costs, func(c cost) float64 { return c.GiBSeconds }),
		Traffic: traffic{
			Requests:  measure.MedianOf(costs, func(c cost) float64 { return c.Traffic.Requests }),
			RelayCPU:  measure.MedianOf(costs, func(c cost) float64 { return c.Traffic.RelayCPU }),
			ServerCPU: measure.MedianOf(costs, func(c cost) float64 { return c.Traffic.ServerCPU }),
		},
	}
}

// withResult adds r in the order of the cases, in place of an earlier result of its case.
func withResult(results []result, r result) []result {
	results = append(slices.DeleteFunc(results, func(old result) bool { return old.Name == r.Name }), r)
	names := ids(benchmarks)
	slices.SortFunc(results, func(a, b result) int { return slices.Index(names, a.Name) - slices.Index(names, b.Name) })
	return results
}

// loadReport returns an empty one if there is no such file.
func loadReport(path string) (report, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return report{}, nil
	} else if err != nil {
		return report{}, err
	}
	var r report
	if err := json.Unmarshal(data, &r); err != nil {
		return report{}, fmt.Errorf("%s: %w", path, err)
	}
	if slices.ContainsFunc(r.Jobs, func(job result) bool { return len(job.Sides) == 0 }) {
		return report{}, fmt.Errorf("%s has a case with no figures", path)
	}
	return r, nil
}

func (r report) save(path string) error {
	data, err := json.MarshalIndent(r, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(data, '\n'), 0o644)
}
