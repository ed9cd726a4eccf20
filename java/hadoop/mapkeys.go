package hadoop

import (
	"github.com/howdah-mr/howdah/internal/io/mapkeys"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

func init() { mapkeys.Java = &mapkeys.Rules{Equal: equalKeys, Unsupported: lang.Unsupported} }

// equalKeys spares the usual keys the reflection of lang.Equals.
func equalKeys(a, b any) bool {
	switch a := a.(type) {
	case *writable.Text:
		return EqualBytes(a, b)
	case *writable.Int:
		return Equal(a, b)
	case *writable.Long:
		return Equal(a, b)
	}
	return a == b || lang.Equals(a, b)
}
