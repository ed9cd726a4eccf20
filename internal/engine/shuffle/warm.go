package shuffle

// Most of the time of a sort goes to cache misses, and code that waits for one
// before it meets the next pays for each in full. Loads in a tight loop overlap.
// So whatever visits the arena at random first touches a batch of the places
// that it is going to need. Go has no prefetch instruction.

// BatchSize is how many records are handled at a time.
const BatchSize = 64

const cacheLine = 64

// touchKey reads both ends of a header and a short key, which may lie in two
// cache lines.
func touchKey(arena []byte, offset uint32) byte {
	return arena[offset-headerSize] + arena[min(int(offset)+8, len(arena)-1)]
}

// warmEntries touches the keys of the first batch of entries.
func warmEntries(arena []byte, entries []entry) {
	var sum byte
	for _, e := range entries[:min(BatchSize, len(entries))] {
		sum += touchKey(arena, e.offset)
	}
	keep(sum)
}

// warmKeys touches both ends of each key in the first batch of entries.
func warmKeys(arena []byte, entries []entry) {
	var sum byte
	for _, e := range entries[:min(BatchSize, len(entries))] {
		sum += arena[e.offset-1] + arena[e.offset+e.length-1]
	}
	keep(sum)
}

// warmSuffixes touches what a sort reads of the first batch of keys: their lengths, and
// the word that starts depth bytes into each.
func warmSuffixes(arena []byte, entries []entry, depth int) {
	const longestLength, word = 5, 8
	var sum byte
	for _, e := range entries[:min(BatchSize, len(entries))] {
		wordEnd := int(e.offset) + longestLength + depth + word
		sum += arena[e.offset] + arena[min(wordEnd, len(arena)-1)]
	}
	keep(sum)
}

// stride is how much of a segment a merge touches at a time. The processor reads ahead
// in a few streams by itself, but not in hundreds.
const stride = 8 * cacheLine

// warmNextStride touches the stride after the one with which ahead starts.
func warmNextStride(ahead []byte) {
	var sum byte
	for at := stride; at < min(2*stride, len(ahead)); at += cacheLine {
		sum += ahead[at]
	}
	keep(sum)
}

// warmRecords touches the first batch of entries of a flat buffer, whose records
// have about the given size. The processor fetches the rest of a long one by itself.
func warmRecords(arena []byte, entries []entry, size int) {
	size = min(size, 4*cacheLine)
	var sum byte
	for _, e := range entries[:min(BatchSize, len(entries))] {
		start := int(e.offset) - headerSize
		last := min(start+size, len(arena)) - 1
		for at := start; at < last; at += cacheLine {
			sum += arena[at]
		}
		sum += arena[last]
	}
	keep(sum)
}

// keep stops the compiler from dropping the loads that made its argument.
//
//go:noinline
func keep(byte) {}
