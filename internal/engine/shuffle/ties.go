package shuffle

// Most jobs group keys as they sort them, and most comparators tie only keys with the same
// bytes. The sort has then already asked all that there is to ask about where groups end.

// TieWatcher is a stream of sorted records that knows whether its comparator has tied keys
// that differ.
type TieWatcher interface {
	// KeysMayTie returns false if the last key is after the one before it in the order, or
	// else has the same bytes.
	KeysMayTie() bool
}

// sawTie is the TieWatcher of a sorted buffer. No sort can put two keys next to each other
// without comparing them, or copies of them.
type sawTie bool

// KeysMayTie implements [TieWatcher].
func (saw sawTie) KeysMayTie() bool { return bool(saw) }

// KeysMayTie implements [TieWatcher]. A key is not returned before it has been compared
// with those of the other segments.
func (t *tournament) KeysMayTie() bool { return t.keys.sawTie || t.segmentsMayTie }

// VouchForKeys tells that each key of the current run is one of a stream whose keys do not
// tie, and that they are in its order.
func (w *SegmentWriter) VouchForKeys() { w.isTieFree = true }
