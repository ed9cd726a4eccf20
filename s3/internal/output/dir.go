// Package output commits a job's files to S3 with no rename.
//
// A task writes each file as a multipart upload to its final key, and leaves that open, so
// nothing shows. The job completes the uploads of the attempts that have won, and aborts all
// its others. Meanwhile it keeps these objects under OUT/_temporary:
//
//	_claim            names the job. Of several that write it, the server lets one succeed
//	JOB/_open         is there for as long as tasks may begin uploads
//	JOB/_keys/HASH    is written before any upload to the key with that hash begins
//	JOB/_tasks/TASK   is a task's commit: the uploads of one attempt, with their parts
//	JOB/ATTEMPT/      is an attempt's work directory, in which its own process stores nothing
//
// An upload cannot be labelled, and its ID is lost if its process dies or an answer goes
// missing. So a job knows its uploads by their keys: those in _keys that were opened while
// it held the claim.
package output

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

const (
	claimName = "_claim"
	openName  = "_open"
	keysName  = "_keys/"
	tasksName = "_tasks/"
)

// Dir is a job's output directory, as its client or one of its attempts sees it.
type Dir struct {
	bucket *bucket.Bucket
	key    string
	job    func() string

	// These are the client's.
	claim []byte          // what it has written to claim the directory
	older map[string]bool // the IDs of the uploads that were open by then
	state state
	// placed has the files that the commit may have made visible.
	placed      manifest
	successMark string

	work *WorkDir // an attempt's
}

var _ objectstore.Output = (*Dir)(nil)

// state is how far the client has come.
type state int

const (
	unclaimed state = iota
	claimed
	// committed means that all files are in place, and the claim is given up.
	committed
	// announced means that _SUCCESS may be there, or may yet arrive. No file may then be removed.
	announced
)

// New makes no request.
func New(b *bucket.Bucket, key string, job func() string) *Dir {
	return &Dir{bucket: b, key: key, job: job}
}

func (d *Dir) prefix() string    { return bucket.Prefix(d.key) }
func (d *Dir) temporary() string { return d.prefix() + layout.Temporary + "/" }
func (d *Dir) claimKey() string  { return d.temporary() + claimName }
func (d *Dir) own() string       { return d.temporary() + d.job() + "/" }

// WorkDir implements [objectstore.Output].
func (d *Dir) WorkDir(attempt string) filesystem.Path { return d.bucket.Root.Join(d.own() + attempt) }

// hashOf gives each key a name of the same length, with no slash or odd character.
func hashOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:16])
}

func exists(ctx context.Context, b *bucket.Bucket, key string) (bool, error) {
	_, err := b.Head(ctx, key)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}
