package url

import "strings"

// A part of a URL or a URI can be absent, which is not the same as empty.
type part struct {
	text    string
	present bool
}

func some(text string) part { return part{text, true} }

func (p part) get() (string, bool) { return p.text, p.present }

// after returns the part with the separator that comes before it, or nothing if it is absent.
func (p part) after(separator string) string {
	if !p.present {
		return ""
	}
	return separator + p.text
}

// cutPart splits off what follows the first separator.
func cutPart(s, separator string) (before string, after part) {
	before, after.text, after.present = strings.Cut(s, separator)
	return before, after
}

// cutBefore splits s before the first separator, which stays in the rest.
func cutBefore(s string, separator byte) (before, rest string) {
	if i := strings.IndexByte(s, separator); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

// directoryOf returns a path up to and including its last slash.
func directoryOf(path string) string { return path[:strings.LastIndexByte(path, '/')+1] }
