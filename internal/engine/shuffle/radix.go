package shuffle

import "math/bits"

// digitPlace tells which eight bits of a prefix one pass of radixSort looks at. They
// are two groups of four, and each starts at a bit that varies among the entries. So
// bits that all entries share cost nothing, and a pass takes two decimal digits of a text.
type digitPlace struct{ highShift, lowShift uint8 }

func placeDigit(varying uint64) digitPlace {
	high := max(bits.Len64(varying)-4, 0)
	below := varying & (1<<high - 1)
	low := max(bits.Len64(below)-4, 0)
	return digitPlace{uint8(high), uint8(low)}
}

func (p digitPlace) of(prefix uint64) byte {
	// The masks spare the compiler a test for shifts beyond the word.
	high := byte(prefix >> (p.highShift & 63))
	low := byte(prefix >> (p.lowShift & 63))
	return high<<4 | low&0xf
}

// below returns the bits of a prefix that come after the digit.
func (p digitPlace) below(prefix uint64) uint64 { return prefix & (1<<(p.lowShift&63) - 1) }

const (
	maxInsertionSort = 40
	// Between these sizes, two digits at once leave little to do. Fewer entries need only
	// one. More would leave ties too short for another pass, and too long to do without.
	minTwoDigits, maxTwoDigits = 400, 1 << 17
)

// radixSort orders entries by prefix, stably.
func radixSort(entries, scratch []entry) {
	if len(entries) <= maxInsertionSort {
		insertionSort(entries)
		return
	}
	var varying uint64
	for _, e := range entries {
		varying |= e.prefix ^ entries[0].prefix
	}
	if varying == 0 {
		return
	}
	first := placeDigit(varying)
	rest := first.below(varying)
	if rest == 0 {
		scatter(scratch, entries, first)
		copy(entries, scratch)
		return
	}

	second := placeDigit(rest)
	areLast := second.below(varying) == 0
	if len(entries) < minTwoDigits && !areLast || len(entries) > maxTwoDigits && !areLast {
		sortFromOneDigit(entries, scratch, first)
		return
	}
	// Each pass is stable, so the later one decides first.
	scatter(scratch, entries, second)
	scatter(entries, scratch[:len(entries)], first)
	if !areLast {
		sortBelow(entries, scratch, second)
	}
}

// scatter copies src to dst in the order of one digit, stably.
func scatter(dst, src []entry, place digitPlace) {
	var next [256]uint32
	for _, e := range src {
		next[place.of(e.prefix)]++
	}
	var sum uint32
	for digit, count := range &next {
		next[digit], sum = sum, sum+count
	}
	for _, e := range src {
		digit := place.of(e.prefix)
		dst[next[digit]] = e
		next[digit]++
	}
}

func sortFromOneDigit(entries, scratch []entry, place digitPlace) {
	scatter(scratch, entries, place)
	copy(entries, scratch)
	sortBelow(entries, scratch, place)
}

// sortBelow finishes entries that are sorted as far as the end of a digit.
func sortBelow(entries, scratch []entry, place digitPlace) {
	// An entry that is in order with the one before it needs no look, and most are.
	shift := place.lowShift & 63
	for i := 1; i < len(entries); i++ {
		if entries[i-1].prefix <= entries[i].prefix {
			continue
		}
		sorted := entries[i].prefix >> shift
		start, end := i-1, i+1
		for start > 0 && entries[start-1].prefix>>shift == sorted {
			start--
		}
		for end < len(entries) && entries[end].prefix>>shift == sorted {
			end++
		}
		radixSort(entries[start:end], scratch)
		i = end
	}
}

func insertionSort(entries []entry) {
	for i := 1; i < len(entries); i++ {
		e, j := entries[i], i
		for ; j > 0 && entries[j-1].prefix > e.prefix; j-- {
			entries[j] = entries[j-1]
		}
		entries[j] = e
	}
}
