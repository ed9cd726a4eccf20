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
	if set, ok := tree.(*charSet); ok && set.noWide() {
		return &Separator{Bytes: &set.bytes}
	}
	if set := runOf(tree); set != nil && set.someWide == nil {
		return &Separator{Bytes: &set.bytes, Run: true}
	}
	return nil
}
