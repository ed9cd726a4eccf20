package faults

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/internal/s3test"
)

type fault struct {
	name   string
	inject s3test.Fault
}

var faults = []fault{
	{"500", s3test.InternalError},
	{"lost answer", s3test.ResetAfter},
	{"503", s3test.SlowDown},
	{"cut", s3test.Cut},
	{"reset", s3test.ResetBefore},
	{"403", s3test.Denied},
}

func faultsOf(at step, turn int) []fault {
	if at.operation != "CompleteMultipartUpload" {
		return inTurn(faults, turn)
	}
	return slices.Concat(inTurn(faults, turn), []fault{{"error in 200", s3test.ErrorIn200}})
}

// withEachFault runs a job for each of its requests, in which the requests that span picks fail.
func withEachFault(t *testing.T, shift int, span func(step) s3test.Match, check func(r *run, at step, f fault, err error)) {
	t.Parallel()
	for _, w := range []workload{small("A"), large()} {
		for i, at := range mainStepsOf(t, w, func(s step) bool { return w.name == "small" || s.movesData() }) {
			for _, f := range faultsOf(at, i+shift) {
				parallel(t, fmt.Sprintf("%s/%v/%s", w.name, at, f.name), func(t *testing.T) {
					r := newSite(t, w.input).prepare(w)
					r.inject(span(at), f.inject)
					err := r.wait(t.Context())
					r.wantReached(at)
					if err != nil {
						t.Log(err)
						r.site.wantClear(err)
					}
					check(r, at, f, err)
				})
			}
		}
	}
}

func TestARequestFailsOnce(t *testing.T) {
	withEachFault(t, 0, step.once, func(r *run, at step, f fault, err error) {
		if err != nil && f.name != "403" {
			r.site.t.Error("a passing fault has failed the job")
		}
		r.wantAllOrNothing(at, err)
	})
}

// This is the hardest fault, since the next try finds the work done. So every write gets it.
func TestTheAnswerToAWriteIsLost(t *testing.T) {
	t.Parallel()
	w := small("A")
	for _, at := range mainStepsOf(t, w, step.writes) {
		parallel(t, at.String(), func(t *testing.T) {
			r := newSite(t, w.input).prepare(w)
			r.inject(at.once(), s3test.ResetAfter)
			r.succeed()
			r.wantReached(at)
		})
	}
}

// The SDK reads the body of each operation in a way of its own.
func TestEachKindOfAnswerIsCut(t *testing.T) {
	t.Parallel()
	w := small("A").with("mapreduce.map.maxattempts=1", "mapreduce.reduce.maxattempts=1")
	firsts := map[string]step{}
	for _, at := range slices.Backward(stepsOf(t, w)) {
		firsts[at.operation] = at
	}
	for operation, at := range firsts {
		parallel(t, operation, func(t *testing.T) {
			r := newSite(t, w.input).prepare(w)
			r.inject(at.once(), s3test.Cut)
			r.succeed()
			r.wantReached(at)
		})
	}
}

func TestARequestFailsOnEveryTry(t *testing.T) {
	withEachFault(t, 2, step.withRetries, func(r *run, at step, _ fault, err error) { r.wantAllOrNothing(at, err) })
}

func TestEveryRequestFailsFromOneOn(t *testing.T) {
	withEachFault(t, 4, step.onwards, func(r *run, at step, f fault, err error) {
		s := r.site
		if err == nil {
			s.want(r.whole())
			return
		}
		// The job cannot know that it has written _SUCCESS if no answer ever comes.
		unanswered := at.writesSuccess() && (f.name == "lost answer" || f.name == "cut")
		if slices.Contains(s.visible(), "out/"+success) && !unanswered {
			s.t.Error("the job has failed, yet there is _SUCCESS")
		}
		s.removeOutput()
		s.wantNothing()
	})
}

func TestCancellationAtEachRequest(t *testing.T) {
	t.Parallel()
	w := small("A")
	for i, at := range mainStepsOf(t, w, step.writes) {
		for _, when := range inTurn(moments, i) {
			parallel(t, fmt.Sprintf("%v/%s", at, when.name), func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				r := newSite(t, w.input).prepare(w)
				r.inject(at.once(), when.call(cancel))
				err := r.wait(ctx)
				r.wantReached(at)
				if err != nil && !errors.Is(err, context.Canceled) {
					t.Errorf("the error is %v", err)
				}
				r.wantAllOrNothing(at, err)
			})
		}
	}
}

// moments are those of a request at which something else can happen.
var moments = []struct {
	name string
	call func(func()) s3test.Fault
}{{"before", s3test.Before}, {"after", s3test.After}}

// wantAllOrNothing is for a job that could reach the server at its end.
func (r *run) wantAllOrNothing(disturbed step, err error) {
	r.site.t.Helper()
	switch {
	case err == nil:
		r.site.want(r.whole())
	case disturbed.writesSuccess():
		r.site.want(r.output) // The files are whole, so they are kept.
	default:
		r.site.wantNothing()
	}
}
