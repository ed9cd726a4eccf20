package lang

import (
	"fmt"
	"strings"
)

// notJavas ends a message whose words may not be Java's. It stays in any other message that is made
// from this one, so that [Message] refuses that too.
const notJavas = " (in Howdah's words)"

// Message returns the message of an exception. Some of Howdah's errors, such as those of file systems,
// do not have Java's words. For those it calls [Unsupported], so that they cannot reach a job's output.
//
// Java: Throwable.getMessage.
func Message(err error) Nullable[string] {
	message := LogMessage(err)
	javasOwn(message.Or(""))
	return message
}

func javasOwn(text string) string {
	if strings.Contains(text, notJavas) {
		Unsupported("the message that Java has for " + text)
	}
	return text
}

// LogMessage is [Message] for a log, or for the message of another exception. Where it lacks Java's
// words it returns Howdah's, and says so.
func LogMessage(err error) Nullable[string] {
	e := identify(err)
	switch own := e.source.(type) { // A program's own class may override getMessage.
	case interface{ GetMessage() string }:
		return Some(own.GetMessage())
	case interface{ GetMessage() Nullable[string] }:
		return own.GetMessage()
	}
	return e.message
}

// Describe returns the name of an exception's class and its [Message], or "null" for nil.
//
// Java: Throwable.toString.
func Describe(err error) string {
	return javasOwn(LogDescribe(err))
}

// LogDescribe is [Describe] with the [LogMessage].
func LogDescribe(err error) string {
	if err == nil {
		return "null"
	}
	e := identify(err)
	if _, isOwn := e.source.(throwable); isOwn {
		if own, ok := e.source.(fmt.Stringer); ok { // Its class overrides toString.
			return own.String()
		}
	}
	return describe(e.class, LogMessage(err))
}

// MessageFrom returns the message of an exception that is made from its cause alone.
func MessageFrom(cause error) Nullable[string] {
	return NullableOf(LogDescribe(cause), cause != nil)
}

func describe(class *ExceptionClass, message Nullable[string]) string {
	if message.IsNull() {
		return class.name
	}
	return class.name + ": " + message.Get()
}
