package s3test

import "strings"

// Match picks requests. A relay asks it about one request at a time, in their order, so it may keep
// a count. It must not call the relay.
type Match func(Request) bool

// All matches every request.
func All(Request) bool { return true }

// Nth matches the n-th request, counted from 1.
func Nth(n int) Match { return func(r Request) bool { return r.N == n } }

// From matches the n-th request and all later ones.
func From(n int) Match { return func(r Request) bool { return r.N >= n } }

// Operation matches an operation, such as "UploadPart", on keys that contain a text, which may be
// empty. The key of a listing is its prefix.
func Operation(name, inKey string) Match {
	return func(r Request) bool {
		return r.Operation == name && strings.Contains(r.Key+r.Query.Get("prefix"), inKey)
	}
}

// First matches only the first n of the requests that m matches.
func (m Match) First(n int) Match {
	return func(r Request) bool {
		if n == 0 || !m(r) {
			return false
		}
		n--
		return true
	}
}
