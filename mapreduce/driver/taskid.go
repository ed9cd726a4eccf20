package driver

import (
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/java/lang"
)

// An AttemptID is the name of an attempt, such as attempt_1700000000000_0001_m_000002_0.
//
// Java: TaskAttemptID, of both APIs.
type AttemptID string

var attemptName = regexp.MustCompile(`^attempt_[^_]+_\d+_[mr]_\d+_\d+$`)

// ParseAttemptID is TaskAttemptID.forName.
func ParseAttemptID(name string) (AttemptID, error) {
	if !attemptName.MatchString(name) {
		return "", lang.IllegalArgumentException.New("TaskAttemptId string : " + name + " is not properly formed")
	}
	return AttemptID(name), nil
}

// Number is getId: the number of earlier attempts of the task.
func (id AttemptID) Number() int { return task.ParseID(string(id)).Attempt }

// TaskID is getTaskID.
func (id AttemptID) TaskID() TaskID { return TaskID(task.ParseID(string(id)).Task()) }

// String is toString.
func (id AttemptID) String() string { return string(id) }

// A TaskID is the name of a task, such as task_1700000000000_0001_m_000002.
//
// Java: TaskID, of both APIs.
type TaskID string

func (id TaskID) parsed() task.ID {
	return task.ParseID("attempt" + strings.TrimPrefix(string(id), "task") + "_0")
}

// Number is getId: the number of the map, or the reducer's partition.
func (id TaskID) Number() int { return id.parsed().Number }

// IsMap is isMap.
func (id TaskID) IsMap() bool { return id.parsed().Kind == task.Map }

// JobID is getJobID().toString().
func (id TaskID) JobID() string { return "job_" + id.parsed().Job }

// String is toString.
func (id TaskID) String() string { return string(id) }
