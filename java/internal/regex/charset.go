package regex

import (
	"math/bits"
	"sync/atomic"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// A charSet is a class with the tables that match it quickly.
type charSet struct {
	class
	// bytes holds the ASCII members, and the bytes of the characters that begin with one
	// of fullStarts. So a run of these bytes is a run of members.
	bytes    [256]bool
	bytewise bool    // skip has no better way than skipBytes.
	first    byteSet // what firstBytes returns
	sieve    *sieve  // set if few ASCII characters are not members
	pages    *pages  // set if the class holds only some wide characters
}

// pages keeps the answers of a class up to U+FFFF, each 256 as they are first needed.
type pages [256]atomic.Pointer[byteSet]

var (
	noChar   = newCharSet(class{})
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
	set := &charSet{class: c, first: c.firstBytes(), sieve: newSieve(c), pages: wide}
	set.bytewise = set.sieve == nil && c.someWide == nil
	members := c.ascii.or(c.fullStarts)
	if !c.fullStarts.empty() {
		members = members.or(continuations)
	}
	for b := range members.members {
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
	if !set.starts.has(s[0]) {
		return 0
	}
	size := bits.LeadingZeros8(^s[0])
	if set.bytes[s[0]] {
		return size
	}
	// The input is valid, so this decoding can leave out the checks.
	r := rune(s[0]&(0x7f>>size))<<6 | rune(s[1]&0x3f)
	for i := 2; i < size; i++ {
		r = r<<6 | rune(s[i]&0x3f)
	}
	var member bool
	if int(r>>8) >= len(set.pages) {
		member = set.someWide(r)
	} else if page := set.pages[r>>8].Load(); page != nil {
		member = page.has(byte(r))
	} else {
		member = set.fillPage(r >> 8).has(byte(r))
	}
	if member {
		return size
	}
	return 0
}

func (set *charSet) fillPage(number rune) *byteSet {
	page := new(byteSet)
	for low := range rune(256) {
		if set.has(number<<8 | low) {
			page.add(byte(low))
		}
	}
	set.pages[number].Store(page)
	return page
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

// find returns the position of the first member from s[at:] on, or len(s).
func (set *charSet) find(s string, at int) int {
	for ; at < len(s); at++ {
		if set.first.has(s[at]) && (set.bytes[s[at]] || set.wideSize(s[at:]) > 0) {
			return at
		}
	}
	return len(s)
}

// skipBytes returns the end of the run of set.bytes that begins at s[at:].
func (set *charSet) skipBytes(s string, at int) int {
	for uint(at) < uint(len(s)) && set.bytes[s[at]] {
		at++
	}
	return at
}

// skip returns the end of the run of members that begins at s[at:].
func (set *charSet) skip(s string, at int) int {
	for {
		for sieve := set.sieve; sieve != nil && at+8 <= len(s); {
			suspects := sieve.suspects(ascii.Word(s, at))
			if suspects == 0 {
				at += 8
				continue
			}
			at += bits.TrailingZeros64(suspects) / 8
			if s[at] >= utf8.RuneSelf {
				break
			}
			if !set.bytes[s[at]] {
				return at
			}
			at++
		}
		at = set.skipBytes(s, at)
		if at == len(s) || !set.starts.has(s[at]) {
			return at
		}
		for at < len(s) && s[at] >= utf8.RuneSelf && !set.bytes[s[at]] {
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
	if first.and(set.starts).empty() {
		rest.someWide, rest.starts, rest.fullStarts = set.someWide, set.starts, set.fullStarts
	}
	return newCharSetWithPages(rest, set.pages)
}
