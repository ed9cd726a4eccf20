package objectstore

import (
	"context"

	"github.com/howdah-mr/howdah/io/filesystem"
)

// Examiner is a store that can try what its commit relies on, for howdah doctor. Each error says
// what to change. The checks write below dir, which must be the caller's own.
type Examiner interface {
	Store

	// Describe returns one line with the endpoint, the region, where the credentials come
	// from and the encryption. It holds no secret. It fails if there are no credentials.
	Describe(ctx context.Context) (string, error)
	// CheckConditions tries whether the server refuses to write over an object when it is told to.
	// It tries nothing if the settings have turned that off.
	CheckConditions(ctx context.Context, dir filesystem.Path) (areUsed bool, _ error)
	// CheckEncryption fails if the server has not confirmed the encryption that an earlier write asked for.
	CheckEncryption() error
	// CheckUploads tries whether an open upload is hidden, is listed by a prefix, and can be aborted.
	CheckUploads(ctx context.Context, dir filesystem.Path) error
	// Erase is RemoveAll, but it aborts all uploads below dir, and gives its parent no marker.
	Erase(ctx context.Context, dir filesystem.Path) error
}
