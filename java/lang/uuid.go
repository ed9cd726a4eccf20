package lang

import (
	"cmp"
	"crypto/md5"
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/java"
)

// UUID is java.util.UUID, by its most and its least significant bits.
type UUID struct{ Most, Least int64 }

// RandomUUID returns a UUID of version 4.
func RandomUUID() UUID {
	var bytes [16]byte
	rand.Read(bytes[:])
	return versioned(bytes, 4)
}

// NameUUID returns the UUID of version 3 for a name.
//
// Java: UUID.nameUUIDFromBytes.
func NameUUID(name []byte) UUID { return versioned(md5.Sum(name), 3) }

func versioned(bytes [16]byte, version byte) UUID {
	bytes[6], bytes[8] = bytes[6]&0x0f|version<<4, bytes[8]&0x3f|0x80
	return uuidOf(bytes[:])
}

func uuidOf(bytes []byte) UUID {
	return UUID{int64(binary.BigEndian.Uint64(bytes)), int64(binary.BigEndian.Uint64(bytes[8:]))}
}

// ParseUUID reads what String writes, in either case. Text with fewer than five parts is an
// IllegalArgumentException. JDKs differ in what else they take, so for that it calls [Unsupported].
//
// Java: UUID.fromString.
func ParseUUID(s string) (UUID, error) {
	if strings.Count(s, "-") < 4 {
		return UUID{}, IllegalArgumentException.New("Invalid UUID string: " + s + notJavas)
	}
	bytes, err := hex.DecodeString(strings.ReplaceAll(s, "-", ""))
	if err != nil || len(bytes) != 16 || !strings.EqualFold(uuidOf(bytes).String(), s) {
		Unsupported(fmt.Sprintf("read %q as a UUID", s))
	}
	return uuidOf(bytes), nil
}

// String returns the UUID in its usual form, with small letters.
func (u UUID) String() string {
	h := fmt.Sprintf("%016x%016x", uint64(u.Most), uint64(u.Least))
	return h[:8] + "-" + h[8:12] + "-" + h[12:16] + "-" + h[16:20] + "-" + h[20:]
}

// HashCode is UUID.hashCode.
func (u UUID) HashCode() int32 { return java.LongHashCode(u.Most ^ u.Least) }

// Equals reports whether the two are the same.
func (u UUID) Equals(other UUID) bool { return u == other }

// CompareTo is UUID.compareTo, which takes both halves as numbers with a sign.
func (u UUID) CompareTo(other UUID) int {
	return cmp.Or(cmp.Compare(u.Most, other.Most), cmp.Compare(u.Least, other.Least))
}
