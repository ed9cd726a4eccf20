// Package counters holds a job's counters, as org.apache.hadoop.mapreduce.Counters
// does, and names the built-in ones.
//
// A task gets a counter by calling the method Counter of its context. Only the attempt
// that succeeds adds to the job's totals, which the driver reads with [Set.Value].
package counters

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/internal/system/atomiccounters"
)

// Hadoop's limits on users' counters. Longer names are cut short.
const (
	defaultMaxCounters = 120
	defaultMaxGroups   = 50
	maxNameLength      = 64
	maxGroupLength     = 128
)

type id struct{ group, name string }

// Counter is org.apache.hadoop.mapreduce.Counter: one named sum.
// It is safe for concurrent use only in a task that has a Run method, or a mapper with threads.
type Counter struct {
	value int64 // It comes first, so that it is aligned for atomic access on any processor.
	id
	isAtomic bool
}

// Increment is increment: it adds to the counter.
func (c *Counter) Increment(amount int64) {
	if c.isAtomic {
		atomic.AddInt64(&c.value, amount)
	} else {
		c.value += amount
	}
}

// SetValue is setValue.
func (c *Counter) SetValue(value int64) { atomic.StoreInt64(&c.value, value) }

// Value is getValue.
func (c *Counter) Value() int64 { return atomic.LoadInt64(&c.value) }

// Group returns the name of the counter's group.
func (c *Counter) Group() string { return c.group }

// Name is getName: the counter's name within its group.
func (c *Counter) Name() string { return c.name }

// Set is the counterpart of Counters. The zero Set is empty, and has Hadoop's
// default limits. It is not safe for concurrent use.
type Set struct {
	// MaxCounters and MaxGroups limit the counters and the groups that are not built in.
	// Zero stands for Hadoop's defaults, which are 120 counters and 50 groups.
	MaxCounters, MaxGroups int

	counters     map[id]*Counter
	userCounters int
	userGroups   map[string]bool
	// recent spares the map's hashing to a mapper that finds its counters for each record.
	recent   [16]*Counter
	isAtomic bool
}

func init() { atomiccounters.Enable = func(set any) { set.(*Set).makeAtomic() } }

func (s *Set) makeAtomic() {
	if s.isAtomic {
		return
	}
	s.isAtomic = true
	for _, counter := range s.counters {
		counter.isAtomic = true
	}
}

// LimitError is Hadoop's LimitExceededException.
type LimitError struct {
	Groups bool // whether there are too many groups, rather than counters
	Max    int
}

func (e *LimitError) Error() string {
	if e.Groups {
		return fmt.Sprintf("Too many counter groups: %d max=%d (see mapreduce.job.counters.groups.max)", e.Max+1, e.Max)
	}
	return fmt.Sprintf("Too many counters: %d max=%d (see mapreduce.job.counters.max)", e.Max+1, e.Max)
}

// JavaException returns the name of the class that Java throws in its place.
func (e *LimitError) JavaException() string {
	return "org.apache.hadoop.mapreduce.counters.LimitExceededException"
}

// Find is findCounter: it returns a counter, and adds it at zero if it is new.
// The error is a [*LimitError].
func (s *Set) Find(group, name string) (*Counter, error) {
	slot := len(group) + len(name)
	if name != "" {
		slot += int(name[0]) + 3*int(name[len(name)-1])
	}
	recent := &s.recent[slot%len(s.recent)]
	if counter := *recent; counter != nil && counter.name == name && counter.group == group {
		return counter, nil
	}
	counter, err := s.findInMap(group, name)
	*recent = counter
	return counter, err
}

func (s *Set) findInMap(group, name string) (*Counter, error) {
	key := id{shorten(group, maxGroupLength), shorten(name, maxNameLength)}
	if counter := s.counters[key]; counter != nil {
		return counter, nil
	}
	if s.counters == nil {
		s.counters, s.userGroups = map[id]*Counter{}, map[string]bool{}
	}
	if _, isBuiltin := builtinIndex[key]; !isBuiltin {
		if limit := cmp.Or(s.MaxCounters, defaultMaxCounters); s.userCounters >= limit {
			return nil, &LimitError{Max: limit}
		}
		if limit := cmp.Or(s.MaxGroups, defaultMaxGroups); !s.userGroups[key.group] && len(s.userGroups) >= limit {
			return nil, &LimitError{Groups: true, Max: limit}
		}
		s.userCounters++
		s.userGroups[key.group] = true
	}
	s.counters[key] = &Counter{id: key, isAtomic: s.isAtomic}
	return s.counters[key], nil
}

// Value returns a counter's value, or zero if there is no such counter.
func (s *Set) Value(group, name string) int64 {
	if counter := s.counters[id{shorten(group, maxGroupLength), shorten(name, maxNameLength)}]; counter != nil {
		return counter.Value()
	}
	return 0
}

// IncrementAll is incrAllCounters: it adds each counter of other to s.
func (s *Set) IncrementAll(other *Set) error {
	for theirs := range other.All() {
		ours, err := s.Find(theirs.group, theirs.name)
		if err != nil {
			return err
		}
		ours.Increment(theirs.Value())
	}
	return nil
}

// All yields the counters in Hadoop's order: the job's and the tasks' built-in
// groups, and then the others by name.
func (s *Set) All() iter.Seq[*Counter] {
	groupRank := map[string]int{JobGroup: -2, TaskGroup: -1}
	return slices.Values(slices.SortedFunc(maps.Values(s.counters), func(a, b *Counter) int {
		return cmp.Or(
			groupRank[a.group]-groupRank[b.group], strings.Compare(a.group, b.group),
			builtinIndex[a.id]-builtinIndex[b.id], strings.Compare(a.name, b.name))
	}))
}

// String formats the counters as Hadoop does at the end of a job.
func (s *Set) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Counters: %d", len(s.counters))
	var previous *Counter
	for counter := range s.All() {
		if previous == nil || previous.group != counter.group {
			fmt.Fprintf(&text, "\n\t%s", GroupDisplayName(counter.group))
		}
		fmt.Fprintf(&text, "\n\t\t%s=%d", counter.DisplayName(), counter.Value())
		previous = counter
	}
	return text.String()
}

// shorten cuts a name that has more than limit UTF-16 units down to limit-1 units, as
// Hadoop does.
func shorten(name string, limit int) string {
	if len(name) <= limit {
		return name
	}
	units, end := 0, 0
	for i, r := range name {
		if units < limit {
			end = i
		}
		if units += utf16.RuneLen(r); units > limit {
			return name[:end]
		}
	}
	return name
}
