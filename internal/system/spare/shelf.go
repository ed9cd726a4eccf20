package spare

import (
	"sync"
	"weak"
)

// Shelf keeps large things for use again, until the garbage collector takes them. A
// [sync.Pool] keeps one for each core that a goroutine has happened to run on. A Shelf never
// has more than were in use at once, which is the number that a [Loan] covers.
type Shelf[T any] struct {
	mu   sync.Mutex
	kept []weak.Pointer[T]
}

// Get returns a thing that was put, or else a zero one.
func (s *Shelf[T]) Get() *T {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.kept) > 0 {
		last := len(s.kept) - 1
		thing := s.kept[last].Value()
		s.kept = s.kept[:last]
		if thing != nil {
			return thing
		}
	}
	return new(T)
}

// Put takes a thing that the caller no longer uses.
func (s *Shelf[T]) Put(thing *T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kept = append(s.kept, weak.Make(thing))
}
