package body

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"

// HasNullableElements reports whether Go holds the elements of an array as lang.Nullable.
func (s *site) HasNullableElements(array tree.Expr) bool {
	return array.Type().Kind == tree.Array && s.b.hasNullableElements(array.Type(), s.b.facts.Nullness(array))
}
