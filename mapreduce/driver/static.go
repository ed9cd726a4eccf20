package driver

import (
	"context"
	"sync"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/java/lang"
)

// A Static is a static field that tasks change. On a cluster each attempt has a JVM, and so a field, of its own.
// Here too each attempt has its own, and so has the driver. Keep a Static in a package variable.
type Static[T any] struct {
	// New, if it is set, returns the first value.
	New func(ctx context.Context) T
}

// Of returns the field of the attempt or the driver that ctx comes from.
func (s *Static[T]) Of(ctx context.Context) *T {
	all := staticsOf(ctx)
	if field, ok := all.Load(s); ok {
		return field.(*T)
	}
	// As in Java, an initializer that comes back to its own field finds it zero.
	field, isLoaded := all.LoadOrStore(s, new(T))
	if !isLoaded && s.New != nil {
		*field.(*T) = s.New(ctx)
	}
	return field.(*T)
}

func staticsOf(ctx context.Context) *sync.Map {
	if a := task.AttemptOf(ctx); a != nil {
		return &a.Statics
	}
	c := commandOf(ctx)
	if c == nil {
		lang.Unsupported("reach a static field that tasks change, from code that is not told which task it serves")
	}
	return &c.statics
}
