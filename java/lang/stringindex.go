package lang

import (
	"sync"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/format/ascii"
	"github.com/howdah-mr/howdah/java"
)

// Java indexes a string by UTF-16 units, and Go by bytes. To count from the start at each call would
// make a loop over a long string quadratic. So this file remembers its place in the last few strings.

// nearby is how many bytes it is quicker to check for ASCII than to look up a bookmark.
const nearby = 128

// A bookmark is a place in a string. A string never changes, and stays alive while it is marked, so
// its address and length identify it.
type bookmark struct {
	text          string
	length        int // in units
	index, offset int // of one character, in units and in bytes
}

// bookmarks has the most recent one first.
type bookmarks [3]bookmark

var sparedBookmarks = sync.Pool{New: func() any { return new(bookmarks) }}

func (all *bookmarks) of(s string) *bookmark {
	for i := range all {
		if b := &all[i]; len(b.text) == len(s) && unsafe.StringData(b.text) == unsafe.StringData(s) {
			if i > 0 {
				all[0], *b = *b, all[0]
			}
			return &all[0]
		}
	}
	copy(all[1:], all[:])
	all[0] = bookmark{text: s, length: java.Length(s)}
	return &all[0]
}

// moveTo goes to the character that holds the unit at index, or to the end.
func (b *bookmark) moveTo(index int) {
	switch {
	case b.length == len(b.text):
		b.index, b.offset = index, index
	case index < b.index/2:
		b.index, b.offset = 0, 0
	case index == b.length:
		b.index, b.offset = index, len(b.text)
	}
	for b.index > index {
		r, size := utf8.DecodeLastRuneInString(b.text[:b.offset])
		b.index, b.offset = b.index-utf16.RuneLen(r), b.offset-size
	}
	for b.index < index {
		r, size := utf8.DecodeRuneInString(b.text[b.offset:])
		if b.index+utf16.RuneLen(r) > index {
			return
		}
		b.index, b.offset = b.index+utf16.RuneLen(r), b.offset+size
	}
}

// locate returns the offset of the character that holds the unit at index, and whether that is its
// second unit. The offset is len(s) for the index Length(s), and -1 for one that is out of range.
func locate(s string, index int) (offset int, halfway bool) {
	if uint(index) <= uint(min(len(s), nearby)) && ascii.Valid(s[:index]) {
		return index, false
	}
	all := sparedBookmarks.Get().(*bookmarks)
	offset = -1
	if b := all.of(s); uint(index) <= uint(b.length) {
		b.moveTo(index)
		offset, halfway = b.offset, b.index != index
	}
	sparedBookmarks.Put(all)
	return offset, halfway
}

// Length returns the number of UTF-16 units in s. Unlike [java.Length], it is quick to call again and
// again on a long string. So are the other functions of this package that take an index of a string.
// They all need valid UTF-8.
//
// Java: String.length.
func Length(s string) int {
	if len(s) <= nearby && ascii.Valid(s) {
		return len(s)
	}
	all := sparedBookmarks.Get().(*bookmarks)
	length := all.of(s).length
	sparedBookmarks.Put(all)
	return length
}
