package task

import (
	"encoding"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"runtime"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// Error is the failure of an attempt.
type Error struct {
	ID ID
	// Position is the input record that a map had reached, if any.
	Position input.Position
	// Key is the key that a reducer or combiner was working on, if any.
	Key *string
	Err error
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %v", e.ID, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// Permanent marks an error that another attempt would only meet again.
func Permanent(err error) error {
	if err == nil {
		return nil
	}
	return permanentError{err}
}

// errMismatch equals record.ErrMismatch, whose package the engine does not link.
const errMismatch = baddata.Kind("schema mismatch")

// IsPermanent tells whether Permanent has marked err, or it is a denied permission, or
// a regular expression has exceeded a limit, or a value does not fit its schema, or a record
// names a file that it may not go to, or the job has no directory for a file, or a task reads
// back a file that is an open upload.
func IsPermanent(err error) bool {
	return errors.As(err, new(permanentError)) || errors.Is(err, fs.ErrPermission) || errors.Is(err, java.ErrMatchLimit) ||
		errors.Is(err, errMismatch) || errors.Is(err, output.ErrBadFileName) || errors.Is(err, commit.ErrNoDirectory) ||
		errors.Is(err, objectstore.ErrPending)
}

// inputError makes a reader's error permanent if the next attempt would read the same
// bytes. That holds only for the input: a task's own files are written anew.
func inputError(err error) error {
	if baddata.Is(err) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, objectstore.ErrChanged) {
		return Permanent(err)
	}
	return err
}

// Protect calls f, and returns its panic as an error. f has a goroutine of its
// own, so that runtime.Goexit (which t.Fatal calls) cannot end the caller's.
func Protect(f func() error) error {
	result := make(chan error)
	go runProtected(f, result)
	return <-result
}

func runProtected(f func() error, result chan<- error) {
	err := errors.New("the task's goroutine exited")
	defer func() {
		if value := recover(); value != nil {
			err = panicError(value)
		}
		result <- err
	}()
	err = f()
}

var frameworkFunction = regexp.MustCompile(`^github.com/howdah-mr/howdah/(internal/|mapreduce\.)`)

// panicError describes a panic, with the calls that led to it from the framework.
func panicError(value any) error {
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	var stack strings.Builder
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if frameworkFunction.MatchString(frame.Function) && stack.Len() > 0 {
			break
		}
		if !strings.HasPrefix(frame.Function, "runtime.") {
			fmt.Fprintf(&stack, "\n\tat %s (%s:%d)", frame.Function, frame.File, frame.Line)
		}
	}
	if err, ok := value.(error); ok {
		return fmt.Errorf("panic: %w%s", err, &stack)
	}
	return fmt.Errorf("panic: %v%s", value, &stack)
}

// Describe returns a key as Java's toString would, for a message.
func Describe(key writable.Writable) string {
	switch key := key.(type) {
	case fmt.Stringer:
		return key.String()
	case encoding.TextAppender:
		if text, err := key.AppendText(nil); err == nil {
			return string(text)
		}
	}
	return strings.TrimPrefix(fmt.Sprintf("%+v", key), "&")
}
