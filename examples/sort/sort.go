// Package sort sorts lines by the text before their first tab. It shows that the
// framework does the sorting: the mapper and the reducer are the default ones.
package sort

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Job writes each key, a tab and its value. It sets no format in code, so that
// settings can make it read or write SequenceFiles of Text keys and values.
var Job = mapreduce.Define("sort", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
	job.Configuration().SetIfUnset("mapreduce.job.inputformat.class",
		"org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat")
	return nil
})
