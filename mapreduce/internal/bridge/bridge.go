// Package bridge lets package driver, whose jobs choose their types at run time, use the parts of package
// mapreduce that users must not see. That package sets the functions.
package bridge

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// Context is what a mapreduce.Context[K, V] is made of.
type Context struct {
	Parent  context.Context
	Attempt *task.Attempt
	Conf    *conf.Configuration
	// Write stores its arguments in Key and Value, a *K and a *V, and then gives Record to Sink.
	Key, Value any
	Record     task.Record
	Sink       task.Sink
}

// OpenContext fills a new *mapreduce.Context, and returns what to call once its mapper or reducer has finished.
var OpenContext func(ctx any, parts Context) (finish func())

// Comparison is a comparator at work. One of its functions is set.
type Comparison struct {
	Raw     func(a, b []byte) int
	Objects func(a, b writable.Writable) int
}

// Comparator makes comparisons. If it is nil, the engine looks in the settings for one of Hadoop's library.
type Comparator func() (Comparison, error)

// Shuffle is how a job orders its keys.
type Shuffle struct {
	Sort, Grouping, CombinerGrouping Comparator
	// HasPartitioner tells that the caller will replace the program's NewPartitioner.
	HasPartitioner bool
}

// DescribeShuffle fills the part of p that depends on the keys' type, which is that of spec, a new *mapreduce.Spec.
var DescribeShuffle func(spec any, shuffle Shuffle, p *task.Program)

// NewJob returns a *mapreduce.Job for a configuration that names a registered program.
var NewJob func(c *conf.Configuration) any

// Submit is the first half of WaitForCompletion of a *mapreduce.Job, and returns the second.
var Submit func(ctx context.Context, job any) (run func(verbose bool) error, err error)
