package conf

import (
	"iter"
	"maps"
)

// DeprecatedKeys yields each of Hadoop's old names of a key, with the name that has replaced
// it, in no order. A [Configuration] takes either name.
func DeprecatedKeys() iter.Seq2[string, string] { return maps.All(deprecated) }
