package output

import (
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

func (d *Dir) successKey() string { return d.prefix() + layout.Success }

// markSuccess leaves the files in place if it fails. The server may act on a request long after
// its sender has given up, and _SUCCESS must then not stand beside less than the whole.
func (d *Dir) markSuccess(ctx context.Context) error {
	d.state, d.successMark = announced, bucket.NewMark()
	err := d.bucket.PutEmpty(ctx, d.successKey(), d.successMark)
	if err == nil {
		return nil
	}
	_ = d.RetractSuccess(ctx) // If it stays, it tells the truth.
	return fmt.Errorf("all the files are in place, but %s could not be written: %w", layout.Success, err)
}

// confirmSuccess looks for one of the job's files, since no claim has protected them while
// _SUCCESS was written. If it cannot tell, or if _SUCCESS has gone with them, the job has succeeded.
func (d *Dir) confirmSuccess(ctx context.Context) error {
	if len(d.placed.Uploads) == 0 {
		return nil
	}
	first := d.placed.Uploads[0]
	if isThere, err := d.bucket.HasMark(ctx, first.Key, first.Mark); isThere || err != nil {
		return nil
	}
	if wasThere, err := d.bucket.Retract(ctx, d.successKey(), d.successMark); wasThere || err != nil {
		return errors.Join(d.bucket.Error("commit", d.key, errClaimLost), err)
	}
	return nil
}

// RetractSuccess implements [objectstore.Output].
func (d *Dir) RetractSuccess(ctx context.Context) error {
	if d.state != announced {
		return nil
	}
	_, err := d.bucket.Retract(ctx, d.successKey(), d.successMark)
	return err
}
