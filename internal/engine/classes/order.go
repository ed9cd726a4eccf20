package classes

import (
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
)

// Order is a mapreduce.ComparatorClass without the type of its keys. At most one field is set.
type Order struct {
	// Construct makes a comparator of pointers to keys. It returns nil for one that compares only bytes.
	Construct func(*conf.Configuration) (func(a, b writable.Writable) int, error)
	// JavaClass names a comparator of Hadoop's library.
	JavaClass string
}

// OrderOf opens a mapreduce.ComparatorClass for package join. Package mapreduce sets it.
var OrderOf func(class any) Order
