package flow

import "slices"

type set[T comparable] map[T]bool

// add reports whether the element is new.
func (s *set[T]) add(element T) bool {
	if (*s)[element] {
		return false
	}
	if *s == nil {
		*s = set[T]{}
	}
	(*s)[element] = true
	return true
}

// addAll reports whether any element is new.
func (s *set[T]) addAll(other set[T]) bool {
	before := len(*s)
	for element := range other {
		s.add(element)
	}
	return len(*s) > before
}

// appendNew appends the elements that the list lacks. It is for sets whose order matters.
func appendNew[T comparable](list []T, elements ...T) []T {
	for _, element := range elements {
		if !slices.Contains(list, element) {
			list = append(list, element)
		}
	}
	return list
}
