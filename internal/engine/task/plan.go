package task

import (
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Plan is what a runner is given: a job that has passed the checks that all runners
// share, and whose output directory has yet to be claimed.
type Plan struct {
	Settings  Settings
	Committer commit.Committer
	// Splits has one split for each map task, in the order of the tasks: largest first.
	Splits []Split
	// UsesObjectStore tells that the input or the output is in one, which takes memory.
	UsesObjectStore bool
}

// Split is the input of one map task.
type Split struct {
	input.Split
	// Serialized is what the task's attempts are given.
	Serialized []byte
	// Objects are its pieces in an object store, which Serialized also holds.
	Objects []objectstore.Piece
}
