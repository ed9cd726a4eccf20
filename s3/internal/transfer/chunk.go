// Package transfer moves the bytes of large objects, on several connections at once and within
// the memory that package objectstore lends.
package transfer

import "sync"

// chunkSize is the unit of memory. It is small, since a task may have thousands of files open.
const chunkSize = 64 << 10

type chunk [chunkSize]byte

var chunks = sync.Pool{New: func() any { return new(chunk) }}

func newChunk() *chunk { return chunks.Get().(*chunk) }
