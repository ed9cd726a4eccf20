package lang

import (
	"fmt"
	"sync"
)

// Initializer returns a func that runs the static initializers of the named class, the first time that it is called.
// If they throw, that call and each later one panics, in a way that no catch clause takes.
//
// Java: the initialization of a class.
func Initializer(class string, initialize func()) func() {
	return sync.OnceFunc(func() {
		if err := Try(func() error { initialize(); return nil }); err != nil {
			panic(fmt.Sprintf("java.lang.ExceptionInInitializerError in %s: %v", class, err))
		}
	})
}

// After calls a func that [Initializer] has returned, and then returns member: the address of one of that class's static
// fields, or one of its functions.
func After[T any](initialize func(), member T) T {
	initialize()
	return member
}
