package recipe

import (
	"cmp"
	"fmt"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

func init() {
	writable.Register[Pair]()
	writable.Register[Reading]()
}

// Pair is a composite key that is made of Writables.
type Pair struct {
	Name   writable.Text
	Number writable.Int
}

// JavaClass names the twin.
func (Pair) JavaClass() string { return "RandomKeys$Pair" }

// Write implements [writable.Writable].
func (p Pair) Write(out *writable.DataOutput) {
	p.Name.Write(out)
	p.Number.Write(out)
}

// ReadFields implements [writable.Writable].
func (p *Pair) ReadFields(in *writable.DataInput) {
	p.Name.ReadFields(in)
	p.Number.ReadFields(in)
}

// CompareTo orders by each field in turn.
func (p Pair) CompareTo(other Pair) int {
	return cmp.Or(p.Name.CompareTo(other.Name), p.Number.CompareTo(other.Number))
}

// HashCode covers both fields.
func (p Pair) HashCode() int32 { return p.Name.HashCode()*163 + p.Number.HashCode() }

func (p Pair) String() string { return java.ToString(p.Name) + "\t" + p.Number.String() }

// FirstField is what a secondary sort groups by.
func (p Pair) FirstField() writable.Text { return p.Name }

// Reading is a composite key that is made of Java's own types.
type Reading struct {
	Station string
	Time    int64
	Level   float64
}

// JavaClass names the twin.
func (Reading) JavaClass() string { return "RandomKeys$Reading" }

// Write implements [writable.Writable].
func (r Reading) Write(out *writable.DataOutput) {
	out.WriteUTF(r.Station)
	out.WriteVLong(r.Time)
	out.WriteDouble(r.Level)
}

// ReadFields implements [writable.Writable].
func (r *Reading) ReadFields(in *writable.DataInput) {
	r.Station = in.ReadUTF()
	r.Time = in.ReadVLong()
	r.Level = in.ReadDouble()
}

// CompareTo puts a station's latest time first.
func (r Reading) CompareTo(other Reading) int {
	return cmp.Or(
		java.CompareTo(r.Station, other.Station),
		cmp.Compare(other.Time, r.Time),
		writable.Double(r.Level).CompareTo(writable.Double(other.Level)),
	)
}

// HashCode is Objects.hash of the fields.
func (r Reading) HashCode() int32 {
	return java.Hash(java.HashCode(r.Station), java.LongHashCode(r.Time), java.DoubleHashCode(r.Level))
}

func (r Reading) String() string {
	return fmt.Sprintf("%s\t%d\t%d", r.Station, r.Time, java.Round(r.Level))
}

// FirstField is what a secondary sort groups by.
func (r Reading) FirstField() writable.Text { return writable.Text(r.Station) }
