package task

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/commit"
)

// JobIDKey holds the job's ID, from the time that it has one.
const JobIDKey = commit.JobIDKey

// Kind is the letter by which Hadoop tells map tasks from reduce tasks.
type Kind byte

// The kinds of task.
const (
	Map    Kind = 'm'
	Reduce Kind = 'r'
)

// ID names an attempt, as Hadoop's TaskAttemptID does.
type ID struct {
	Job     string // without "job_"
	Kind    Kind
	Number  int
	Attempt int
}

// Task returns the name of the task, such as task_local1_0001_m_000002.
func (id ID) Task() string { return fmt.Sprintf("task_%s_%c_%06d", id.Job, id.Kind, id.Number) }

// String returns the name of the attempt, such as attempt_local1_0001_m_000002_0.
func (id ID) String() string {
	return fmt.Sprintf("attempt_%s_%c_%06d_%d", id.Job, id.Kind, id.Number, id.Attempt)
}

// ParseID is the reverse of [ID.String], for a name that it has made.
func ParseID(attempt string) ID {
	parts := strings.Split(attempt, "_")
	id := ID{Job: parts[1] + "_" + parts[2], Kind: Kind(parts[3][0])}
	id.Number, _ = strconv.Atoi(parts[4])
	id.Attempt, _ = strconv.Atoi(parts[5])
	return id
}
