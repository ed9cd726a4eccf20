package output

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// stock is what a job has in the bucket.
type stock struct {
	holdsClaim bool
	// keys are those of its objects under _temporary, without the claim.
	keys []string
}

func (d *Dir) takeStock(ctx context.Context) (s stock, err error) {
	err = bucket.Together(
		func() (err error) {
			s.holdsClaim, err = d.holdsClaim(ctx)
			return err
		},
		func() (err error) {
			s.keys, err = d.bucket.Keys(ctx, d.temporary())
			return err
		})
	s.keys = slices.DeleteFunc(s.keys, func(key string) bool {
		// The holder of the claim also answers for what its own committer has put there.
		isOfNoJob := !strings.HasPrefix(key, d.temporary()+"job_")
		isOwn := strings.HasPrefix(key, d.own()) || isOfNoJob && s.holdsClaim && d.state != unclaimed
		return !isOwn || key == d.claimKey()
	})
	return s, err
}

// close keeps attempts that outlive the job from beginning uploads, and then finds the job's
// uploads. It finds none if the claim is lost, since those to its keys may then be another's.
func (d *Dir) close(ctx context.Context) (s stock, uploads []bucket.Upload, err error) {
	if err := d.bucket.Delete(ctx, d.own()+openName); err != nil {
		return s, nil, err
	}
	// The uploads are listed before the claim is looked at, so none is that of a later holder.
	if uploads, err = d.bucket.Uploads(ctx, d.prefix()); err != nil {
		return s, nil, err
	}
	if s, err = d.takeStock(ctx); err != nil || !s.holdsClaim {
		return s, nil, err
	}
	uploads = announcedIn(namesBelow(s.keys, d.own()+keysName), uploads)
	return s, slices.DeleteFunc(uploads, func(u bucket.Upload) bool { return d.older[u.ID] }), nil
}

// namesBelow returns the rest of each key that begins with prefix.
func namesBelow(keys []string, prefix string) (names []string) {
	for _, key := range keys {
		if name, ok := strings.CutPrefix(key, prefix); ok && !bucket.IsMarker(key) {
			names = append(names, name)
		}
	}
	return names
}

// announcedIn keeps the uploads whose keys have one of the hashes.
func announcedIn(hashes []string, uploads []bucket.Upload) []bucket.Upload {
	slices.Sort(hashes)
	return slices.DeleteFunc(uploads, func(u bucket.Upload) bool {
		_, found := slices.BinarySearch(hashes, hashOf(u.Key))
		return !found
	})
}

// release removes the job's objects, and its claim last, so that a job which is killed meanwhile
// is seen to be unfinished. It tells whether the job has held the claim until then.
func (d *Dir) release(ctx context.Context, s stock) (hasHeld bool, err error) {
	hasMarker := slices.Contains(s.keys, d.temporary()) // A job's own committer may have made one.
	keys := slices.DeleteFunc(s.keys, func(key string) bool { return key == d.temporary() })
	if err := d.bucket.Delete(ctx, keys...); err != nil || !s.holdsClaim {
		return false, err
	}
	hasHeld, err = d.bucket.DeleteOwn(ctx, d.claimKey(), d.holdsClaim)
	if err == nil && hasHeld && hasMarker {
		err = d.bucket.Delete(ctx, d.temporary())
	}
	return hasHeld, err
}

// AbortJob implements [objectstore.Output]. If it fails, the claim stays, and tells the next job.
func (d *Dir) AbortJob(ctx context.Context, _ bool) error {
	if d.state != claimed {
		return nil
	}
	if err := d.abort(context.WithoutCancel(ctx)); err != nil {
		return fmt.Errorf(`%w. The job may have left open uploads, which "howdah fs -rm -r" of %s%s aborts`, err, d.bucket.Root, d.key)
	}
	d.state = unclaimed
	return nil
}

func (d *Dir) abort(ctx context.Context) error {
	if err := d.takeBack(ctx); err != nil {
		return err
	}
	s, uploads, err := d.close(ctx)
	if err == nil && !s.holdsClaim {
		var files manifest
		files, err = d.readManifests(ctx, namesBelow(s.keys, d.own()+tasksName))
		uploads = files.Uploads
	}
	if err == nil {
		err = d.bucket.AbortAll(ctx, uploads)
	}
	if err == nil {
		_, err = d.release(ctx, s)
	}
	return err
}

// Clear implements [objectstore.Output].
func (d *Dir) Clear(ctx context.Context) error {
	if d.state == committed {
		return d.takeBack(ctx)
	}
	return d.AbortJob(ctx, false)
}

// takeBack removes what a commit has made visible.
func (d *Dir) takeBack(ctx context.Context) error {
	err := bucket.Each(ctx, d.placed.Uploads, func(_ int, u bucket.Upload) error { return d.bucket.Withdraw(ctx, u) })
	if err == nil {
		err = d.bucket.Delete(ctx, d.placed.Markers...)
	}
	if err == nil {
		d.placed = manifest{}
	}
	return err
}

// EndJobsAmong is for one who is about to delete keys. If those hold the _temporary of a job, it
// aborts that job's uploads, which nothing could tell from others afterwards. Then it removes the
// claim, so that a job which is still committing fails before any of its files goes.
func EndJobsAmong(ctx context.Context, b *bucket.Bucket, keys []string) error {
	type job struct{ prefix, own string }
	hashes := map[job][]string{}
	var claims []string
	for _, key := range keys {
		if strings.HasSuffix(key, "/"+layout.Temporary+"/"+claimName) {
			claims = append(claims, key)
		}
		own, isAnnouncement := strings.CutSuffix(bucket.ParentPrefix(key), "/"+keysName)
		prefix, isOfJob := strings.CutSuffix(path.Dir(own), "/"+layout.Temporary)
		if isAnnouncement && isOfJob {
			j := job{prefix + "/", own + "/"}
			hashes[j] = append(hashes[j], path.Base(key))
		}
	}
	for j := range hashes {
		if err := b.Delete(ctx, j.own+openName); err != nil {
			return err
		}
		uploads, err := b.Uploads(ctx, j.prefix)
		if err == nil {
			err = b.AbortAll(ctx, announcedIn(hashes[j], uploads))
		}
		if err != nil {
			return err
		}
	}
	return b.Delete(ctx, claims...)
}
