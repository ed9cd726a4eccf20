// Package memo remembers compiled patterns, because jobs make a new format for each record.
package memo

import (
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
)

// Patterns that come from the data must not fill the memory.
const (
	maxPatterns = 1024
	maxLength   = 256
)

// Table maps patterns to what they compile to. It is safe for concurrent use, and
// finding a pattern writes to no memory.
type Table[T any] struct {
	compiled sync.Map
	size     atomic.Int32
}

// Get returns what compile makes of the pattern. The result may be shared, so it must not be changed.
func (t *Table[T]) Get(pattern string, compile func(string) (*T, error)) (*T, error) {
	if known, ok := t.compiled.Load(pattern); ok {
		return known.(*T), nil
	}
	own := strings.Clone(pattern) // It may be part of a long line.
	result, err := compile(own)
	if err == nil && len(own) <= maxLength && t.size.Load() < maxPatterns {
		if strings.Contains(own, "2006") && strings.Contains(own, "01") || strings.Contains(own, "15:04") {
			slog.Warn("a pattern of dates looks like a layout of Go's, and its digits stand for themselves: write letters, as in yyyy-MM-dd", "pattern", own)
		}
		t.size.Add(1)
		t.compiled.Store(own, result)
	}
	return result, err
}
