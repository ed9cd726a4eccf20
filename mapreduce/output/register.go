package output

import (
	"github.com/howdah-mr/howdah/internal/system/registry"
	"github.com/howdah-mr/howdah/io/writable"
)

var formats = registry.New(map[string]Format{
	"org.apache.hadoop.mapreduce.lib.output.TextOutputFormat":                 Text{},
	"org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat":         SequenceFile{},
	"org.apache.hadoop.mapreduce.lib.output.SequenceFileAsBinaryOutputFormat": SequenceFileAsBinary{},
	"org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat":              MapFile{},
	"org.apache.hadoop.mapreduce.lib.output.NullOutputFormat":                 Null{},

	"org.apache.hadoop.mapred.TextOutputFormat":                     Text{},
	"org.apache.hadoop.mapred.SequenceFileOutputFormat":             SequenceFile{},
	"org.apache.hadoop.mapred.SequenceFileAsBinaryOutputFormat":     SequenceFileAsBinary{},
	"org.apache.hadoop.mapred.MapFileOutputFormat":                  MapFile{},
	"org.apache.hadoop.mapred.lib.MultipleTextOutputFormat":         Multiple[writable.Ignored, writable.Ignored]{Format: Text{}},
	"org.apache.hadoop.mapred.lib.MultipleSequenceFileOutputFormat": Multiple[writable.Ignored, writable.Ignored]{Format: SequenceFile{}},
	"org.apache.hadoop.mapred.lib.NullOutputFormat":                 Null{},
})

// Register makes format the counterpart of a Java class, in place of any that the class
// had before. A job then uses it when mapreduce.job.outputformat.class, or in the old
// API mapred.output.format.class, holds the full name of that class.
//
// Call it from an init function, so that a task in another process knows the name too.
// All tasks in a process share format, so it must be safe for concurrent use.
func Register(javaClass string, format Format) { formats.Set(javaClass, format) }

// Registered returns the formats that a setting can name, by their Java classes. Those
// of this package are among them, except [Lazy], which wraps another. The map is a copy.
func Registered() map[string]Format { return formats.All() }
