package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
)

// NewInstance constructs an object of a class, and calls [Configure] with c, which may be nil.
//
// Java: ReflectionUtils.newInstance.
func NewInstance(ctx context.Context, class *lang.Class, c *conf.Configuration) (any, error) {
	object, err := hadoop.NewInstance(class)
	if err != nil {
		return nil, err
	}
	return object, Configure(ctx, object, c)
}

// As returns an object, which may be nil, as a T.
//
// Java: the cast that the compiler puts after a call of a generic method.
func As[T any](object any) T { return cast[T](lang.AsObject(object)) }
