package pipeline

import (
	"iter"

	"github.com/howdah-mr/howdah/java/lang"
)

// Get returns the value of an Optional. It throws a NoSuchElementException if there is none.
func Get[E any](optional lang.Nullable[E]) E {
	if optional.IsNull() {
		lang.Throw(lang.NoSuchElementException.New("No value present"))
	}
	return optional.Get()
}

// OrElseGet returns the value of an Optional, or else the result of supply.
func OrElseGet[E any](optional lang.Nullable[E], supply func() E) E {
	if optional.IsNull() {
		return supply()
	}
	return optional.Get()
}

// OfNullable returns an Optional that is empty for nil.
func OfNullable[E any](e E) lang.Nullable[E] { return lang.NullableOf(e, lang.AsObject(e) != nil) }

// MapOptional returns [OfNullable] of what convert makes of an Optional's value, if there is one.
func MapOptional[E, R any](optional lang.Nullable[E], convert func(E) R) lang.Nullable[R] {
	if optional.IsNull() {
		return lang.Nullable[R]{}
	}
	return OfNullable(convert(optional.Get()))
}

// Contents returns the value of an Optional, if there is one.
//
// Java: Optional.stream.
func Contents[E any](optional lang.Nullable[E]) iter.Seq[E] {
	return func(yield func(E) bool) {
		if !optional.IsNull() {
			yield(optional.Get())
		}
	}
}

// optionalOf is Optional.of.
func optionalOf[E any](e E) lang.Nullable[E] { return lang.Some(OfNullable(e).Get()) }
