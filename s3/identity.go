package s3

import (
	"context"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
)

var _ objectstore.Delegator = (*fileSystem)(nil)

func (f *fileSystem) TaskSettings(ctx context.Context) (map[string]string, error) {
	return f.bucket.TaskSettings(ctx)
}

func (f *fileSystem) Terms() map[string]string { return f.bucket.Terms() }

func (f *fileSystem) Describe(ctx context.Context) (string, error) { return f.bucket.Describe(ctx) }
