package bloom

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"math"

	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/writable"
)

const (
	javaPackage = "org.apache.hadoop.util.bloom."
	version     = -1
	// maxHashes keeps a damaged filter from taking minutes for each key. Twenty already allow
	// for one false positive in a million.
	maxHashes = 1 << 16
)

var (
	errEmptyKey   = errors.New("bloom: key length must be > 0")
	errZeroFilter = errors.New("bloom: the filter is a zero value: make it with New or its like, or fill it with ReadFields")
	errNotAMember = errors.New("bloom: Key is not a member")
)

// shape is what all filters share: how a key is led to its places in a vector.
type shape struct {
	size, hashes int
	hashType     HashType
}

func (s shape) check() error {
	switch {
	case s.size <= 0 || s.size > math.MaxInt32:
		return fmt.Errorf("bloom: the vector size is %d, but must be from 1 to %d", s.size, math.MaxInt32)
	case s.hashes <= 0 || s.hashes > maxHashes:
		return fmt.Errorf("bloom: the number of hashes is %d, but must be from 1 to %d", s.hashes, maxHashes)
	case s.hashType != JenkinsHash && s.hashType != MurmurHash:
		return fmt.Errorf("bloom: hashType must be known, but is %d", s.hashType)
	}
	return nil
}

// checkKey must pass before the places of a key are asked for.
func (s shape) checkKey(key Key) error {
	switch {
	case s.size == 0:
		return errZeroFilter
	case len(key.Bytes) == 0:
		return errEmptyKey
	}
	return nil
}

// places yields one place for each hash, so some may repeat. Each hash is the seed of the next.
func (s shape) places(key Key) iter.Seq[int] {
	return func(yield func(int) bool) {
		var hash int32
		for range s.hashes {
			hash = s.hashType.Hash(key.Bytes, hash)
			place := hash % int32(s.size)
			if !yield(int(max(place, -place))) {
				return
			}
		}
	}
}

// checkPartner tells whether two filters can be combined. Like Hadoop, it ignores the hash type.
func (s shape) checkPartner(other shape, operation string) error {
	if s.size != other.size || s.hashes != other.hashes {
		return fmt.Errorf("bloom: filters cannot be %s-ed: one has %d places and %d hashes, and the other %d and %d",
			operation, s.size, s.hashes, other.size, other.hashes)
	}
	return nil
}

func (s shape) write(out *writable.DataOutput) {
	if s.size == 0 {
		out.Fail(errZeroFilter)
	}
	out.WriteInt(version)
	out.WriteInt(int32(s.hashes))
	out.WriteSignedByte(int8(s.hashType))
	out.WriteInt(int32(s.size))
}

// readShape returns the zero shape if in has failed.
func readShape(in *writable.DataInput) (s shape) {
	switch first := in.ReadInt(); {
	case first > 0:
		s.hashes, s.hashType = int(first), JenkinsHash
	case first == version:
		s.hashes = int(in.ReadInt())
		s.hashType = HashType(in.ReadSignedByte())
	default:
		in.Fail(baddata.Mark(fmt.Errorf("bloom: Unsupported version: %d", first)))
	}
	s.size = int(in.ReadInt())
	if err := s.check(); err != nil {
		in.Fail(baddata.Mark(err))
	}
	if in.Err() != nil {
		return shape{}
	}
	return s
}

// expect returns count if so many things, of at least the given size each, can still be read.
// Otherwise it fails in, and returns zero.
func expect(in *writable.DataInput, count, size int) int {
	if count < 0 || count > in.Remaining()/size {
		in.Fail(fmt.Errorf("bloom: the filter claims %d entries where %d bytes are left: %w", count, in.Remaining(), io.ErrUnexpectedEOF))
		return 0
	}
	return count
}

// readArray returns count entries of size bytes each, which fill reads, or none if it fails. A stream cannot vouch
// for the count, so from one the memory is taken as the bytes arrive.
func readArray[T any](in *writable.DataInput, count, size int, fill func([]T)) []T {
	count = expect(in, count, size)
	piece := count
	if isStream := in.Remaining() > math.MaxInt32; isStream {
		piece = 1 << 16
	}
	entries := make([]T, min(count, piece))
	for fill(entries); len(entries) < count && in.Err() == nil; {
		start := len(entries)
		entries = append(entries, make([]T, min(count-start, start))...)
		fill(entries[start:])
	}
	if in.Err() != nil {
		return []T{}
	}
	return entries
}
