package url

import (
	"errors"
	"fmt"
)

var (
	// ErrIllegalArgument is matched by the error of [Decode] for a malformed escape.
	ErrIllegalArgument = errors.New("IllegalArgumentException")

	// ErrUnsupportedEncoding is matched by the error of [Decode] and [Encode] for a charset that they lack.
	ErrUnsupportedEncoding = errors.New("UnsupportedEncodingException")

	// ErrMalformedURL is matched by the error of [NewURL] and [NewURLFrom] for text that Java refuses.
	ErrMalformedURL = errors.New("MalformedURLException")
)

// URISyntaxError reports text that is not a URI.
//
// Java: URISyntaxException, whose message it has.
type URISyntaxError struct {
	Input  string
	Reason string
	Index  int // of the mistake, in UTF-16 units, or -1
}

func (e *URISyntaxError) Error() string {
	if e.Index < 0 {
		return fmt.Sprintf("URISyntaxException: %s: %s", e.Reason, e.Input)
	}
	return fmt.Sprintf("URISyntaxException: %s at index %d: %s", e.Reason, e.Index, e.Input)
}
