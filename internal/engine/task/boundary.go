package task

import (
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/system/shortcopy"
)

// boundary finds the places in a run of sorted keys at which a new group starts. It is
// the one place that knows how Hadoop's two APIs differ in that:
//
//   - The new API compares each key with the one before it.
//   - The old API compares each key with the first of its group.
//
// The two agree unless a job's grouping comparator is not transitive.
type boundary struct {
	grouping Grouping
	oldAPI   bool
	// ties is set if the sort may spare the grouping a comparison.
	ties shuffle.TieWatcher

	started bool
	// key is a copy of the key that the next one is compared with. It is also the key
	// that the reducer sees: the latest in the new API, and the first in the old.
	key []byte
	// ownGroup remembers whether key groups with itself, so that a run of equal keys costs
	// one call of the comparator. The answer may be no, since some jobs keep records
	// apart with a comparator that never returns zero.
	ownGroup struct{ known, groups bool }
}

// startsGroup takes the next key, and tells whether it is the first of a group.
func (b *boundary) startsGroup(key []byte) bool {
	switch {
	case !b.started:
		b.started = true
		b.keep(key)
		return true
	case b.grouping.Compare == nil:
		// Only keys with the same bytes are in one group.
		if string(key) == string(b.key) {
			return false
		}
		b.keep(key)
		return true
	case b.ties != nil && string(key) != string(b.key) && !b.ties.KeysMayTie():
		b.keep(key)
		return true
	case b.oldAPI:
		if b.grouping.Compare(b.key, key) == 0 {
			return false
		}
		b.keep(key)
		return true
	case string(key) == string(b.key):
		if !b.ownGroup.known {
			b.ownGroup.groups = b.grouping.Compare(b.key, key) == 0
			b.ownGroup.known = true
		}
		return !b.ownGroup.groups
	default:
		starts := b.grouping.Compare(b.key, key) != 0
		b.keep(key)
		return starts
	}
}

func (b *boundary) keep(key []byte) {
	b.key = shortcopy.Append(b.key[:0], key)
	b.ownGroup.known = false
}
