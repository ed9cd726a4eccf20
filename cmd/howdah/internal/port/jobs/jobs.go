// Package jobs translates what is particular to MapReduce jobs: class literals, the declarations by
// which a task finds a class from its name, and commands.
package jobs

import (
	"strconv"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Hadoop's Java packages.
const (
	newAPI = "org.apache.hadoop.mapreduce."
	oldAPI = "org.apache.hadoop.mapred."
	io     = "org.apache.hadoop.io."
)

// Jobs serves one program.
type Jobs struct {
	program *tree.Program
	table   *library.Table
	facts   *flow.Facts
	plan    *layout.Plan

	// literals has the variable of each class with source that a class literal names.
	literals map[*tree.Class]string
}

// New reserves the names that it needs in the plan.
func New(program *tree.Program, table *library.Table, facts *flow.Facts, plan *layout.Plan) *Jobs {
	j := &Jobs{program: program, table: table, facts: facts, plan: plan, literals: map[*tree.Class]string{}}
	j.nameLiterals()
	return j
}

// hasJobs tells whether the program needs package driver, which one of mere Writables must not link.
func (j *Jobs) hasJobs() bool {
	for _, name := range []string{newAPI + "JobContext", newAPI + "Mapper", newAPI + "Reducer", oldAPI + "JobConf", oldAPI + "JobConfigurable"} {
		if j.program.Class(name) != nil {
			return true
		}
	}
	return false
}

// driver returns a marked name of package driver.
func driver(name string) string { return gocode.Name(gocode.Module+"/mapreduce/driver", name) }

func classNamed(name string) string {
	return gocode.Lang("ClassNamed") + "(" + strconv.Quote(name) + ")"
}
