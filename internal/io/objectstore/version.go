package objectstore

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/howdah-mr/howdah/io/filesystem"
)

// An object can be replaced at any moment. If two maps each read a split of another version,
// the job's output would be that of no input at all. So the client notes the versions that it
// has cut into splits, and each map insists on them.

// ErrChanged tells that an object is no longer the one that was listed or opened.
var ErrChanged = errors.New("the object has been replaced or deleted since it was listed or opened")

// Version tells one content of an object from another.
type Version struct {
	Size     int64
	ETag     string    `json:",omitempty"`
	Modified time.Time `json:",omitzero"` // stands in for an ETag that the server does not give
}

// Versions are those of the files that were listed. The zero value is ready for use.
type Versions struct {
	mu     sync.Mutex
	byPath map[filesystem.Path]Version
}

type versionsKey struct{}

// Watch returns a context in which a store notes in v each file that it lists or stats.
func (v *Versions) Watch(ctx context.Context) context.Context {
	return context.WithValue(ctx, versionsKey{}, v)
}

// Of returns the version that was noted first.
func (v *Versions) Of(p filesystem.Path) (version Version, ok bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	version, ok = v.byPath[p]
	return version, ok
}

// NoteVersion does nothing unless ctx comes from [Versions.Watch].
func NoteVersion(ctx context.Context, p filesystem.Path, version Version) {
	v, ok := ctx.Value(versionsKey{}).(*Versions)
	if !ok {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.byPath == nil {
		v.byPath = map[filesystem.Path]Version{}
	}
	// If it has changed since, some splits may have been cut from the first, and their maps must fail.
	if _, isNoted := v.byPath[p]; !isNoted {
		v.byPath[p] = version
	}
}
