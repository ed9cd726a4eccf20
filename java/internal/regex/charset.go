package regex

import (
	"math/bits"
	"sync/atomic"
	"unicode/utf8"
)

// A charSet is a class with the tables that match it quickly.
type charSet struct {
	class
	// bytes holds the ASCII members. It holds every other byte too if the class holds
	// all wide characters, so that a run of members is a run of these bytes.
	bytes [256]bool
	sieve *sieve // set if few ASCII characters are not members
	pages *pages // set if the class holds only some wide characters
}

// pages keeps the answers of a class up to U+FFFF, each 256 as they are first needed.
type pages [256]atomic.Pointer[byteSet]

var (
	anyChar  = newCharSet(class{}.not())
	lineChar = newCharSet(ranges("\n\n\r\r\u0085\u0085\u2028\u2029").not())
)

func newCharSet(c class) *charSet {
	if c.someWide == nil {
		return newCharSetWithPages(c, nil)
	}
	return newCharSetWithPages(c, new(pages))
}

func newCharSetWithPages(c class, wide *pages) *charSet {
	set := &charSet{class: c, sieve: newSieve(c), pages: wide}
	for b := range c.ascii.members {
		set.bytes[b] = true
	}
	for b := utf8.RuneSelf; c.allWide && b < len(set.bytes); b++ {
		set.bytes[b] = true
	}
	return set
}

// size returns the length of the character at s[at:], or 0 if no member is there.
func (set *charSet) size(s string, at int) int {
	switch {
	case at >= len(s):
		return 0
	case s[at] >= utf8.RuneSelf:
		return set.wideSize(s[at:])
	case set.bytes[s[at]]:
		return 1
	}
	return 0
}

// wideSize is size for an s that begins with a wide character.
func (set *charSet) wideSize(s string) int {
	if set.noWide() {
		return 0
	}
	r, size := utf8.DecodeRuneInString(s)
	if set.allWide || set.hasWide(r) {
		return size
	}
	return 0
}

func (set *charSet) hasWide(r rune) bool {
	if int(r>>8) >= len(set.pages) {
		return set.someWide(r)
	}
	page := set.pages[r>>8].Load()
	if page == nil {
		page = new(byteSet)
		for low := range rune(256) {
			if set.has(r&^0xff | low) {
				page.add(byte(low))
			}
		}
		set.pages[r>>8].Store(page)
	}
	return page.has(byte(r))
}

// span matches up to limit members from s[at:], and returns where they end and how
// many they are.
func (set *charSet) span(s string, at, limit int) (end, count int) {
	for ; count < limit && at < len(s); count++ {
		if b := s[at]; b < utf8.RuneSelf {
			if !set.bytes[b] {
				break
			}
			at++
			continue
		}
		size := set.wideSize(s[at:])
		if size == 0 {
			break
		}
		at += size
	}
	return at, count
}

// skip returns the end of the run of members that begins at s[at:].
func (set *charSet) skip(s string, at int) int {
	for {
		for sieve := set.sieve; sieve != nil && at+8 <= len(s); {
			suspects := sieve.suspects(load8(s, at))
			if suspects == 0 {
				at += 8
				continue
			}
			if at += bits.TrailingZeros64(suspects) / 8; !set.bytes[s[at]] {
				break
			}
			at++
		}
		for at < len(s) && set.bytes[s[at]] {
			at++
		}
		if at == len(s) || s[at] < utf8.RuneSelf {
			return at
		}
		for at < len(s) && s[at] >= utf8.RuneSelf {
			size := set.wideSize(s[at:])
			if size == 0 {
				return at
			}
			at += size
		}
	}
}

// without returns some of the members of set, none of which begins with one of first.
func (set *charSet) without(first byteSet) *charSet {
	rest := class{ascii: set.ascii.without(first)}
	if first.and(wideStarts).empty() {
		rest.allWide, rest.someWide = set.allWide, set.someWide
	}
	return newCharSetWithPages(rest, set.pages)
}
