package mapreduce

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// A committer that is not called loses a job's output without a word, and Go has no @Override.
// So whatever looks like a committer, or like one of its methods, is either called or refused.

// findCommitter returns what makes the job's own committer, or nil if it has none.
func (s *Spec[K, V]) findCommitter(format output.Format) (func() OutputCommitter, error) {
	for _, named := range s.namedOutputs {
		provider, err := findProvider(named.Format, s.committer != nil)
		if err != nil {
			return nil, err
		}
		if provider != nil {
			return nil, fmt.Errorf("the committer of %T would never be called: that is the format of the named output %q, "+
				"and only the job's own format can provide one", provider, named.Name)
		}
	}
	provider, err := findProvider(format, s.committer != nil)
	switch {
	case err != nil:
		return nil, err
	case provider != nil && s.committer != nil:
		return nil, fmt.Errorf("the job has two committers, %T and that of its format %T: leave out SetOutputCommitter, "+
			"or the format's method OutputCommitter", s.committer, provider)
	case provider != nil:
		return provider.OutputCommitter, nil
	case s.committer != nil:
		return func() OutputCommitter { return s.committer }, nil
	}
	return nil, nil
}

// findProvider looks at a format and at those that it wraps. The result may be nil.
func findProvider(format output.Format, jobHasCommitter bool) (OutputCommitterProvider, error) {
	for ; format != nil; format = task.WrappedFormat(format) {
		if provider, ok := format.(OutputCommitterProvider); ok {
			return provider, nil
		}
		if err := refuseNearProvider(reflect.TypeOf(format), jobHasCommitter); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// refuseNearProvider lets a format be a committer, or return one by a method of another name, only
// if the job has been given a committer: that is presumably the one.
func refuseNearProvider(format reflect.Type, jobHasCommitter bool) error {
	const want = "OutputCommitter() mapreduce.OutputCommitter"
	if withPointer(format).Implements(reflect.TypeFor[OutputCommitterProvider]()) {
		return fmt.Errorf("the method OutputCommitter of %v has a pointer receiver, so the job must be given a pointer", format)
	}
	for method := range withPointer(format).Methods() {
		returnsCommitter := slices.ContainsFunc(slices.Collect(method.Type.Outs()), resemblesCommitter)
		if returnsCommitter && (!jobHasCommitter || resemblesName(method.Name, "OutputCommitter")) {
			return fmt.Errorf("the method %s of %v would never be called: it must be %s", method.Name, format, want)
		}
	}
	if resemblesCommitter(format) && !jobHasCommitter {
		return fmt.Errorf("the format %v would never be called as a committer: give it the method %s", format, want)
	}
	return nil
}

// resemblesCommitter tells whether t has a committer's method for committing, if not all the others.
func resemblesCommitter(t reflect.Type) bool {
	type (
		ofJobs  interface{ CommitJob(*JobContext) error }
		ofTasks interface {
			CommitTask(*TaskAttemptContext) error
		}
	)
	t = withPointer(t)
	return t.Implements(reflect.TypeFor[ofJobs]()) || t.Implements(reflect.TypeFor[ofTasks]())
}

// refuseNearOverrides finds a method that was meant to override one of an embedded committer.
func refuseNearOverrides(committer OutputCommitter) error {
	names := []string{"WorkPath"}
	for method := range reflect.TypeFor[OutputCommitter]().Methods() {
		names = append(names, method.Name)
	}
	for method := range withPointer(reflect.TypeOf(committer)).Methods() {
		if resemblesName(method.Name, "CleanupJob") {
			return fmt.Errorf("the method %s of %T would never be called: do its work in CommitJob and AbortJob, and unexport it", method.Name, committer)
		}
		for _, name := range names {
			if method.Name != name && resemblesName(method.Name, name) {
				return fmt.Errorf("the method %s of %T would never be called: it must be named %s", method.Name, committer, name)
			}
		}
	}
	return nil
}

func resemblesName(name, want string) bool {
	return strings.EqualFold(name, want) || strings.EqualFold(name, "Get"+want)
}

// withPointer returns the type that has all the methods of t, whatever their receivers.
func withPointer(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer || t.Kind() == reflect.Interface {
		return t
	}
	return reflect.PointerTo(t)
}
