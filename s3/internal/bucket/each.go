package bucket

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Each calls do for [Parallel] items at a time. After an error it starts no more, but lets those
// finish that have begun, so that the caller knows what there is to undo.
func Each[T any](ctx context.Context, items []T, do func(i int, item T) error) error {
	group, untilFailure := errgroup.WithContext(ctx)
	group.SetLimit(Parallel)
	for i, item := range items {
		group.Go(func() error {
			if untilFailure.Err() != nil {
				return context.Cause(untilFailure)
			}
			return do(i, item)
		})
	}
	return group.Wait()
}

// Together runs requests that do not depend on one another, and returns the error of the first
// of them that has one.
func Together(requests ...func() error) error {
	errs := make([]error, len(requests))
	var running sync.WaitGroup
	for i, request := range requests {
		running.Go(func() { errs[i] = request() })
	}
	running.Wait()
	return cmp.Or(errs...)
}
