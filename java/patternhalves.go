package java

import "strings"

// MatchesBetweenHalves reports whether p can match nothing between the two halves of a character
// above U+FFFF, as the empty pattern does. Java may find such a match, and this package never does.
func (p *Pattern) MatchesBetweenHalves() bool {
	known := &p.program.BetweenHalves
	known.Once.Do(func() {
		// Like the halves of a character, these two belong to hardly any class. They are few, since a search may take exponential time.
		const pairs = 5
		for m := NewMatcher(p, strings.Repeat("\ue000\ue001", pairs)); m.Find() && !known.Matches; {
			known.Matches = m.Start(0) == m.End(0) && m.Start(0)%2 == 1
		}
	})
	return known.Matches
}
