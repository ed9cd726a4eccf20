package keyguess

import (
	"bytes"
	"math"
	"slices"
)

const (
	// MaxSample is the most keys that are worth giving to [Learn]. So many include some
	// that tie on a field, even if only a few in a million share each of its values.
	MaxSample = 4096

	maxFields = 8
	// layoutKeys is how many keys show the layout.
	layoutKeys = 256
	// trialKeys is how many keys the comparator orders for the choice of one field.
	trialKeys = 192
)

// Learn returns the fields by which compare seems to order the keys of a sample, the
// most significant first. It may find only the first few, or none. It reorders the sample.
func Learn(sample [][]byte, compare func(a, b []byte) int) []Field {
	if len(sample) < 2 {
		return nil
	}
	candidates := candidatesIn(spread(sample, layoutKeys))
	var fields []Field
	for ties := [][][]byte{sample}; len(fields) < maxFields; {
		trials := trialsAmong(ties, compare)
		if len(fields) == 0 || !widen(&fields[len(fields)-1], trials) {
			field, found := bestOf(candidates, trials)
			if !found {
				break
			}
			fields = append(fields, field)
		}
		ties = refine(ties, &fields[len(fields)-1])
	}
	return fields
}

// widen makes a long of an int, unless the keys that tie on the int speak against it.
// The first half of a long may decide so much that too few trials are left to find the second.
func widen(field *Field, trials []trial) bool {
	if field.width != 4 || field.room < 8 {
		return false
	}
	wide := *field
	wide.width = 8
	for _, t := range trials {
		if c := wide.compare(t.first, t.second); c > 0 || c < 0 && t.tied {
			return false
		}
	}
	*field = wide
	return true
}

// spread returns a copy of at most n keys, from all over keys.
func spread(keys [][]byte, n int) [][]byte {
	chosen := make([][]byte, min(n, len(keys)))
	for i := range chosen {
		chosen[i] = keys[i*len(keys)/len(chosen)]
	}
	return chosen
}

// refine cuts groups of keys into those that also tie on a field. It drops the groups
// in which there is nothing left to order.
func refine(ties [][][]byte, field *Field) (refined [][][]byte) {
	for _, keys := range ties {
		slices.SortFunc(keys, field.compare)
		for len(keys) > 0 {
			n, differ := 1, false
			for ; n < len(keys) && field.compare(keys[0], keys[n]) == 0; n++ {
				differ = differ || !bytes.Equal(keys[0], keys[n])
			}
			if differ {
				refined = append(refined, keys[:n])
			}
			keys = keys[n:]
		}
	}
	return refined
}

// trial is two keys that differ. The comparator puts first before second, or else ties them.
type trial struct {
	first, second []byte
	tied          bool
}

// trialsAmong pairs keys that are in one group. Neighbours in the comparator's order
// show its finer points, such as case. Distant keys show which field matters most.
func trialsAmong(ties [][][]byte, compare func(a, b []byte) int) (trials []trial) {
	try := func(first, second []byte) {
		trials = append(trials, trial{first, second, compare(first, second) == 0})
	}
	groups := min(len(ties), trialKeys/2)
	for g := range groups {
		keys := distinct(ties[g*len(ties)/groups], trialKeys/groups)
		slices.SortFunc(keys, compare)
		half := (len(keys) + 1) / 2
		for i := 1; i < len(keys); i++ {
			try(keys[i-1], keys[i])
			if half > 1 && i >= half {
				try(keys[i-half], keys[i])
			}
		}
	}
	return trials
}

// distinct returns a copy of at most n keys, no two of which have the same bytes.
func distinct(keys [][]byte, n int) [][]byte {
	// Some more are taken, since the most frequent keys may fill much of a sample.
	keys = spread(keys, 4*n)
	slices.SortFunc(keys, bytes.Compare)
	return spread(slices.CompactFunc(keys, bytes.Equal), n)
}

// score counts the trials that a field decides as the comparator does, and those that it
// decides otherwise. It leaves the rest to the next field.
type score struct{ right, wrong int }

// risk estimates the chance of a wrong decision, by Laplace's rule of succession. A field
// that decides few trials has proved little, even if it is never wrong.
func (s score) risk() float64 { return float64(s.wrong+1) / float64(s.right+s.wrong+2) }

// isUseful bears with a few mistakes, such as those on letters beyond ASCII.
func (s score) isUseful() bool { return s.right > 0 && s.wrong <= s.right/8 }

// bestOf turns each candidate both ways, and returns the one with the least risk.
func bestOf(candidates []Field, trials []trial) (best Field, found bool) {
	leastRisk := 1.0
	for _, field := range candidates {
		up, down := scoreOf(&field, trials)
		if up.isUseful() && up.risk() < leastRisk {
			best, found, leastRisk = field, true, up.risk()
		}
		if down.isUseful() && down.risk() < leastRisk {
			field.flip = math.MaxUint64
			best, found, leastRisk = field, true, down.risk()
		}
	}
	return best, found
}

// scoreOf scores a field as it sorts upwards and downwards.
func scoreOf(field *Field, trials []trial) (up, down score) {
	for _, t := range trials {
		switch c := field.compare(t.first, t.second); {
		case c == 0:
		case t.tied:
			up.wrong++
			down.wrong++
		case c < 0:
			up.right++
			down.wrong++
		default:
			up.wrong++
			down.right++
		}
		if min(up.wrong, down.wrong) > len(trials)/8 {
			return score{}, score{} // Neither can become useful.
		}
	}
	return up, down
}
