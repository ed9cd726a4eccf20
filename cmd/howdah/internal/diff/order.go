package diff

import (
	"bytes"
	"context"
)

// compareOrder walks through the paired records as A has them, and notes where
// their twins in B step back. Records without a twin in the part play no role, so
// one that is missing does not put all after it out of order.
func (c *comparison) compareOrder(ctx context.Context, pairs *sorter) error {
	if err := pairs.start(ctx); err != nil {
		return err
	}
	// A run is a series of records with one key.
	var (
		previous           = record{pair: -1}
		latest, latestPast record // in B: of this run, and of the run before
		keyNoted, runNoted bool
	)
	for ; pairs.ok; pairs.advance(ctx) {
		r := &pairs.current
		switch {
		case r.pair != previous.pair:
			latest.twin = 0
			fallthrough
		case !bytes.Equal(r.key, previous.key):
			latestPast, latest = latest, latestPast
			latest.twin, keyNoted, runNoted = 0, false, false
		case r.twin < previous.twin && !runNoted:
			c.noteSwap(valueOrder, &previous, r)
			runNoted = true
		}
		if r.twin < latestPast.twin && !keyNoted {
			c.noteSwap(keyOrder, &latestPast, r)
			keyNoted = true
		}
		if previous.copyOf(r); r.twin > latest.twin {
			latest.copyOf(r)
		}
	}
	return pairs.err
}
