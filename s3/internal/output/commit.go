package output

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// CommittedTasks implements [objectstore.Output].
func (d *Dir) CommittedTasks(ctx context.Context) ([]string, error) {
	keys, err := d.bucket.Keys(ctx, d.own()+tasksName)
	return namesBelow(keys, d.own()+tasksName), err
}

// CommitJob implements [objectstore.Output].
func (d *Dir) CommitJob(ctx context.Context, tasks []string, markSuccess bool) error {
	if err := d.commit(ctx, tasks, markSuccess); err != nil {
		return fmt.Errorf("commit the job's output: %w", err)
	}
	return nil
}

func (d *Dir) commit(ctx context.Context, tasks []string, markSuccess bool) error {
	// Once all is in place, a cancellation comes too late.
	lasting := context.WithoutCancel(ctx)
	switch {
	case d.state == unclaimed:
		return errors.New("the job has been aborted")
	case d.state != claimed && markSuccess: // The job's own committer has run since, and may have moved files.
		return d.markSuccess(lasting)
	case d.state != claimed:
		return nil
	}
	err := d.place(ctx, tasks, markSuccess)
	if err != nil && d.state == claimed {
		return errors.Join(err, d.takeBack(lasting))
	}
	if err != nil || !markSuccess {
		return err
	}
	if err := d.markSuccess(lasting); err != nil {
		return err
	}
	return d.confirmSuccess(lasting)
}

// place makes the files visible, and gives up the claim.
func (d *Dir) place(ctx context.Context, tasks []string, markSuccess bool) error {
	files, err := d.prepare(ctx, tasks, markSuccess)
	if err != nil {
		return err
	}
	if len(files.Uploads)+len(files.Markers) == 0 {
		// Something must keep other jobs out once the claim has gone.
		files.Markers = []string{d.prefix()}
	}
	d.placed = files
	// A task may write a _SUCCESS of its own, if the job writes none. That too comes last.
	others := slices.Clone(files.Uploads)
	var success []bucket.Upload
	if i := slices.IndexFunc(others, func(u bucket.Upload) bool { return u.Key == d.successKey() }); i >= 0 {
		success = append(success, others[i])
		others = slices.Delete(others, i, i+1)
	}
	if err := d.complete(ctx, others); err != nil {
		return err
	}
	err = bucket.Each(ctx, files.Markers, func(_ int, key string) error { return d.bucket.PutBytes(ctx, key, nil, bucket.Replace) })
	if err != nil {
		return err
	}

	s, err := d.takeStock(ctx)
	if err != nil {
		return err
	}
	hasHeld, err := d.release(ctx, s)
	if err != nil {
		return err
	}
	if !hasHeld { // Whoever has removed the claim may have removed files too.
		return d.bucket.Error("commit", d.key, errClaimLost)
	}
	d.state = committed
	if len(success) == 0 {
		return nil
	}
	d.state, d.successMark = announced, success[0].Mark
	return d.complete(context.WithoutCancel(ctx), success)
}

// prepare does all that can fail before anything is visible. It returns the job's files, and
// aborts its other uploads.
func (d *Dir) prepare(ctx context.Context, tasks []string, markSuccess bool) (manifest, error) {
	s, uploads, err := d.close(ctx)
	if err != nil {
		return manifest{}, err
	}
	if !s.holdsClaim {
		return manifest{}, d.bucket.Error("commit", d.key, errClaimLost)
	}
	tasks = append(namesBelow(s.keys, d.own()+tasksName), tasks...)
	slices.Sort(tasks)
	files, err := d.readManifests(ctx, slices.Compact(tasks))
	if err != nil {
		return manifest{}, err
	}
	if err := d.checkNames(files, markSuccess); err != nil {
		return manifest{}, err
	}
	isWanted := map[string]bool{}
	for _, upload := range files.Uploads {
		isWanted[upload.ID] = true
	}
	return files, d.bucket.AbortAll(ctx, slices.DeleteFunc(uploads, func(u bucket.Upload) bool { return isWanted[u.ID] }))
}

func (d *Dir) complete(ctx context.Context, uploads []bucket.Upload) error {
	return bucket.Each(ctx, uploads, func(_ int, u bucket.Upload) error { return d.bucket.Complete(ctx, u, bucket.New) })
}
