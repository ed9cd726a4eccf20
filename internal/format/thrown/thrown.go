// Package thrown lets an error say which exception Java throws in its place, so that translated code can catch it.
//
// An error whose text starts with the simple name of a Java class, as in "NumberFormatException: …", needs nothing more.
package thrown

// An Error knows its Java class.
type Error interface {
	error
	// JavaException returns the binary or the simple name of the class, or [Never].
	JavaException() string
}

// Never is the class of an error that Java would not have had, such as that for one of Howdah's limits.
const Never = ""

// As returns an error with the text of err, and with the class of the given name.
func As(class string, err error) error { return &classed{err, class} }

type classed struct {
	error
	class string
}

func (c *classed) JavaException() string { return c.class }
func (c *classed) Unwrap() error         { return c.error }
