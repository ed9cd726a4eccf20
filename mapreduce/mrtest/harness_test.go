package mrtest_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// recorder is a test that keeps its failures.
type recorder struct {
	testing.TB
	failures strings.Builder
	cleanups []func()
}

func (*recorder) Helper()            {}
func (r *recorder) Cleanup(f func()) { r.cleanups = append(r.cleanups, f) }

func (r *recorder) Errorf(format string, args ...any) {
	fmt.Fprintf(&r.failures, format+"\n", args...)
}

func (r *recorder) Fatalf(format string, args ...any) {
	r.Errorf(format, args...)
	runtime.Goexit()
}

// failuresOf runs a test, and returns what it reports.
func failuresOf(test func(t testing.TB)) string {
	r, done := new(recorder), make(chan struct{})
	go func() {
		defer close(done)
		test(r)
	}()
	<-done
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
	return r.failures.String()
}

// printFailures is go test for the examples.
func printFailures(test func(t testing.TB)) {
	if failures := failuresOf(test); failures != "" {
		fmt.Print(failures)
	} else {
		fmt.Println("PASS")
	}
}

// wantFailure wants a test to fail with each of the texts.
func wantFailure(t *testing.T, test func(t testing.TB), texts ...string) {
	t.Helper()
	got := failuresOf(test)
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("want a failure with %q, got:\n%s", text, got)
		}
	}
}
