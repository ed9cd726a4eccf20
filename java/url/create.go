package url

import "fmt"

// CreateURI is [NewURI] for text that is known to be right. It panics with an error that matches
// [ErrIllegalArgument] if it is not.
//
// Java: URI.create.
func CreateURI(s string) *URI {
	u, err := NewURI(s)
	if err != nil {
		panic(fmt.Errorf("%w: %s", ErrIllegalArgument, err.Error()))
	}
	return u
}
