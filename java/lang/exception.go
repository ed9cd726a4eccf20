package lang

// An ExceptionClass is Throwable or one of its subclasses.
type ExceptionClass struct {
	name  string
	super *ExceptionClass
}

// NewExceptionClass declares a class with the given binary name, such as "com.x.Parser$BadLine".
// Classes are compared by identity, so keep the result in a package variable.
func NewExceptionClass(name string, super *ExceptionClass) *ExceptionClass {
	return &ExceptionClass{name, super}
}

// Name returns the binary name of the class.
//
// Java: Class.getName.
func (c *ExceptionClass) Name() string { return c.name }

// New returns an exception with a message.
//
// Java: new C(message).
func (c *ExceptionClass) New(message string) error { return c.Of(Some(message), nil) }

// Wrap returns an exception with a message and a cause.
//
// Java: new C(message, cause).
func (c *ExceptionClass) Wrap(message string, cause error) error { return c.Of(Some(message), cause) }

// From returns an exception whose message describes its cause. With a nil cause it has no message.
//
// Java: new C(cause), and new C().
func (c *ExceptionClass) From(cause error) error { return c.Of(MessageFrom(cause), cause) }

// Of is [ExceptionClass.Wrap] for a message that may be null.
func (c *ExceptionClass) Of(message Nullable[string], cause error) error {
	return &Thrown{Class: c, Message: message, Cause: cause}
}

// IsInstance reports whether err belongs to c or to a subclass. It is false for nil. Unlike
// [errors.Is], it does not look at an exception's cause.
//
// Java: catch (C e), and e instanceof C.
func (c *ExceptionClass) IsInstance(err error) bool {
	for class := ClassOfError(err); class != nil; class = class.super {
		if class == c {
			return true
		}
	}
	return false
}

// Thrown is an exception. The struct of a program's own exception class embeds it, and a pointer to
// that struct is then an error.
//
// Java: the fields of Throwable.
type Thrown struct {
	Class   *ExceptionClass
	Message Nullable[string]
	Cause   error
}

// Error returns the name of the class and the message, as Throwable.toString does, and then the cause.
func (t *Thrown) Error() string {
	text := describe(t.Class, t.Message)
	if t.Cause == nil || t.Message == MessageFrom(t.Cause) {
		return text
	}
	return text + ": caused by " + t.Cause.Error()
}

// Unwrap returns the cause.
func (t *Thrown) Unwrap() error { return t.Cause }

func (t *Thrown) thrown() *Thrown { return t }

// throwable is implemented by *Thrown, and by pointers to the structs that embed it.
type throwable interface {
	error
	thrown() *Thrown
}

// ExceptionAs returns err as the Go type of a program's own exception class, once
// [ExceptionClass.IsInstance] has said that it belongs to that class.
func ExceptionAs[T any](err error) T {
	return identify(err).source.(T)
}

// Cause returns the cause of an exception, or nil.
//
// Java: Throwable.getCause.
func Cause(err error) error {
	own, ok := identify(err).source.(throwable)
	if !ok {
		Unsupported("the cause that Java gives to " + err.Error())
	}
	return own.thrown().Cause
}
