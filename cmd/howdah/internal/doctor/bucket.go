package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// staleAge is longer than most jobs run, so an upload of that age is likely to be a dead one's.
const staleAge = 24 * time.Hour

// bucketExamination is that of a directory in an object store. It writes only in its scratch
// directory there.
type bucketExamination struct {
	examination
	dir   filesystem.Path
	store objectstore.Examiner

	// These are what Stat has said of dir.
	status  filesystem.FileStatus
	statErr error

	// isDirty tells that something may have been written, and that nothing has tried to delete it.
	isDirty bool
}

func examineBucket(ctx context.Context, c *conf.Configuration, arg string, stdout io.Writer, warn func(error)) error {
	dir, err := filesystem.ParsePath(arg)
	if err != nil || !slices.Contains([]string{"s3a", "s3"}, strings.ToLower(dir.Scheme())) {
		return fmt.Errorf("%w: want generic options and at most one s3a://BUCKET/DIR, got %q", tool.ErrUsage, arg)
	}
	c.Set(settings.FrameworkKey, "local")
	e := &bucketExamination{examination: examination{conf: c}, dir: dir}
	defer func() {
		if e.isDirty {
			if _, err := e.checkDeleting(context.WithoutCancel(ctx)); err != nil {
				warn(err)
			}
		}
	}()
	return runChecks(ctx, stdout, "jobs cannot rely on "+arg, []check{
		{"settings", e.checkSettings, nil},
		{"listing", needing("s3:ListBucket", e.checkListing), []string{"settings"}},
		{"leftovers", needing("s3:ListBucketMultipartUploads", e.checkLeftovers), []string{"listing"}},
		{"writing", needing("s3:PutObject", e.checkWriting), []string{"listing"}},
		{"encryption", e.checkEncryption, []string{"writing"}},
		{"reading", needing("s3:GetObject", e.checkReading), []string{"writing"}},
		{"conditions", needing("s3:PutObject, s3:GetObject and s3:AbortMultipartUpload", e.checkConditions), []string{"reading"}},
		{"uploads", needing("s3:ListBucketMultipartUploads and s3:AbortMultipartUpload", e.checkUploads), []string{"writing"}},
		{"job", e.checkLocalJob, []string{"reading"}},
		{"deleting", needing("s3:DeleteObject", e.checkDeleting), []string{"writing"}},
	})
}

// needing names the permissions of a check that is denied.
func needing(permissions string, run func(context.Context) (string, error)) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) {
		finding, err := run(ctx)
		if errors.Is(err, fs.ErrPermission) {
			err = fmt.Errorf("%w\nthis check needs %s", err, permissions)
		}
		return finding, err
	}
}

func (e *bucketExamination) checkSettings(ctx context.Context) (_ string, err error) {
	if e.fsys, e.dir, err = filesystem.Get(ctx, e.conf, e.dir); err != nil {
		return "", err
	}
	var ok bool
	if e.store, ok = e.fsys.(objectstore.Examiner); !ok {
		return "", fmt.Errorf("%s leads to no bucket: see %s", e.dir, settings.FileSystemKey(e.dir.Scheme()))
	}
	e.scratch = e.dir.Join("_" + scratchName()) // No job takes such a name for input.
	if _, err := e.store.Describe(ctx); err != nil {
		return "", err
	}
	// The answer to the first request may name the region. Stat is cheap in a directory of any size.
	e.status, e.statErr = e.store.Stat(ctx, e.dir)
	access, err := e.store.Describe(ctx)
	return strings.ReplaceAll(access, "; ", "\n"), err
}

func (e *bucketExamination) checkListing(context.Context) (string, error) {
	switch {
	case errors.Is(e.statErr, fs.ErrNotExist):
		return "the bucket is there, and has nothing in " + e.dir.String(), nil
	case e.statErr != nil:
		return "", e.statErr
	case !e.status.IsDir:
		return "", fmt.Errorf("%s is a file: name a directory", e.dir)
	}
	return e.dir.String() + " is a directory", nil
}

func (e *bucketExamination) checkLeftovers(ctx context.Context) (string, error) {
	uploads, err := e.store.Uploads(ctx, e.dir)
	stale := slices.DeleteFunc(uploads, func(u objectstore.Upload) bool { return time.Since(u.Began) < staleAge })
	if len(stale) == 0 {
		return "no upload there has been open for more than a day", err
	}
	oldest := slices.MinFunc(stale, func(a, b objectstore.Upload) int { return a.Began.Compare(b.Began) })
	return fmt.Sprintf("found %s open for more than a day, which no listing shows but which you pay for\n"+
		"the oldest is of %s, since %s\na lifecycle rule with AbortIncompleteMultipartUpload ends them",
		prose.Plural(len(stale), "upload"), prose.Printable(oldest.Path.String()), oldest.Began.Format(time.DateOnly)), err
}

func (e *bucketExamination) checkWriting(ctx context.Context) (string, error) {
	e.isDirty = true
	file, err := e.store.Create(ctx, e.scratch.Join("in"))
	if err != nil {
		return "", err
	}
	_, err = io.WriteString(file, trialInput)
	return "wrote a file in " + e.scratch.String(), errors.Join(err, file.Close())
}

func (e *bucketExamination) checkEncryption(context.Context) (string, error) {
	return "the server confirms all that the settings ask for", e.store.CheckEncryption()
}

func (e *bucketExamination) checkReading(ctx context.Context) (string, error) {
	const from = 6
	in := e.scratch.Join("in")
	file, err := e.store.Open(ctx, in)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	if _, err := file.Seek(from, io.SeekStart); err != nil {
		return "", err
	}
	got, err := io.ReadAll(file)
	if err == nil && string(got) != trialInput[from:] {
		err = fmt.Errorf("the end of %s reads as %.100q, and not as %q: see what stands between this machine and fs.s3a.endpoint", in, got, trialInput[from:])
	}
	return "read a range of it", err
}

func (e *bucketExamination) checkConditions(ctx context.Context) (string, error) {
	areUsed, err := e.store.CheckConditions(ctx, e.scratch)
	if !areUsed {
		return "not tried, as fs.s3a.create.conditional.enabled is false: never start two jobs with one output", err
	}
	return "the server refuses to write over an object, so only one job can claim an output", err
}

func (e *bucketExamination) checkUploads(ctx context.Context) (string, error) {
	return "an open upload is hidden, is listed by a prefix, and can be aborted", e.store.CheckUploads(ctx, e.scratch)
}

func (e *bucketExamination) checkLocalJob(ctx context.Context) (string, error) {
	_, err := e.checkJob(ctx)
	return "ran a map and a reduce on this machine, and committed the output", err
}

func (e *bucketExamination) checkDeleting(ctx context.Context) (string, error) {
	e.isDirty = false
	ctx = context.WithoutCancel(ctx)
	err := e.store.Erase(ctx, e.scratch)
	if err == nil {
		// A file is looked for, since some servers go on showing an empty directory for a while.
		if _, err = e.store.Stat(ctx, e.scratch.Join("in")); errors.Is(err, fs.ErrNotExist) {
			return "removed all that it wrote", nil
		} else if err == nil {
			err = errors.New("the server still has a file that it has deleted")
		}
	}
	return "", fmt.Errorf("%s may be left behind: %w", e.scratch, err)
}
