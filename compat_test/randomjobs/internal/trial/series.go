//go:build hadoop

package trial

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/oracle"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
)

// jobsPerJVM bounds what Hadoop keeps of jobs that have ended, such as their metrics.
// An untuned JVM, whose maps each take 100 MiB to sort in, does not last two hundred jobs.
func (s Series) jobsPerJVM() int {
	if s.Untuned {
		return 20
	}
	return 2500
}

// Series is the trials of a range of seeds.
type Series struct {
	First, Count uint64
	// Workers is the number of trials at a time. Each worker has a JVM.
	Workers int
	// Dir gets a directory for each trial, which is named after the seed. It is removed unless Keep is set.
	Dir  string
	Keep bool
	// Untuned is for [oracle.Start].
	Untuned bool
	// Each is called with each result, by one worker at a time.
	Each func(Result)
}

// run is a series under way.
type run struct {
	Series
	taken   atomic.Uint64 // the number of seeds that workers have asked for
	mutex   sync.Mutex    // guards summary, and the calls of Each
	summary Summary
}

// Run holds the trials. After an error, the summary covers those that had ended.
func (s Series) Run(ctx context.Context) (*Summary, error) {
	r := &run{Series: s}
	workers, ctx := errgroup.WithContext(ctx)
	for range s.Workers {
		workers.Go(func() (err error) {
			for err == nil && r.taken.Load() < s.Count {
				err = r.useOneJVM(ctx)
			}
			return err
		})
	}
	return &r.summary, workers.Wait()
}

func (r *run) useOneJVM(ctx context.Context) error {
	jvm, err := oracle.Start(ctx, r.Untuned)
	if err != nil {
		return err
	}
	for jobs := 0; jobs < r.jobsPerJVM() && err == nil; jobs++ {
		index := r.taken.Add(1) - 1
		if index >= r.Count {
			break
		}
		if err = r.try(ctx, jvm, r.First+index); err != nil {
			err = fmt.Errorf("seed %d: %w", r.First+index, err)
		}
	}
	cpu, stopErr := jvm.Stop()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.summary.hadoopCPU += cpu
	return errors.Join(err, stopErr)
}

func (r *run) try(ctx context.Context, jvm *oracle.Hadoop, seed uint64) error {
	dir := filepath.Join(r.Dir, strconv.FormatUint(seed, 10))
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	job := recipe.Draw(seed)
	result, err := Run(ctx, jvm, dir, job, job)
	if !r.Keep {
		err = errors.Join(err, os.RemoveAll(dir))
	}
	if err != nil {
		return err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.summary.add(result)
	r.Each(result)
	return nil
}
