package province

import (
	"strconv"

	"github.com/howdah-mr/howdah/io/writable"
)

// Flow is the bytes that a phone sent and received.
type Flow struct{ Up, Down int64 }

// JavaClass names the Java class that has the same bytes.
func (Flow) JavaClass() string { return "Province$Flow" }

// Write serializes f.
func (f Flow) Write(out *writable.DataOutput) {
	out.WriteLong(f.Up)
	out.WriteLong(f.Down)
}

// ReadFields is the reverse of Write.
func (f *Flow) ReadFields(in *writable.DataInput) {
	f.Up = in.ReadLong()
	f.Down = in.ReadLong()
}

// AppendText is Java's toString. A String method would do, at the cost of an
// allocation for each line.
func (f Flow) AppendText(text []byte) ([]byte, error) {
	text = append(strconv.AppendInt(text, f.Up, 10), '\t')
	text = append(strconv.AppendInt(text, f.Down, 10), '\t')
	return strconv.AppendInt(text, f.Up+f.Down, 10), nil
}
