// Package atomiccounters gives the engine a method of counters.Set that is not for users.
package atomiccounters

// Enable makes each counter of a *counters.Set, and each that is added later, safe for
// concurrent use. The Set's own methods still are not. Package counters sets it.
var Enable func(set any)
