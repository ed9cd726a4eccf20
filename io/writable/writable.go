package writable

// Writable is a value that Hadoop can serialize, as org.apache.hadoop.io.Writable.
// It is implemented by the pointer to a type whose zero value is ready for
// ReadFields.
type Writable interface {
	// Write appends the value's fields to out. It reports a value that cannot
	// be written with [DataOutput.Fail].
	Write(out *DataOutput)

	// ReadFields consumes exactly the bytes that Write wrote. It sets every
	// field, since one value is reused for many records, and reports bad data
	// with [DataInput.Fail]. After a failure the value is unspecified.
	ReadFields(in *DataInput)

	// JavaClass returns the name of the Java class that has the same bytes, as
	// Class.getName gives it. It is the same for all values of a type.
	JavaClass() string
}

// Pointer is the constraint that *T is a [Writable]. It lets generic code hold
// plain values of T, while callers name only T and P is inferred:
//
//	func Decode[T any, P writable.Pointer[T]](in *writable.DataInput) (v T) {
//		P(&v).ReadFields(in)
//		return v
//	}
type Pointer[T any] interface {
	*T
	Writable
}

// Hasher is a key that can be partitioned by its hash.
type Hasher interface {
	// HashCode is Java's hashCode. It depends on the value alone, never on the
	// process, and keys that compare as equal have the same hash.
	HashCode() int32
}

// Comparable is a key that can be sorted, as java.lang.Comparable. A [Writable]
// that has it is Hadoop's WritableComparable.
type Comparable[T any] interface {
	// CompareTo returns a negative number if the key sorts before other, a
	// positive one if after, and zero if they tie. Only the sign has meaning.
	// The order is total: transitive, and reversed when the operands are.
	CompareTo(other T) int
}

// SortPrefixer is a [Comparable] key that can abbreviate itself to an integer,
// so that a sort need call CompareTo only on keys with the same prefix. It
// serves the purpose of Hadoop's RawComparator, and is never required. A key
// that just compares some of its fields in turn sorts nearly as fast without.
//
// For all keys a and b, an implementation must ensure that
//
//	a.SortPrefix() < b.SortPrefix()  implies  a.CompareTo(b) < 0
//
// and hence that
//
//	a.CompareTo(b) == 0  implies  a.SortPrefix() == b.SortPrefix()
//
// Different keys may share a prefix: a constant is correct, only slow. A prefix
// that breaks the law puts records out of order.
//
// A job ignores the prefix of a struct that embeds a SortPrefixer, since it may be inherited.
//
// The prefix of a [Text], [Bytes], [UTF8] or [MD5Hash] is its first eight bytes.
// For the other keys of this package it decides the order completely, and fills
// only as many high bits as the Go type has, so a key can pack those of its fields:
//
//	k.Year.SortPrefix() | k.Day.SortPrefix()>>32 // both of type Int
type SortPrefixer interface {
	// SortPrefix returns the abbreviated key.
	SortPrefix() uint64
}
