package writable

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/mapkeys"
)

// Map is MapWritable, whose keys and values may be of any classes. The zero
// value is empty and ready for use:
//
//	var m writable.Map
//	m.Put(new(writable.Text("year")), new(writable.Int(1949)))
//
// Keys are equal if they have the same class and bytes, except that, as in Java,
// the Doubles 0 and -0 are equal, and a NaN or a key that is no [Hasher] equals
// nothing. In a program that imports package java/hadoop, as a translated one does,
// they are equal if their hashes and Java's equals say so.
//
// Entries come in the order of Java's HashMap, which depends on the most that
// the map has ever held. Only where more than eight keys share one of its
// buckets, which Java then makes a tree, can their order among themselves differ.
//
// Assignment shares the entries, so call Put or Delete on only one of the two.
// A copy is not changed by Clear or ReadFields.
type Map struct {
	entries map[mapKey]mapEntry
	classes classTable
	index   *mapkeys.Index // nil unless keys are told apart as in Java
	puts    int            // numbers the entries
	growths int            // how often Java would have doubled its buckets
}

type mapKey struct {
	class, bytes string
	serial       int // nonzero for a key that equals nothing, or that the index finds
}

type mapEntry struct {
	key, value Writable
	hash       uint32 // with the high half folded in, as HashMap has it
	serial     int
}

// JavaClass returns "org.apache.hadoop.io.MapWritable".
func (Map) JavaClass() string { return "org.apache.hadoop.io.MapWritable" }

// Len is MapWritable.size.
func (m Map) Len() int { return len(m.entries) }

// Get is MapWritable.get: it returns the value of key, or nil.
func (m Map) Get(key Writable) Writable { return m.entries[m.identify(key)].value }

// Put is MapWritable.put. The map keeps key and value themselves, not copies.
// Neither may be nil, and key must not change afterwards.
func (m *Map) Put(key, value Writable) {
	m.classes.add(key, value)
	if m.entries == nil {
		m.entries = make(map[mapKey]mapEntry)
	}
	id := m.identify(key)
	if entry, found := m.entries[id]; found {
		entry.value = value
		m.entries[id] = entry
		return
	}
	m.puts++
	hash := spreadHash(key)
	m.entries[id] = mapEntry{key, value, hash, m.puts}
	if mapkeys.Java != nil {
		if m.index == nil {
			m.index = new(mapkeys.Index)
		}
		m.index.Add(key, hash, m.puts, m.buckets())
	}
	m.grow(hash)
}

// Delete is MapWritable.remove.
func (m *Map) Delete(key Writable) {
	id := m.identify(key)
	if m.index != nil {
		m.index.Remove(m.entries[id].hash, id.serial)
	}
	delete(m.entries, id)
}

// Clear is MapWritable.clear.
func (m *Map) Clear() { m.entries, m.index = nil, nil }

// All is MapWritable.entrySet: it yields each key and its value.
func (m Map) All() iter.Seq2[Writable, Writable] {
	return func(yield func(key, value Writable) bool) {
		m.index.CheckOrder()
		for _, entry := range slices.SortedFunc(maps.Values(m.entries), func(a, b mapEntry) int {
			return cmp.Or(cmp.Compare(m.bucket(a.hash), m.bucket(b.hash)), cmp.Compare(a.serial, b.serial))
		}) {
			if !yield(entry.key, entry.value) {
				return
			}
		}
	}
}

// Write is MapWritable.write. It fails if the map has held more than 127
// classes besides the 15 that Hadoop has ids for.
func (m Map) Write(out *DataOutput) { m.classes.writeMap(out, m.Len(), m.All()) }

// ReadFields is MapWritable.readFields. It makes new keys and values, and fails
// with an [*UnknownClassError] on one whose class is not [Register]ed.
func (m *Map) ReadFields(in *DataInput) {
	m.Clear()
	m.classes.readMap(in, m.Put)
}

// HashCode is MapWritable.hashCode. A key or value that is no [Hasher] counts as 0.
func (m Map) HashCode() int32 { return 1 + hashEntries(m.All()) }

// String is MapWritable.toString, as in "{a=2, b=1}".
func (m Map) String() string { return m.stringOn(0) }

func (m Map) stringOn(jdk javafmt.JDK) string { return formatEntries(m.All(), jdk) }

// identify returns what tells key from all that it does not equal.
func (m Map) identify(key Writable) mapKey {
	if mapkeys.Java != nil {
		if serial, found := m.index.Find(key, spreadHash(key)); found {
			return mapKey{serial: serial}
		}
		return mapKey{serial: m.puts + 1}
	}
	_, equatable := key.(Hasher)
	switch number := key.(type) {
	case *Float:
		equatable = !math.IsNaN(float64(*number))
	case *Double:
		equatable = !math.IsNaN(float64(*number))
		if *number == 0 {
			key = new(Double)
		}
	}
	if equatable {
		var out DataOutput
		if key.Write(&out); out.err == nil { // If not, Write will fail on it again.
			return mapKey{class: key.JavaClass(), bytes: string(out.buf)}
		}
	}
	return mapKey{serial: m.puts + 1}
}

func spreadHash(key Writable) uint32 {
	hash := uint32(hashCode(key))
	return hash ^ hash>>16
}

func (m Map) buckets() int { return 16 << m.growths }

func (m Map) bucket(hash uint32) uint32 { return hash & uint32(m.buckets()-1) }

// grow doubles the buckets when HashMap would, after a key with that hash was
// added: if fewer than 64 have one with more than eight keys, and if they are
// more than three quarters full.
func (m *Map) grow(hash uint32) {
	if m.buckets() < 64 && m.Len() > 8 {
		sharing := 0
		for _, entry := range m.entries {
			if m.bucket(entry.hash) == m.bucket(hash) {
				sharing++
			}
		}
		if sharing > 8 {
			m.growths++
		}
	}
	if m.Len() > m.buckets()/4*3 {
		m.growths++
	}
}
