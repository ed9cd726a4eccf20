// Package sort sorts lines by the text before their first tab. It shows that the
// framework does the sorting: the mapper and the reducer are the default ones.
package sort

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Job writes each key, a tab and its value.
var Job = mapreduce.Define("sort", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	return nil
})
