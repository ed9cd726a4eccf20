package output

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// SetupTask implements [objectstore.Output]. Until ctx ends, what this process creates in the
// attempt's work directory goes to uploads.
func (d *Dir) SetupTask(ctx context.Context, attempt string) error {
	if d.work == nil {
		d.work = openWorkDir(ctx, d, d.own()+attempt)
	}
	return nil
}

// workOf is for an attempt of this process. For any other, it returns an empty WorkDir.
func (d *Dir) workOf(attempt string) *WorkDir {
	if d.work != nil && d.work.key == d.own()+attempt {
		return d.work
	}
	return &WorkDir{dir: d, key: d.own() + attempt}
}

// MakeWorkDir implements [objectstore.Output].
func (d *Dir) MakeWorkDir(_ context.Context, attempt string) error {
	work := d.workOf(attempt)
	return work.MkdirAll(work.key)
}

// NeedsTaskCommit implements [objectstore.Output].
func (d *Dir) NeedsTaskCommit(ctx context.Context, attempt string) (bool, error) {
	work := d.workOf(attempt)
	if _, isMade := work.Stat(work.key); isMade {
		return true, nil
	}
	return d.bucket.HasAny(ctx, work.key+"/")
}

// SyncTask implements [objectstore.Output].
func (d *Dir) SyncTask(_ context.Context, attempt string) error {
	_, err := d.workOf(attempt).wait()
	return err
}

// CommitTask implements [objectstore.Output]. It is one write, which replaces that of an earlier attempt.
func (d *Dir) CommitTask(ctx context.Context, attempt, task string) error {
	work := d.workOf(attempt)
	// The last parts arrive meanwhile.
	strangers, err := d.bucket.Objects(ctx, work.key+"/")
	if err != nil {
		return err
	}
	files, err := work.wait()
	if err != nil {
		return err
	}
	if err := d.adopt(ctx, work, strangers, &files); err != nil {
		return err
	}
	content, err := json.Marshal(files)
	if err != nil {
		return err
	}
	key := d.own() + tasksName + task
	if err := d.bucket.PutBytes(ctx, key, content, bucket.Replace); err != nil {
		return err
	}
	if err := d.wantOpen(ctx, key); err != nil {
		return err
	}
	if err := d.bucket.Delete(ctx, bucket.KeysOf(strangers)...); err != nil {
		return err
	}
	work.forget()
	return nil
}

// adopt adds to files the objects that other processes have put in the work directory, as a
// script does with hadoop fs -put. The server copies each into an upload. If the attempt then
// fails, the job aborts those.
func (d *Dir) adopt(ctx context.Context, work *WorkDir, strangers []bucket.Object, files *manifest) error {
	var objects []bucket.Object
	for _, object := range strangers {
		switch final := work.finalKey(object.Key); {
		case final == d.prefix():
		case !isOutputKey(strings.TrimSuffix(final, "/"), d.prefix()):
			return d.bucket.Error("commit", object.Key, errBadName)
		case bucket.IsMarker(final):
			files.Markers = append(files.Markers, final)
		default:
			objects = append(objects, object)
		}
	}
	uploads := make([]bucket.Upload, len(objects))
	err := bucket.Each(ctx, objects, func(i int, object bucket.Object) (err error) {
		if uploads[i], err = d.begin(ctx, work.finalKey(object.Key)); err == nil {
			uploads[i].Parts, err = d.bucket.CopyParts(ctx, object, uploads[i])
		}
		return err
	})
	files.Uploads = append(files.Uploads, uploads...)
	return err
}

// AbortTask implements [objectstore.Output]. The uploads of an attempt that has died stay
// until the job ends, since they cannot be told from those of its twin.
func (d *Dir) AbortTask(ctx context.Context, attempt string) error {
	ctx = context.WithoutCancel(ctx)
	work := d.workOf(attempt)
	if err := work.RemoveAll(ctx, work.key); err != nil {
		return err
	}
	strangers, err := d.bucket.Keys(ctx, work.key+"/")
	if err != nil {
		return err
	}
	return d.bucket.Delete(ctx, strangers...)
}

// begin opens an upload that the job will find when it ends, or else fails.
func (d *Dir) begin(ctx context.Context, key string) (bucket.Upload, error) {
	announcement := d.own() + keysName + hashOf(key)
	if err := d.bucket.PutBytes(ctx, announcement, nil, bucket.Replace); err != nil {
		return bucket.Upload{}, err
	}
	upload, err := d.bucket.Begin(ctx, key)
	if err != nil {
		return bucket.Upload{}, err
	}
	if err := d.wantOpen(ctx, announcement); err != nil {
		return bucket.Upload{}, errors.Join(err, d.bucket.Abort(context.WithoutCancel(ctx), upload))
	}
	return upload, nil
}

var errJobEnded = errors.New("the job has ended, or someone has removed its output directory")

// wantOpen follows each write of an attempt. A job that is still open will see that write
// when it ends. If the job has cleaned up already, the attempt removes the object itself.
func (d *Dir) wantOpen(ctx context.Context, written string) error {
	ctx, done := bucket.SeeThrough(ctx)
	defer done()
	if isOpen, err := exists(ctx, d.bucket, d.own()+openName); isOpen || err != nil {
		return err
	}
	holder, err := d.claimant(ctx)
	if err == nil && holder.Job != d.job() {
		err = d.bucket.Delete(ctx, written)
	}
	return errors.Join(d.bucket.Error("write", d.key, errJobEnded), err)
}
