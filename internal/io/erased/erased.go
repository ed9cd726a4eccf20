// Package erased works on Writables whose type is not known at compile time, as it is not
// to an input or an output format.
package erased

import (
	"reflect"

	"github.com/howdah-mr/howdah/io/writable"
)

// NewLike returns a zero value of the type that w points to.
func NewLike(w writable.Writable) writable.Writable {
	return reflect.New(reflect.TypeOf(w).Elem()).Interface().(writable.Writable)
}

// IsIgnored tells whether w stands for a key or a value that its reader does not want.
func IsIgnored(w writable.Writable) bool {
	_, ignored := w.(*writable.Ignored)
	return ignored
}
