// Package keyguess guesses how a job's comparator orders serialized keys, so that a
// radix sort can do nearly all of the comparator's work.
//
// Most comparators compare a few of a key's fields in turn, each upwards or downwards.
// The guess is such a list of fields, and it is learned from a sample of real keys:
//
//  1. The sample's bytes show where strings and variable-length integers lie.
//  2. Every way to read a field between those is a candidate.
//  3. The comparator orders some pairs of keys, and the candidate that agrees best is
//     the first field.
//  4. Pairs that tie on the fields so far choose the next one.
//
// A guess may be wrong, and its fields may be misread in keys unlike the sample. That
// must only ever cost time: whoever sorts by a guess has the comparator check the result.
// The comparator is shown nothing but keys of the sample.
package keyguess
