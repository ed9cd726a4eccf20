package faults

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/mapreduce"
)

// run is one job on a site, with a relay of its own.
type run struct {
	*mapreduce.Job
	workload
	site  *site
	relay *s3test.Relay
	// faults are injected when the job starts, so that a pause stands before them.
	faults []func()
}

func (r *run) inject(match s3test.Match, fault s3test.Fault) {
	r.faults = append(r.faults, func() { r.relay.Inject(match, fault) })
}

// fewRetries shortens the runs in which the server never comes back.
var fewRetries = []string{
	"fs.s3a.retry.limit=1", "fs.s3a.retry.throttle.limit=1", "mapreduce.map.maxattempts=2", "mapreduce.reduce.maxattempts=2",
}

func (s *site) prepare(w workload) *run {
	s.t.Helper()
	r := &run{workload: w, site: s, relay: s.Relay(s.t)}
	c := conf.New()
	r.relay.Configure(c)
	var err error
	r.Job, err = w.newJob(c, s.Path("in"), s.Path("out"))
	must(s.t, err)
	s.t.Cleanup(func() {
		if s.t.Failed() {
			s.t.Logf("the requests of %s: %v", r.JobID(), r.relay.Requests())
		}
	})
	return r
}

func (w workload) newJob(c *conf.Configuration, in, out string) (*mapreduce.Job, error) {
	for _, setting := range slices.Concat(fewRetries, w.settings) {
		key, value, _ := strings.Cut(setting, "=")
		c.Set(key, value)
	}
	job, err := w.definition.NewJob(c)
	if err != nil {
		return nil, err
	}
	job.AddInputPaths(in)
	job.SetOutputPath(out)
	return job, nil
}

// wait runs the job. It also waits for the requests that the job has given up on.
func (r *run) wait(ctx context.Context) error {
	for _, inject := range r.faults {
		inject()
	}
	r.site.watch(r.relay, r.whole())
	defer r.relay.Close()
	return r.WaitForCompletion(ctx, false)
}

// succeed runs a job that must write its whole output, and leave nothing else.
func (r *run) succeed() {
	r.site.t.Helper()
	must(r.site.t, r.wait(r.site.t.Context()))
	r.site.want(r.whole())
}

// fail runs a job that must fail with the given words, and leave nothing.
func (r *run) fail(words string) {
	r.site.t.Helper()
	if err := r.wait(r.site.t.Context()); err == nil || !strings.Contains(err.Error(), words) {
		r.site.t.Errorf("got the error %v, want one with %q", err, words)
	}
	r.site.wantNothing()
}

// pauseAt starts the job, and returns when that has reached the step or has ended. The job sends
// nothing more until finish is called.
func (r *run) pauseAt(at step) (finish func() error) {
	reached, resumed, ended := make(chan struct{}), make(chan struct{}), make(chan struct{})
	reach := sync.OnceFunc(func() { close(reached) })
	var earlier sync.WaitGroup // the requests that are still on their way
	isHeld := at.onwards()
	r.relay.Inject(func(request s3test.Request) bool {
		if isHeld(request) {
			return false
		}
		earlier.Add(1)
		return true
	}, func(w http.ResponseWriter, request *http.Request, server http.Handler) {
		defer earlier.Done()
		server.ServeHTTP(w, request)
	})
	r.relay.Inject(at.onwards(), s3test.Before(func() {
		earlier.Wait()
		reach()
		<-resumed
	}))
	var err error
	go func() {
		err = r.wait(context.Background())
		close(ended)
	}()
	finish = sync.OnceValue(func() error {
		close(resumed)
		<-ended
		return err
	})
	r.site.t.Cleanup(func() { _ = finish() })
	select {
	case <-reached:
	case <-ended:
	}
	return finish
}

// step tells a request from the job's others. Its number would not do, since tasks run at once.
type step struct {
	operation, target string
	repeat            int // how many such requests come before it
}

var jobNumber = regexp.MustCompile(`local\d+_\d+`)

func stepOf(r s3test.Request) step {
	target := jobNumber.ReplaceAllString(r.Key+r.Query.Get("prefix"), "N")
	return step{operation: r.Operation, target: strings.TrimSpace(target + " " + r.Query.Get("partNumber"))}
}

// String is fit for the name of a subtest.
func (s step) String() string {
	return fmt.Sprintf("%s,%s,%d", s.operation, strings.ReplaceAll(s.target, "/", ":"), s.repeat)
}

// stepsOf returns those of an undisturbed run.
func stepsOf(t *testing.T, w workload) []step {
	t.Helper()
	r := newSite(t, w.input).prepare(w)
	r.succeed()
	return r.steps()
}

// mainStepsOf returns those steps that pass a test, or with the flag -all every one.
func mainStepsOf(t *testing.T, w workload, isMain func(step) bool) []step {
	t.Helper()
	return slices.DeleteFunc(stepsOf(t, w), func(s step) bool { return !*all && !isMain(s) })
}

func (s step) writes() bool {
	return !strings.HasPrefix(s.operation, "Get") && !strings.HasPrefix(s.operation, "Head") && !strings.HasPrefix(s.operation, "List")
}

// shows tells whether the step changes what another job would find.
func (s step) shows() bool {
	return s.writes() && !strings.Contains(s.target, "/job_") && s.operation != "CreateMultipartUpload" && s.operation != "UploadPart"
}

func (s step) movesData() bool {
	return s.target == "in/1" || s.operation == "UploadPart" || s.operation == "CompleteMultipartUpload"
}

func (s step) writesSuccess() bool { return s.operation == "PutObject" && s.target == "out/"+success }

func (r *run) steps() []step {
	var steps []step
	for _, request := range r.relay.Requests() {
		next := stepOf(request)
		for slices.Contains(steps, next) {
			next.repeat++
		}
		steps = append(steps, next)
	}
	return steps
}

// once matches the step's first try.
func (s step) once() s3test.Match {
	seen := 0
	return func(r s3test.Request) bool {
		if other := stepOf(r); other.operation != s.operation || other.target != s.target {
			return false
		}
		seen++
		return seen == s.repeat+1
	}
}

// withRetries matches every try that the SDK makes of the step.
func (s step) withRetries() s3test.Match {
	isFirst, invocation := s.once(), "none yet"
	return func(r s3test.Request) bool {
		id := r.Header.Get("Amz-Sdk-Invocation-Id")
		if isFirst(r) {
			invocation = id
		}
		return id == invocation
	}
}

// onwards matches the step and all later requests.
func (s step) onwards() s3test.Match {
	isFirst, reached := s.once(), false
	return func(r s3test.Request) bool {
		reached = reached || isFirst(r)
		return reached
	}
}

// wantReached checks that a test has not missed its mark.
func (r *run) wantReached(at step) {
	r.site.t.Helper()
	if !slices.Contains(r.steps(), at) {
		r.site.t.Errorf("the job never got to %v", at)
	}
}

// parallel runs a subtest beside the others.
func parallel(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t)
	})
}
