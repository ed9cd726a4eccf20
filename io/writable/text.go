package writable

import (
	"bytes"
	"math"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/system/shortcopy"
)

// Text is Hadoop's Text, written as a VInt length and the bytes. They are meant
// to be UTF-8, but any bytes are kept, hashed and sorted as they are.
//
// Text(s) is Java's new Text(s), and string(t) gives the bytes back unchanged.
// Package bytes stands in for methods such as find. Assignment shares the bytes:
// to keep a Text that will be read into again, use [slices.Clone].
type Text []byte

// JavaClass returns "org.apache.hadoop.io.Text".
func (Text) JavaClass() string { return "org.apache.hadoop.io.Text" }

// Write is Text.write.
func (t Text) Write(out *DataOutput) {
	if out.fits(len(t), math.MaxInt32) {
		out.WriteVInt(int32(len(t)))
		out.buf = shortcopy.Append(out.buf, t)
	}
}

// ReadFields is Text.readFields. It copies into the capacity that t already
// has, and so overwrites any slice that shares it.
func (t *Text) ReadFields(in *DataInput) {
	// Most lengths take one byte, and then the input need be moved only once.
	if rest := in.rest; len(rest) > 0 && int(rest[0]) < min(len(rest), math.MaxInt8+1) {
		end := 1 + int(rest[0])
		in.rest = rest[end:]
		*t = shortcopy.Append((*t)[:0], rest[1:end])
		return
	}
	*t = shortcopy.Append((*t)[:0], in.next(int(in.ReadVInt())))
}

// Set is Text.set(String). Like ReadFields, it overwrites any slice that shares t's bytes.
func (t *Text) Set(s string) { *t = append((*t)[:0], s...) }

// SetBytes is Text.set for bytes or another Text: it copies them as [Text.Set] does.
func (t *Text) SetBytes(b []byte) { *t = append((*t)[:0], b...) }

// HashCode is Text.hashCode: from 1, h = 31*h + b for each signed byte. It is
// not the hashCode of the String.
func (t Text) HashCode() int32 { return hashBytes(t) }

// CompareTo is Text.compareTo: the order of unsigned bytes.
func (t Text) CompareTo(other Text) int { return bytes.Compare(t, other) }

// SortPrefix implements [SortPrefixer].
func (t Text) SortPrefix() uint64 { return bytesPrefix(t) }

// String is Text.toString: valid UTF-8, in which U+FFFD replaces each sequence
// that Java finds malformed.
func (t Text) String() string { return javafmt.DecodeUTF8(t) }

// AppendText appends the bytes as they are, malformed or not, which is how
// TextOutputFormat writes a Text. It never fails.
func (t Text) AppendText(dst []byte) ([]byte, error) { return append(dst, t...), nil }
