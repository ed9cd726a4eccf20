//go:build hadoop

// Package trial runs a random job on both sides, compares the outcomes, and sums up many such trials.
package trial

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/oracle"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/outcome"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/twin"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// patience is how long Howdah may take before it is taken to hang.
const patience = 10 * time.Minute

// Result is what a trial has found.
type Result struct {
	outcome.Report
	Recipe *recipe.Recipe
	// Counters are Howdah's, or nil if its job has failed.
	Counters *counters.Set
}

// Run runs a job on Hadoop and on Howdah. In dir it leaves the input, and the
// directories hadoop and howdah. An error means that the trial could not be held.
//
// The two recipes are the same, unless a test has planted a fault in Howdah's.
func Run(ctx context.Context, jvm *oracle.Hadoop, dir string, forHadoop, forHowdah *recipe.Recipe) (Result, error) {
	hadoopWork, howdahWork := filepath.Join(dir, "hadoop"), filepath.Join(dir, "howdah")
	hadoop := outcome.Hadoop{Dir: filepath.Join(hadoopWork, "out")}
	howdah := outcome.Howdah{Dir: filepath.Join(howdahWork, "out")}
	err := forHadoop.WriteInput(dir)
	if forHadoop.OutputExists {
		err = errors.Join(err, os.MkdirAll(hadoop.Dir, 0o777), os.MkdirAll(howdah.Dir, 0o777))
	}
	if err != nil {
		return Result{}, err
	}

	if hadoop.Answer, err = jvm.Run(forHadoop, dir, hadoopWork); err != nil {
		return Result{}, err
	}
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	howdah.Counters, howdah.Err = twin.Run(limited, forHowdah, dir, howdahWork)

	report, err := outcome.Compare(forHadoop, hadoop, howdah, jvm)
	return Result{report, forHadoop, howdah.Counters}, errors.Join(err, ctx.Err())
}
