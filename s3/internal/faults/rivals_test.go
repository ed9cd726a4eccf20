package faults

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Two steps of the small job.
var (
	claim   = step{operation: "PutObject", target: "out/_temporary/_claim"}
	release = step{operation: "DeleteObject", target: claim.target}
	writing = step{operation: "UploadPart", target: "out/part-r-00001 1"}
)

// wantOneWinner checks the end of jobs that have raced for the output.
func (s *site) wantOneWinner(runs []*run, errs []error) {
	s.t.Helper()
	winners := 0
	for i, err := range errs {
		if err == nil {
			winners++
			s.want(runs[i].whole())
		} else if _, ok := errors.AsType[*mapreduce.OutputExistsError](err); !ok {
			s.t.Errorf("a loser ends with: %v", err)
		}
	}
	if winners != 1 {
		s.t.Errorf("%d jobs have won: %v", winners, errs)
	}
}

// The first job pauses at each of its requests, and its rival runs to the end meanwhile. The rival
// either starts then, or has long found the output free and is about to claim it.
func TestARivalAtEachRequest(t *testing.T) {
	t.Parallel()
	firsts := map[string]workload{
		"small":            small("A"),
		"small, no marker": small("A").with(noMarker),
		"empty":            empty(),
		"empty, no marker": empty().with(noMarker),
	}
	for name, w := range firsts {
		for _, at := range mainStepsOf(t, w, step.shows) {
			for _, start := range []string{"early", "late"} {
				parallel(t, fmt.Sprintf("%s/%v/%s", name, at, start), func(t *testing.T) {
					s := newSite(t, w.input)
					first, rival := s.prepare(w), s.prepare(small("B"))
					finishRival := func() error { return rival.wait(t.Context()) }
					if start == "early" {
						finishRival = rival.pauseAt(claim)
					}
					finishFirst := first.pauseAt(at)
					first.wantReached(at)
					rivalErr := finishRival()
					s.wantOneWinner([]*run{first, rival}, []error{finishFirst(), rivalErr})
				})
			}
		}
	}
}

func TestAWholeRivalBetweenCheckAndClaim(t *testing.T) {
	t.Parallel()
	for i, w := range []workload{small("B"), small("B").with(noMarker), empty(), empty().with(noMarker)} {
		parallel(t, fmt.Sprint(w.name, i), func(t *testing.T) {
			s := newSite(t, w.input)
			first, rival := s.prepare(small("A")), s.prepare(w)
			finishFirst := first.pauseAt(claim)
			first.wantReached(claim)
			rival.succeed()
			s.wantOneWinner([]*run{first, rival}, []error{finishFirst(), nil})
		})
	}
}

func TestAClaimWhoseAnswerIsLostDoesNotTakeAnothersOutput(t *testing.T) {
	t.Parallel()
	for _, span := range []func(step) s3test.Match{step.once, step.withRetries} {
		s := newSite(t, small("A").input)
		late, owner := s.prepare(small("A")), s.prepare(small("B"))
		late.inject(span(claim), s3test.ResetAfter)
		finishLate := late.pauseAt(claim)
		finishOwner := owner.pauseAt(writing)
		if finishLate() == nil {
			t.Error("the late job has succeeded")
		}
		must(t, finishOwner())
		s.want(owner.whole())
	}
}

// A job that gives up its claim may send that request twice, and a rival may have come in between.
func TestARepeatedReleaseDoesNotTakeAnothersClaim(t *testing.T) {
	t.Parallel()
	s := newSite(t, small("A").input)
	failing, next := s.prepare(small("A")), s.prepare(small("B"))
	var finishNext func() error
	failing.inject(s3test.Operation("UploadPart", ""), s3test.Denied)
	failing.inject(s3test.Operation("DeleteObject", claim.target).First(1), func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		server.ServeHTTP(httptest.NewRecorder(), r)
		finishNext = next.pauseAt(writing)
		s3test.ResetBefore(w, r, server)
	})
	if err := failing.wait(t.Context()); err == nil || finishNext == nil {
		t.Fatalf("the first job has not given up its claim: %v", err)
	}
	must(t, finishNext())
	s.want(next.whole())
}

func TestManyJobsRace(t *testing.T) {
	t.Parallel()
	s := newSite(t, small("").input)
	runs, errs := make([]*run, 8), make([]error, 8)
	for i := range runs {
		runs[i] = s.prepare(small(fmt.Sprint("author", i)))
	}
	var group sync.WaitGroup
	for i, r := range runs {
		group.Go(func() { errs[i] = r.wait(t.Context()) })
	}
	group.Wait()
	s.wantOneWinner(runs, errs)
}

// A user takes a slow job for dead, removes its output and starts another. The first job wakes up
// when the second has finished, or while that is writing.
func TestTheOutputIsRemovedAndClaimedByAnother(t *testing.T) {
	t.Parallel()
	steps := mainStepsOf(t, small("A"), step.writes)
	steps = steps[:slices.Index(steps, release)] // No claim protects the job from there on. The next test is for that.
	wakings := []step{{operation: "never"}, writing}
	for i, at := range steps[slices.Index(steps, claim)+1:] {
		for _, waking := range inTurn(wakings, i) {
			parallel(t, fmt.Sprintf("%v/%s", at, waking.operation), func(t *testing.T) {
				s := newSite(t, small("A").input)
				first, second := s.prepare(small("A")), s.prepare(small("B"))
				finishFirst := first.pauseAt(at)
				first.wantReached(at)
				s.removeOutput()
				finishSecond := second.pauseAt(waking)
				if err := finishFirst(); err == nil {
					t.Error("the first job has succeeded")
				} else {
					s.wantClear(err)
				}
				must(t, finishSecond())
				s.want(second.whole())
			})
		}
	}
}

func TestASuccessThatComesTooLateIsTakenBack(t *testing.T) {
	t.Parallel()
	s := newSite(t, small("A").input)
	s.wholes = append(s.wholes, files{success: ""}) // It shows for a moment, which no order of requests can prevent.
	first, second := s.prepare(small("A")), s.prepare(small("B"))
	finishFirst := first.pauseAt(step{operation: "PutObject", target: "out/" + success})
	s.removeOutput()
	finishSecond := second.pauseAt(writing)
	if err := finishFirst(); err == nil || len(s.visible()) > 0 {
		t.Errorf("the first job has left %q, and the error %v", s.visible(), err)
	}
	must(t, finishSecond())
	s.want(second.whole())
}

func TestTheUploadsOfOthersAreLeftAlone(t *testing.T) {
	t.Parallel()
	endings := map[string]func(*run){
		"success": (*run).succeed,
		"lost upload id": func(r *run) {
			r.inject(s3test.Operation("CreateMultipartUpload", "part-r-00000").First(1), s3test.ResetAfter)
			r.succeed()
		},
		"failed task": func(r *run) {
			r.inject(s3test.Operation("UploadPart", "part-r-00001"), s3test.Denied)
			r.fail("part-r-00001")
		},
		"failed commit": func(r *run) {
			r.inject(s3test.Operation("CompleteMultipartUpload", "part-r-00001"), s3test.Denied)
			r.fail("part-r-00001")
		},
	}
	for name, end := range endings {
		parallel(t, name, func(t *testing.T) {
			s := newSite(t, small("A").input)
			begin := func(keys ...string) {
				for _, key := range keys {
					s.foreign = append(s.foreign, s.BeginUpload(t, key))
				}
			}
			begin("out2/part-r-00000", "out/nested/part-r-00000", "out/part-r-00000", "out/part-r-00001", "out/side/A")
			r := s.prepare(small("A"))
			r.inject(s3test.Operation("GetObject", "in/").First(1), s3test.Before(func() {
				begin("out2/part-r-00001", "out/nested/part-r-00001", "out/part-r-00000.gz", "out/other")
			}))
			end(r)
		})
	}
}

func TestAFailedJobLeavesAJobBelowItAlone(t *testing.T) {
	t.Parallel()
	for _, failing := range []string{"UploadPart", "CompleteMultipartUpload"} {
		s := newSite(t, small("A").input)
		outer, inner := s.prepare(small("A")), s.prepare(small("B"))
		outer.inject(s3test.Operation(failing, "part-r-00001"), s3test.Denied)
		finishOuter := outer.pauseAt(step{operation: "GetObject", target: "in/1"})
		inner.SetOutputPath(s.Path("out/nested"))
		must(t, inner.WaitForCompletion(t.Context(), false))
		before := s.output()
		maps.DeleteFunc(before, func(name, _ string) bool { return !strings.HasPrefix(name, "nested/") })
		if finishOuter() == nil || len(before) != len(inner.whole()) {
			t.Errorf("the outer job has succeeded, or the inner one has written %v", before)
		}
		s.want(before)
	}
}
