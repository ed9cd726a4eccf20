package faults

import (
	"errors"
	"fmt"
	"maps"
	"testing"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce"
)

type (
	jobContext     = mapreduce.JobContext
	attemptContext = mapreduce.TaskAttemptContext
)

func committedBy(committer mapreduce.OutputCommitter) workload {
	return varied(func(job *textSpec) { job.SetOutputCommitter(committer) })
}

// extending calls a function after that of the committer of files.
type extending struct {
	mapreduce.FileOutputCommitter
	afterTask func(*attemptContext) error
	afterJob  func(*jobContext) error
}

func (c extending) CommitTask(attempt *attemptContext) error {
	if err := c.FileOutputCommitter.CommitTask(attempt); err != nil || c.afterTask == nil {
		return err
	}
	return c.afterTask(attempt)
}

func (c extending) CommitJob(job *jobContext) error {
	if err := c.FileOutputCommitter.CommitJob(job); err != nil || c.afterJob == nil {
		return err
	}
	return c.afterJob(job)
}

// fileless knows nothing of files.
type fileless struct {
	mapreduce.NullOutputCommitter
	commitJob func(*jobContext) error
}

func (c fileless) CommitJob(job *jobContext) error { return c.commitJob(job) }

func TestACommitterSeesTheWholeOutput(t *testing.T) {
	t.Parallel()
	for _, isFileless := range []bool{false, true} {
		s := newSite(t, small("A").input)
		var seen files
		look := func(*jobContext) error {
			seen = s.output()
			maps.DeleteFunc(seen, func(name, _ string) bool { return isTemporary("out/" + name) })
			return nil
		}
		w, want := committedBy(extending{afterJob: look}), small("A").whole()
		if isFileless {
			w, want = committedBy(fileless{commitJob: look}), small("A").output
		}
		s.prepare(w).succeed()
		if !maps.Equal(seen, want) {
			t.Errorf("the committer sees %v, want %v", seen, want)
		}
	}
}

func TestTheLaterCommitOfATaskReplacesTheEarlier(t *testing.T) {
	t.Parallel()
	varied(func(job *textSpec) {
		job.SetOutputCommitter(extending{afterTask: func(attempt *attemptContext) error {
			if isFirst(attempt.TaskAttemptID()) {
				return errOnPurpose
			}
			return nil
		}})
		job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, key *text, values textValues) error {
			if isFirst(ctx.TaskAttemptID()) {
				return errors.Join(ctx.Write(*key, text("wrong")), noted.Write(ctx, *key, text("wrong")))
			}
			return reduceSmall(ctx, key, values)
		}))
	}).succeed(t)
}

func TestACommitterFailsAfterTheFilesAreCommitted(t *testing.T) {
	t.Parallel()
	refuse := func(*jobContext) error { return errOnPurpose }
	committedBy(fileless{commitJob: refuse}).fail(t, errOnPurpose.Error())

	// As on a disk, FileOutputCommitter's AbortJob takes back only _SUCCESS.
	w := committedBy(extending{afterJob: refuse})
	r := newSite(t, w.input).prepare(w)
	if err := r.wait(t.Context()); !errors.Is(err, errOnPurpose) {
		t.Errorf("the error is %v", err)
	}
	r.site.want(w.output)
}

type (
	forgetsTasks struct{ mapreduce.FileOutputCommitter }
	forgetsJob   struct{ mapreduce.FileOutputCommitter }
	forgetsAbort struct{ mapreduce.FileOutputCommitter }
	needsNone    struct{ mapreduce.FileOutputCommitter }
)

func (forgetsTasks) CommitTask(*attemptContext) error               { return nil }
func (forgetsJob) CommitJob(*jobContext) error                      { return nil }
func (forgetsAbort) CommitJob(*jobContext) error                    { return errors.New("would be lost") }
func (forgetsAbort) AbortJob(*jobContext, mapreduce.JobState) error { return nil }
func (needsNone) NeedsTaskCommit(*attemptContext) (bool, error)     { return false, nil }

// ownSetup does not call the method that it overrides, which in Java does nothing.
type ownSetup struct{ mapreduce.FileOutputCommitter }

func (ownSetup) SetupTask(*attemptContext) error { return nil }

func TestACommitterNeedNotSetUpItsTasks(t *testing.T) {
	t.Parallel()
	committedBy(ownSetup{}).succeed(t)
}

func TestACommitterCannotLoseFilesOrLeaveUploads(t *testing.T) {
	t.Parallel()
	for _, committer := range []mapreduce.OutputCommitter{forgetsTasks{}, forgetsJob{}, forgetsAbort{}, needsNone{}} {
		parallel(t, fmt.Sprintf("%T", committer), func(t *testing.T) { committedBy(committer).fail(t, "would be lost") })
	}
}

// direct is the committer that Hadoop's users write for S3: tasks write straight to the output.
type direct struct{ mapreduce.NullOutputCommitter }

func (direct) WorkPath(attempt *attemptContext) filesystem.Path { return attempt.OutputPath() }

// moving has a work directory of its own, and renames its files itself.
type moving struct{ mapreduce.FileOutputCommitter }

func (moving) WorkPath(attempt *attemptContext) filesystem.Path {
	return attempt.OutputPath().Join("_temporary/own/" + attempt.TaskAttemptID())
}

func (c moving) CommitTask(attempt *attemptContext) error {
	fsys, dir, err := filesystem.Get(attempt, attempt.Configuration(), c.WorkPath(attempt))
	if err != nil {
		return err
	}
	entries, _ := fsys.List(attempt, dir) // Some maps write nothing.
	for _, entry := range entries {
		if err := fsys.Rename(attempt, entry.Path, attempt.OutputPath().Join(entry.Path.Name())); err != nil {
			return err
		}
	}
	return nil
}

func TestACommitterWithAWorkPathOfItsOwn(t *testing.T) {
	t.Parallel()
	for committer, want := range map[mapreduce.OutputCommitter]files{direct{}: small("A").output, moving{}: small("A").whole()} {
		parallel(t, fmt.Sprintf("%T", committer), func(t *testing.T) {
			r := newSite(t, small("A").input).prepare(committedBy(committer))
			must(t, r.WaitForCompletion(t.Context(), false)) // Its files show early, so nobody watches.
			want["side/"] = ""                               // Outside the usual work directory, MkdirAll leaves a marker.
			r.site.want(want)
		})
	}
}

// With a committer of its own, a job's commit has more steps, each of which may fail.
func TestARequestOfACommitterFails(t *testing.T) {
	t.Parallel()
	for _, committer := range []mapreduce.OutputCommitter{extending{}, fileless{commitJob: func(*jobContext) error { return nil }}} {
		w := committedBy(committer)
		for i, at := range mainStepsOf(t, w, step.shows) {
			for _, f := range faultsOf(at, i) {
				parallel(t, fmt.Sprintf("%T/%v/%s", committer, at, f.name), func(t *testing.T) {
					r := newSite(t, w.input).prepare(w)
					r.inject(at.withRetries(), f.inject)
					err := r.wait(t.Context())
					r.wantReached(at)
					if err != nil && len(r.site.visible()) > 0 {
						r.site.want(w.output) // It has failed after the files were committed.
						return
					}
					r.wantAllOrNothing(step{}, err)
				})
			}
		}
	}
}
