package flow

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"

// ContainedNullness returns the nullness of the elements of all arrays of a type that are held in a container. It is 0
// for any other type.
func (f *Facts) ContainedNullness(t *tree.Type) Nullness {
	if t.Kind != tree.Array {
		return 0
	}
	return f.nulls.sharedElements(t).nullness(t.Elem) << 1
}
