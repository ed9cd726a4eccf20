package display

import (
	"github.com/howdah-mr/howdah/io/bloom"
	"github.com/howdah-mr/howdah/io/writable"
	_ "github.com/howdah-mr/howdah/mapreduce/join" // It registers both classes of TupleWritable.
)

// A file may hold any class of Hadoop's library that has a counterpart.
func init() {
	writable.Register[bloom.Filter]()
	writable.Register[bloom.CountingFilter]()
	writable.Register[bloom.DynamicFilter]()
	writable.Register[bloom.RetouchedFilter]()
}
