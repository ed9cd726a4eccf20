//go:build hadoop

// Randomjobs draws jobs from seeds, runs each on real Hadoop and on Howdah, and compares their files,
// counters and failures. It prints the seed of each job that differs, and then exits with status 1.
//
//	go run -tags hadoop ./compat_test/randomjobs [-first 1] [-jobs 100] [-workers 1] [-keep] [-untuned]
//
// See docs/random-jobs.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"os"
	"os/signal"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/trial"
)

var (
	first   = flag.Uint64("first", 1, "the `seed` of the first job; each further job has the next")
	jobs    = flag.Uint64("jobs", 100, "how many jobs to run")
	workers = flag.Int("workers", 1, "how many jobs to run at a time, each with a JVM of its own")
	keep    = flag.Bool("keep", false, "describe each job, and keep its input and both outputs")
	untuned = flag.Bool("untuned", false, "leave Hadoop's defaults as they are, which is several times as slow")
)

const progressEvery = 500

func main() {
	flag.Parse()
	if *jobs < 1 || *workers < 1 || flag.NArg() > 0 {
		log.Fatal("-jobs and -workers must be positive, and there are no other arguments")
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	// Awkward input draws warnings from Howdah, which would bury the report.
	slog.SetLogLoggerLevel(slog.LevelError)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "randomjobs")
	if err != nil {
		return err
	}

	done := 0
	report := func(result trial.Result) {
		if len(result.Differences) > 0 {
			fmt.Println(result.Complaint())
		} else if *keep {
			fmt.Printf("Seed %d agrees:\n%s\n", result.Recipe.Seed, result.Recipe)
		}
		if done++; done%progressEvery == 0 {
			fmt.Fprintf(os.Stderr, "%d of %d jobs done\n", done, *jobs)
		}
	}
	series := trial.Series{First: *first, Count: *jobs, Workers: *workers, Dir: dir, Keep: *keep, Untuned: *untuned, Each: report}
	summary, err := series.Run(ctx)
	fmt.Println(summary)
	if *keep {
		fmt.Println("The files are in", dir)
	} else {
		err = errors.Join(err, os.RemoveAll(dir))
	}
	if err == nil && len(summary.Differing) > 0 {
		return errors.New("there are differences that docs/compatibility.md does not list")
	}
	return err
}
