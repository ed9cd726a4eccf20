package java

// ParsePosition is a place in a text, in UTF-16 units, for the method ParseAt of a format.
//
// Java: java.text.ParsePosition.
type ParsePosition struct {
	Index      int // where to read, and afterwards the end of what was read
	ErrorIndex int // where reading has failed
}

// NewParsePosition returns a position whose ErrorIndex is -1.
func NewParsePosition(index int) *ParsePosition { return &ParsePosition{index, -1} }
