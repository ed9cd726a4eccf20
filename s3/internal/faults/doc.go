// Package faults holds only tests. They run whole jobs on S3 through the public API, while requests
// fail, processes die and other jobs interfere, and check that no output is ever lost or mixed.
//
// A test of this kind first runs its job undisturbed, and then once more for each request of that
// run, or for each that matters most. It takes the kinds of disturbance in turn. With the flag -all,
// it tries every kind on every request.
package faults
