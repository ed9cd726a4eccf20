// Package mapkeys lets a translated program tell the keys of a writable.Map apart exactly as Java does: by the hash that
// a key had when it was put, and by its equals. Other programs go by a key's class and bytes, since their types need no Equals.
package mapkeys

import "slices"

// Rules are what is needed of package java/lang, which package writable cannot import.
type Rules struct {
	Equal       func(a, b any) bool
	Unsupported func(what string)
}

// Java is nil unless the program imports package java/hadoop, which sets it as it is initialized.
var Java *Rules

// An Index finds the numbers of a map's entries by their keys. Its buckets are those of Java's HashMap.
type Index struct {
	buckets [][]key
	hasTree bool
}

type key struct {
	object any
	hash   uint32
	number int
}

func (x *Index) bucket(hash uint32) *[]key { return &x.buckets[hash&uint32(len(x.buckets)-1)] }

// Find returns the number of the entry with an equal key, or false. The index may be nil.
func (x *Index) Find(object any, hash uint32) (int, bool) {
	if x == nil {
		return 0, false
	}
	for _, k := range *x.bucket(hash) {
		if k.hash == hash && Java.Equal(object, k.object) {
			return k.number, true
		}
	}
	return 0, false
}

// Add notes a new entry, of a map that has so many buckets before it grows for that entry.
func (x *Index) Add(object any, hash uint32, number, buckets int) {
	if buckets != len(x.buckets) {
		keys := slices.Concat(x.buckets...)
		x.buckets = make([][]key, buckets)
		for _, k := range keys {
			*x.bucket(k.hash) = append(*x.bucket(k.hash), k)
		}
	}
	bucket := x.bucket(hash)
	*bucket = append(*bucket, key{object, hash, number})
	// Where all the hashes are equal, Java's own order depends on addresses.
	if len(*bucket) > 8 && buckets >= 64 && slices.ContainsFunc(*bucket, func(k key) bool { return k.hash != hash }) {
		x.hasTree = true
	}
}

// Remove forgets an entry.
func (x *Index) Remove(hash uint32, number int) {
	*x.bucket(hash) = slices.DeleteFunc(*x.bucket(hash), func(k key) bool { return k.number == number })
}

// CheckOrder stops the program if Java has made a tree of a bucket, and so has another order. The index may be nil.
func (x *Index) CheckOrder() {
	if x != nil && x.hasTree {
		Java.Unsupported("tell the order of a MapWritable in which more than eight keys have shared a bucket")
	}
}
