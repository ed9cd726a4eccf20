package java

import (
	"hash/maphash"
	"math/rand/v2"
	"sync/atomic"
)

// A pattern that is larger than these is compiled anew each time, so that the cache stays small.
const (
	maxCachedLength = 1024 // in bytes
	maxCachedSize   = 256  // in parts, with each repeated group written out
)

// patternCache keeps patterns by their expression. Finding one writes to no memory, so
// the cores never wait for one another.
type patternCache struct {
	seed    maphash.Seed
	buckets [32]patternBucket
}

type patternBucket [8]atomic.Pointer[Pattern]

var recentPatterns = patternCache{seed: maphash.MakeSeed()}

func (c *patternCache) bucket(expr string) *patternBucket {
	return &c.buckets[maphash.String(c.seed, expr)%uint64(len(c.buckets))]
}

func (b *patternBucket) find(expr string) *Pattern {
	for i := range b {
		if p := b[i].Load(); p == nil || p.source == expr {
			return p
		}
	}
	return nil
}

// add puts p in the first free place, or else in place of a random pattern.
func (b *patternBucket) add(p *Pattern) {
	if len(p.source) > maxCachedLength || p.program.Size > maxCachedSize {
		return
	}
	for i := range b {
		if b[i].CompareAndSwap(nil, p) {
			return
		}
	}
	b[rand.IntN(len(b))].Store(p)
}
