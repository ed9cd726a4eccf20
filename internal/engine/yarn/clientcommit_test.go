package yarn

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/yarnpb"
)

// notingCommitter notes the calls that end a job.
type notingCommitter struct {
	commit.Committer
	calls   []string
	refusal error // of CommitJob
}

func (c *notingCommitter) CommitJob(_ context.Context, tasks []string, _ bool) error {
	c.calls = append(c.calls, strings.ReplaceAll("commit "+strings.Join(tasks, " "), "task_9_0001_", ""))
	return c.refusal
}

func (c *notingCommitter) AbortJob(context.Context, bool) error {
	c.calls = append(c.calls, "abort")
	return nil
}

func (c *notingCommitter) Clear(ctx context.Context) error {
	c.calls = append(c.calls, "clear")
	return ctx.Err()
}

// endedJob has three maps, of which the second has failed once and the third for good.
func endedJob(t *testing.T, reduces int, pairs ...string) (*Job, *notingCommitter) {
	c, committer := configure(pairs...), &notingCommitter{Committer: commit.NoDirectory}
	settings, err := ReadSettings(c)
	if err != nil {
		t.Fatal(err)
	}
	events := []*yarnpb.Event{
		failedMap(1, 0, yarnpb.Event_TASK_FAILED), failedMap(1, 1000, yarnpb.Event_SUCCEEDED), // under a second master
		failedMap(2, 0, yarnpb.Event_FAILED), // as the history server has it
	}
	j := &Job{
		id: events[0].Attempt.Task.Job.Application, conf: c, settings: settings, committer: committer,
		mapTasks: 3, tasks: task.Settings{Reduces: reduces}, failures: failures{conf: c, settings: settings, warn: func(error) {}},
	}
	for _, event := range events {
		j.noteEvent(event, "")
	}
	return j, committer
}

const mapsMayFail = "mapreduce.map.failures.maxpercent=40"

func TestEachTaskOfTheLastSideMustHaveCommitted(t *testing.T) {
	for _, test := range []struct {
		reduces       int
		setting, want string
	}{
		{0, "a=1", "commit m_000000 m_000001 m_000002"},
		{0, mapsMayFail, "commit m_000000 m_000001"},
		{2, mapsMayFail, "commit r_000000 r_000001"},
	} {
		j, committer := endedJob(t, test.reduces, test.setting)
		if err := j.commitOrAbort(t.Context(), nil, nil); err != nil || strings.Join(committer.calls, ", ") != test.want {
			t.Errorf("%+v: got %q, %v", test, committer.calls, err)
		}
	}
}

func TestAFailedCommitIsAbortedAndExplained(t *testing.T) {
	j, committer := endedJob(t, 0, mapsMayFail)
	committer.refusal = errors.New("a task has not committed")
	wantError(t, j.commitOrAbort(t.Context(), nil, nil), "which tasks were given up under mapreduce.map.failures.maxpercent")
	if len(committer.calls) != 2 || committer.calls[1] != "abort" {
		t.Errorf("got %q", committer.calls)
	}
}

func TestALostJobLeavesFilesButNoUploads(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for output, want := range map[string][2]string{"hdfs://nn/out": {"", "left as they are"}, "s3a://bucket/out": {"clear", "its uploads are aborted"}} {
		j, committer := endedJob(t, 1)
		j.writesToS3 = onS3(parsePaths(t, output)[0])
		if wantError(t, j.giveUp(ctx, errors.New("no answer")), want[1]); strings.Join(committer.calls, ", ") != want[0] {
			t.Errorf("%s: got %q", output, committer.calls)
		}
	}
}
