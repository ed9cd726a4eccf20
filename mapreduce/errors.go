package mapreduce

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Permanent marks an error that another attempt would only meet again, such as a
// record that cannot be parsed. The job then fails at once. Permanent(nil) is nil.
func Permanent(err error) error { return task.Permanent(err) }

// TaskError is the failure of a task's last attempt. Of several tasks that fail,
// a job reports the one with the lowest number, or on YARN the first.
type TaskError struct {
	AttemptID string
	// Path and Offset locate the record that was being mapped. If there was none, or the
	// error arose in a goroutine that the mapper had started, Path is the zero Path.
	Path   filesystem.Path
	Offset int64
	Err    error

	// key is the one that was being reduced or combined, if any.
	key *string
}

func (e *TaskError) Error() string {
	switch {
	case e.key != nil:
		return fmt.Sprintf("%s failed at key %.200q: %v", e.AttemptID, *e.key, e.Err)
	case e.Path != filesystem.Path{}:
		return fmt.Sprintf("%s failed at offset %d of %v: %v", e.AttemptID, e.Offset, e.Path, e.Err)
	default:
		return fmt.Sprintf("%s failed: %v", e.AttemptID, e.Err)
	}
}

// JavaException returns the name of the class that Java throws in its place.
func (e *TaskError) JavaException() string {
	return "java.io.IOException"
}

// Unwrap returns Err.
func (e *TaskError) Unwrap() error { return e.Err }

// publicError turns the engine's errors into the types that users can look for.
func publicError(err error) error {
	if failure, ok := errors.AsType[*task.Error](err); ok {
		return &TaskError{
			AttemptID: failure.ID.String(), Path: failure.Position.Path, Offset: failure.Position.Offset,
			Err: failure.Err, key: failure.Key,
		}
	}
	if exists, ok := errors.AsType[*commit.ExistsError](err); ok {
		err = &OutputExistsError{Path: exists.Dir, Unfinished: exists.Unfinished}
		if exists.Found != "" {
			err = fmt.Errorf("%w. %s", err, exists.Found)
		}
	}
	return err
}

// IllegalPartitionError is the cause of a [TaskError] when a partitioner returns
// a number outside 0 to NumReduceTasks-1. It is never retried.
type IllegalPartitionError struct {
	Key            string // as its String method gives it
	Partition      int
	NumReduceTasks int
	// Path and Offset locate the last input record that the mapper was given. Path is the
	// zero Path if the key was written by a goroutine that the mapper had started.
	Path   filesystem.Path
	Offset int64
}

// Error starts with Hadoop's message.
func (e *IllegalPartitionError) Error() string {
	return fmt.Sprintf("Illegal partition for %s (%d): the job has %d reducers, so partitions are 0 to %d",
		e.Key, e.Partition, e.NumReduceTasks, e.NumReduceTasks-1)
}

// OutputExistsError is Hadoop's FileAlreadyExistsException: a job never writes
// to a directory that exists. It matches [fs.ErrExist].
type OutputExistsError struct {
	Path filesystem.Path
	// Unfinished tells that the directory holds a job's _temporary.
	Unfinished bool
}

func (e *OutputExistsError) Error() string {
	return (&commit.ExistsError{Dir: e.Path, Unfinished: e.Unfinished}).Error()
}

// JavaException returns the name of the class that Java throws in its place.
func (e *OutputExistsError) JavaException() string {
	return "org.apache.hadoop.mapred.FileAlreadyExistsException"
}

// Unwrap returns [fs.ErrExist].
func (e *OutputExistsError) Unwrap() error { return fs.ErrExist }
