package input

import "github.com/howdah-mr/howdah/internal/system/registry"

var formats = registry.New(map[string]Format{
	"org.apache.hadoop.mapreduce.lib.input.TextInputFormat":                 Text{},
	"org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat":         KeyValueText{},
	"org.apache.hadoop.mapreduce.lib.input.NLineInputFormat":                NLine{},
	"org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat":          FixedLength{},
	"org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat":          CombineText{},
	"org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat":         SequenceFile{},
	"org.apache.hadoop.mapreduce.lib.input.SequenceFileAsTextInputFormat":   SequenceFileAsText{},
	"org.apache.hadoop.mapreduce.lib.input.SequenceFileAsBinaryInputFormat": SequenceFileAsBinary{},

	"org.apache.hadoop.mapred.TextInputFormat":                 Text{},
	"org.apache.hadoop.mapred.KeyValueTextInputFormat":         KeyValueText{},
	"org.apache.hadoop.mapred.FixedLengthInputFormat":          FixedLength{},
	"org.apache.hadoop.mapred.SequenceFileInputFormat":         SequenceFile{},
	"org.apache.hadoop.mapred.SequenceFileAsTextInputFormat":   SequenceFileAsText{},
	"org.apache.hadoop.mapred.SequenceFileAsBinaryInputFormat": SequenceFileAsBinary{},
	"org.apache.hadoop.mapred.lib.NLineInputFormat":            NLine{},
	"org.apache.hadoop.mapred.lib.CombineTextInputFormat":      CombineText{},

	"org.apache.hadoop.streaming.StreamInputFormat":     streamFormat{},
	"org.apache.mahout.classifier.bayes.XmlInputFormat": XML{},
	"org.apache.mahout.text.wikipedia.XmlInputFormat":   XML{},
})

// Register makes format the counterpart of a Java class, in place of any that the class
// had before. A job then uses it when mapreduce.job.inputformat.class, or in the old
// API mapred.input.format.class, holds the full name of that class.
//
// Call it from an init function, so that a task in another process knows the name too.
// All tasks in a process share format, so it must be safe for concurrent use.
func Register(javaClass string, format Format) { formats.Set(javaClass, format) }

// Registered returns the formats that a setting can name, by their Java classes. Those
// of this package are among them. The map is a copy.
func Registered() map[string]Format { return formats.All() }
