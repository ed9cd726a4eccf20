package commit

import (
	"context"
	"errors"

	"github.com/howdah-mr/howdah/io/filesystem"
)

// ErrNoDirectory is for a job that writes a file, though it was given no place for one.
var ErrNoDirectory = errors.New("Output directory not set") //nolint:staticcheck // Hadoop's wording.

// NoDirectory is the committer of a job that has no files.
var NoDirectory Committer = noDirectory{}

// noDirectory is the committer of a job whose output is not files.
type noDirectory struct{}

func (noDirectory) RunsInClient() bool                                    { return true }
func (noDirectory) CheckOutput(context.Context) error                     { return nil }
func (noDirectory) Claim(context.Context) error                           { return nil }
func (noDirectory) Release(context.Context) error                         { return nil }
func (noDirectory) SetupJob(context.Context) error                        { return nil }
func (noDirectory) CommitJob(context.Context, []string, bool) error       { return nil }
func (noDirectory) CommittedTasks(context.Context) ([]string, error)      { return nil, nil }
func (noDirectory) AbortJob(context.Context, bool) error                  { return nil }
func (noDirectory) Clear(context.Context) error                           { return nil }
func (noDirectory) SetupTask(context.Context, string) error               { return nil }
func (noDirectory) WorkDir(string) filesystem.Path                        { return filesystem.Path{} }
func (noDirectory) MakeWorkDir(context.Context, string) error             { return ErrNoDirectory }
func (noDirectory) NeedsTaskCommit(context.Context, string) (bool, error) { return false, nil }
func (noDirectory) SyncTask(context.Context, string) error                { return nil }
func (noDirectory) CommitTask(context.Context, string, string) error      { return nil }
func (noDirectory) AbortTask(context.Context, string) error               { return nil }
