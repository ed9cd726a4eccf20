package hadoopio

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

// This file holds what the rows of formats, readers and writers share.

const (
	newAPI    = "org.apache.hadoop.mapreduce."
	oldAPI    = "org.apache.hadoop.mapred."
	newInputs = newAPI + "lib.input."

	// anyFailure is what the user's own methods may throw.
	anyFailure = "Exception"
)

// running returns the row of a call that runs a method of the user's, which may do anything.
func running(java, template string) method {
	return method{Java: java, Go: template, Throws: anyFailure}
}

// withContext returns the parameters of an override that is given a context before Java's count parameters.
func withContext(count int) []library.Param {
	params := []library.Param{{Name: "ctx", Go: "context.Context", Context: true}}
	for i := range count {
		params = append(params, library.Param{Java: i + 1})
	}
	return params
}

// withTask returns the parameters of an override whose last, of count, is a task.
func withTask(count int) []library.Param {
	params := withContext(count)[1:]
	params[count-1].Context = true
	return params
}
