// Package outcome compares what a job has done on Hadoop and on Howdah: its failure, its counters and its files.
// It lets nothing pass but an [Allowance].
package outcome

import (
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/oracle"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// Hadoop is a job's outcome on Hadoop.
type Hadoop struct {
	oracle.Answer
	Dir string // of the output
}

// Howdah is a job's outcome on Howdah.
type Howdah struct {
	Counters *counters.Set
	Err      error
	Dir      string // of the output
}

// Aspect is a part of an outcome.
type Aspect string

// The aspects that are compared.
const (
	Failure  Aspect = "failure"
	Counters Aspect = "counters"
	Files    Aspect = "files"
)

// Difference is one way in which two outcomes differ.
type Difference struct {
	Aspect Aspect
	Detail string
}

// Report is the result of a comparison.
type Report struct {
	Differences []Difference
	// Allowed lists the allowances without which there would have been more differences.
	Allowed []Allowance
	// Ending is "success", or the kind of Hadoop's failure.
	Ending string
	// Bytes is the amount of output that was compared, once decoded.
	Bytes int
}

// comparison is a report in the making.
type comparison struct {
	Report
	recipe *recipe.Recipe
	hadoop Hadoop
	howdah Howdah
	jvm    *oracle.Hadoop
}

// Compare compares two outcomes. It has jvm read those files of Howdah's whose bytes may differ.
func Compare(r *recipe.Recipe, hadoop Hadoop, howdah Howdah, jvm *oracle.Hadoop) (Report, error) {
	c := &comparison{recipe: r, hadoop: hadoop, howdah: howdah, jvm: jvm}
	c.compareFailures()
	if c.failed() != (howdah.Err != nil) {
		return c.Report, nil
	}
	if !c.failed() {
		c.compareCounters()
	}
	err := c.compareFiles()
	return c.Report, err
}

func (c *comparison) failed() bool { return c.hadoop.Exception != "" }

func (c *comparison) differ(aspect Aspect, format string, args ...any) {
	c.Differences = append(c.Differences, Difference{aspect, fmt.Sprintf(format, args...)})
}

func (c *comparison) allow(allowance Allowance) {
	if !slices.Contains(c.Allowed, allowance) {
		c.Allowed = append(c.Allowed, allowance)
	}
}
