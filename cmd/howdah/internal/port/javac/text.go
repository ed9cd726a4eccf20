package javac

import (
	"slices"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A text is a file's characters as javac counts them, in UTF-16 units.
type text struct {
	file       *tree.File
	units      []uint16
	lineStarts []int
}

// newText returns the text of a new file, whose Lines it fills.
func newText(content string) *text {
	t := &text{file: new(tree.File), units: utf16.Encode([]rune(content)), lineStarts: []int{0}}
	for start := 0; start < len(t.units); {
		end := t.endOfLine(start)
		t.file.Lines = append(t.file.Lines, t.slice(start, end))
		if start = end + 1; t.has(end, "\r\n") {
			start++
		}
		t.lineStarts = append(t.lineStarts, start)
	}
	return t
}

func (t *text) slice(start, end int) string { return string(utf16.Decode(t.units[start:end])) }

// has reports whether some ASCII is at an offset.
func (t *text) has(offset int, ascii string) bool {
	for i := range len(ascii) {
		if offset+i >= len(t.units) || t.units[offset+i] != uint16(ascii[i]) {
			return false
		}
	}
	return true
}

func (t *text) endOfLine(offset int) int {
	for offset < len(t.units) && t.units[offset] != '\n' && t.units[offset] != '\r' {
		offset++
	}
	return offset
}

// line returns the number of the line that an offset is in.
func (t *text) line(offset int) int {
	n, _ := slices.BinarySearch(t.lineStarts, offset+1)
	return n
}

func (t *text) pos(start, end int) tree.Pos {
	line := t.line(start)
	column := start - t.lineStarts[line-1] + 1
	return tree.Pos{File: t.file, Line: line, Column: column, EndLine: t.line(max(start, end-1)), Length: max(end-start, 0)}
}

// skipSpace returns the first offset, going forward or back by step, that holds no white space.
func (t *text) skipSpace(offset, step int) int {
	for 0 <= offset && offset < len(t.units) && t.units[offset] <= ' ' {
		offset += step
	}
	return offset
}

// blankBefore reports whether a blank line comes just before an offset.
func (t *text) blankBefore(offset int) bool {
	previous := t.skipSpace(offset-1, -1)
	return previous >= 0 && t.line(offset)-t.line(previous) > 1
}
