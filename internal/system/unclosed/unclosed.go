// Package unclosed remembers what translated code has begun to write and not completed, until the program exits.
// The JVM then closes the files of HDFS, and leaves all others cut where their buffers happened to end.
package unclosed

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"
)

type entry struct {
	serial int
	owner  any
	atExit func() error
}

var (
	mu      sync.Mutex
	entries = map[any]entry{}
	added   int
)

// Add has [Settle] call atExit, unless the owner is removed first. The owner is a pointer.
func Add(owner any, atExit func() error) {
	mu.Lock()
	defer mu.Unlock()
	added++
	entries[owner] = entry{added, owner, atExit}
}

// Remove undoes [Add], and reports whether there was anything to undo.
func Remove(owner any) bool {
	mu.Lock()
	defer mu.Unlock()
	_, found := entries[owner]
	delete(entries, owner)
	return found
}

// Settle calls and removes the functions whose owners are chosen, in the order in which they were added.
// One of them may remove a later one.
func Settle(chosen func(owner any) bool) (err error) {
	mu.Lock()
	all := slices.SortedFunc(maps.Values(entries), func(a, b entry) int { return cmp.Compare(a.serial, b.serial) })
	mu.Unlock()
	for _, e := range all {
		if chosen(e.owner) && Remove(e.owner) {
			err = errors.Join(err, e.atExit())
		}
	}
	return err
}
