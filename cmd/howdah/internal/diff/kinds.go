package diff

import (
	"fmt"
	"strings"
)

// kind is a kind of difference. The report lists them in this order.
type kind int

const (
	lonePart kind = iota
	otherFormat
	otherFilter
	missing
	extra
	otherValue
	otherPart
	keyOrder
	valueOrder
	itemOrder
	rounding
	spelling
	otherBytes
	kindCount
)

type kindInfo struct {
	name  string
	unit  string // what is counted
	title string // follows the count
}

var kinds = [kindCount]kindInfo{
	lonePart:    {"files", "part", "on one side only"},
	otherFormat: {"format", "part", "in another format, or of other classes or columns"},
	otherFilter: {"filter", "part", "with another Bloom filter"},
	missing:     {"missing", "record", "only in A"},
	extra:       {"extra", "record", "only in B"},
	otherValue:  {"value", "record", "with another value"},
	otherPart:   {"part", "record", "in another part"},
	keyOrder:    {"order", "place", "where keys are in another order"},
	valueOrder:  {"value-order", "key", "with the same records in another order"},
	itemOrder:   {"item-order", "value", "with the same items in another order"},
	rounding:    {"rounding", "record", "with a number rounded otherwise"},
	spelling:    {"spelling", "record", "with the same number spelled otherwise"},
	otherBytes:  {"bytes", "record", "with the same text but other bytes"},
}

func kindList() string {
	var list strings.Builder
	for _, k := range kinds {
		fmt.Fprintf(&list, "\n  %-12s %ss %s", k.name, k.unit, k.title)
	}
	return list.String()
}
