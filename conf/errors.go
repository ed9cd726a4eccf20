package conf

import "fmt"

// ValueError reports a value that cannot be expanded or converted.
//
// Java: the NumberFormatException, IllegalArgumentException or
// IllegalStateException that a getter throws.
type ValueError struct {
	Name   string // the key that was asked for
	Value  string // its value, expanded unless expansion is what failed
	Source string // "file:line", "the command line" or "the program"; may be empty
	Err    error  // the cause
}

func (e *ValueError) Error() string {
	where := ""
	if e.Source != "" {
		where = " (from " + e.Source + ")"
	}
	return fmt.Sprintf("bad value %q for %s%s: %v", e.Value, e.Name, where, e.Err)
}

// Unwrap returns the cause.
func (e *ValueError) Unwrap() error { return e.Err }

// UsageError reports a generic option that is written wrongly or not supported.
//
// Java: the ParseException that GenericOptionsParser logs.
type UsageError struct {
	Option string // such as "-D"
	Reason string
}

func (e *UsageError) Error() string { return "option " + e.Option + ": " + e.Reason }
