package regex

// A Separator stands for an expression such as [,;], \s+ or \W+, whose matches can be
// found without a [Machine]. In valid UTF-8, a match is one byte of Bytes, or the
// longest run of them if Run is set.
type Separator struct {
	Bytes *[256]bool
	Run   bool
}

// separatorOf returns nil if tree is not a Separator.
func separatorOf(tree node) *Separator {
	switch n := tree.(type) {
	case *charSet:
		if n.noWide() {
			return &Separator{Bytes: &n.bytes}
		}
	case repetition:
		set, ok := n.body.(*charSet)
		if ok && set.someWide == nil && n.min == 1 && n.max == unbounded && !n.lazy {
			return &Separator{Bytes: &set.bytes, Run: true}
		}
	}
	return nil
}
