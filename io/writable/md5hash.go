package writable

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
)

// MD5Hash is Hadoop's MD5Hash, written as its 16 bytes. MD5Hash(md5.Sum(data))
// is Java's MD5Hash.digest(data).
type MD5Hash [16]byte

// JavaClass returns "org.apache.hadoop.io.MD5Hash".
func (MD5Hash) JavaClass() string { return "org.apache.hadoop.io.MD5Hash" }

// Write is MD5Hash.write.
func (h MD5Hash) Write(out *DataOutput) { out.WriteRaw(h[:]) }

// ReadFields is MD5Hash.readFields.
func (h *MD5Hash) ReadFields(in *DataInput) { in.ReadFully(h[:]) }

// HashCode is MD5Hash.hashCode: the first four bytes.
func (h MD5Hash) HashCode() int32 { return int32(binary.BigEndian.Uint32(h[:])) }

// CompareTo is MD5Hash.compareTo: the order of unsigned bytes.
func (h MD5Hash) CompareTo(other MD5Hash) int { return bytes.Compare(h[:], other[:]) }

// SortPrefix implements [SortPrefixer].
func (h MD5Hash) SortPrefix() uint64 { return binary.BigEndian.Uint64(h[:]) }

// String is MD5Hash.toString: 32 hexadecimal digits.
func (h MD5Hash) String() string { return hex.EncodeToString(h[:]) }

// AppendText appends what String returns. It never fails.
func (h MD5Hash) AppendText(dst []byte) ([]byte, error) { return hex.AppendEncode(dst, h[:]), nil }
