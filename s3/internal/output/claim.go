package output

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// claim is the content of _claim.
type claim struct {
	Job   string
	Host  string
	Began time.Time
}

// CheckOutput implements [objectstore.Output].
func (d *Dir) CheckOutput(ctx context.Context) error { return d.explain(ctx, d.wantNothingBut(ctx)) }

// wantNothingBut returns [fs.ErrExist] if the directory has other entries than these, or is an object.
func (d *Dir) wantNothingBut(ctx context.Context, allowed ...string) error {
	var entries []string
	isTaken := d.key == "" // A bucket's root is always there.
	err := bucket.Together(
		func() (err error) {
			entries, err = d.bucket.Sample(ctx, d.prefix(), len(allowed)+1)
			return err
		},
		func() (err error) {
			if !isTaken {
				isTaken, err = exists(ctx, d.bucket, d.key)
			}
			if errors.Is(err, fs.ErrPermission) { // A policy for OUT/* does not cover OUT.
				return nil
			}
			return err
		})
	if err != nil {
		return err
	}
	if isTaken || slices.ContainsFunc(entries, func(key string) bool { return !slices.Contains(allowed, key) }) {
		return fs.ErrExist
	}
	return nil
}

// Claim implements [objectstore.Output].
func (d *Dir) Claim(ctx context.Context) error { return d.explain(ctx, d.tryToClaim(ctx)) }

func (d *Dir) tryToClaim(ctx context.Context) (err error) {
	host, _ := os.Hostname() // It only helps whoever finds the claim.
	if d.claim, err = json.Marshal(claim{Job: d.job(), Host: host, Began: time.Now()}); err != nil {
		return err
	}
	err = d.bucket.PutBytes(ctx, d.claimKey(), d.claim, bucket.New)
	if errors.Is(err, fs.ErrExist) {
		return err
	}
	if err == nil {
		err = d.secureClaim(ctx)
	}
	if err == nil {
		d.state = claimed
		return nil
	}
	// The write may have succeeded though it seemed to fail. If the claim cannot be removed either,
	// the first error is the one to tell, and the next job says what it has found.
	undoCtx := context.WithoutCancel(ctx)
	if s, stockErr := d.takeStock(undoCtx); stockErr == nil {
		_, _ = d.release(undoCtx, s)
	}
	return err
}

func (d *Dir) secureClaim(ctx context.Context) error {
	return bucket.Together(
		// Another job may have come and gone since CheckOutput.
		func() error { return d.wantNothingBut(ctx, d.temporary()) },
		// A server may ignore the condition of a write.
		func() error {
			holds, err := d.holdsClaim(ctx)
			if err == nil && !holds {
				return fs.ErrExist
			}
			return err
		},
		func() error {
			uploads, err := d.bucket.Uploads(ctx, d.prefix())
			d.older = map[string]bool{}
			for _, upload := range uploads {
				d.older[upload.ID] = true
			}
			return err
		},
		func() error { return d.bucket.PutBytes(ctx, d.own()+openName, nil, bucket.Replace) })
}

// holdsClaim is false if someone has removed the directory, which another job may have by now.
func (d *Dir) holdsClaim(ctx context.Context) (bool, error) {
	content, err := d.readClaim(ctx)
	return content != nil && bytes.Equal(content, d.claim), err
}

// readClaim returns nil if there is none.
func (d *Dir) readClaim(ctx context.Context) ([]byte, error) {
	content, err := d.bucket.Get(ctx, d.claimKey())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

// claimant returns the zero claim if there is none that can be understood.
func (d *Dir) claimant(ctx context.Context) (c claim, err error) {
	content, err := d.readClaim(ctx)
	if json.Unmarshal(content, &c) != nil {
		return claim{}, err
	}
	return c, err
}

var errClaimLost = errors.New("someone has removed the output directory while the job was running, and another job may have it now")
