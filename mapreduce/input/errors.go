package input

import (
	"errors"
	"io/fs"
)

// InvalidInputError is the counterpart of InvalidInputException. It lists all
// that is wrong with a job's input paths, so that they can be mended at once.
// If a path or a pattern names nothing, it matches [fs.ErrNotExist].
type InvalidInputError struct {
	Problems []error // getProblems
}

// Error is getMessage: one problem on each line.
func (e *InvalidInputError) Error() string {
	if len(e.Problems) == 0 {
		return "invalid input"
	}
	return errors.Join(e.Problems...).Error()
}

// JavaException returns the name of the class that Java throws in its place.
func (e *InvalidInputError) JavaException() string {
	return "org.apache.hadoop.mapreduce.lib.input.InvalidInputException"
}

// Unwrap returns the problems, for [errors.Is] and [errors.As].
func (e *InvalidInputError) Unwrap() []error { return e.Problems }

// missingError is [fs.ErrNotExist] in Hadoop's words.
type missingError string

func (e missingError) Error() string { return string(e) }
func (missingError) Unwrap() error   { return fs.ErrNotExist }
