package writable

import (
	"fmt"
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// SortedMap is SortedMapWritable. Its keys are all of one type, which is
// [Comparable] and [Register]ed; its values may be of any. The zero value is
// empty and ready for use.
//
// Assignment shares the entries, so after Put or Delete on one of the two, the
// other is of no use. A copy is not changed by Clear or ReadFields.
type SortedMap struct {
	entries []sortedEntry // by key
	classes classTable
}

type sortedEntry struct{ key, value Writable }

// JavaClass returns "org.apache.hadoop.io.SortedMapWritable".
func (SortedMap) JavaClass() string { return "org.apache.hadoop.io.SortedMapWritable" }

// Len is SortedMapWritable.size.
func (m SortedMap) Len() int { return len(m.entries) }

// Get is SortedMapWritable.get: it returns the value of key, or nil.
func (m SortedMap) Get(key Writable) Writable {
	if i, found, _ := m.search(key); found { // A key of another type is not there.
		return m.entries[i].value
	}
	return nil
}

// Put is SortedMapWritable.put. It fails if key cannot be compared with the
// others. The map keeps key and value themselves, not copies. Neither may be
// nil, and key must not change afterwards.
func (m *SortedMap) Put(key, value Writable) error {
	i, found, err := m.search(key)
	if err != nil {
		return err
	}
	if m.classes.add(key, value); found {
		m.entries[i].value = value
	} else {
		m.entries = slices.Insert(m.entries, i, sortedEntry{key, value})
	}
	return nil
}

// Delete is SortedMapWritable.remove.
func (m *SortedMap) Delete(key Writable) {
	if i, found, _ := m.search(key); found { // A key of another type is not there.
		m.entries = slices.Delete(m.entries, i, i+1)
	}
}

// Clear is SortedMapWritable.clear.
func (m *SortedMap) Clear() { m.entries = nil }

// All is SortedMapWritable.entrySet: it yields each key and its value, in the
// order of the keys. The map must not change meanwhile.
func (m SortedMap) All() iter.Seq2[Writable, Writable] {
	return func(yield func(key, value Writable) bool) {
		for _, entry := range m.entries {
			if !yield(entry.key, entry.value) {
				return
			}
		}
	}
}

// Write is SortedMapWritable.write, with the limit of [Map.Write].
func (m SortedMap) Write(out *DataOutput) { m.classes.writeMap(out, m.Len(), m.All()) }

// ReadFields is SortedMapWritable.readFields, except that it drops the entries
// that m had, where Java adds to them. It makes new keys and values, and fails
// with an [*UnknownClassError] on one whose class is not [Register]ed.
func (m *SortedMap) ReadFields(in *DataInput) {
	var read []sortedEntry
	m.Clear()
	m.classes.readMap(in, func(key, value Writable) { read = append(read, sortedEntry{key, value}) })
	if len(read) == 0 {
		return
	}
	// Data in order needs no sort, but other data would make Put take quadratic time.
	if compare, err := orderOf(read[0].key, read[0].key); err == nil {
		slices.SortStableFunc(read, func(a, b sortedEntry) int { return compare(a, b.key) })
	}
	for _, entry := range read {
		if err := m.Put(entry.key, entry.value); err != nil {
			in.fail(err)
			return
		}
	}
}

// HashCode is SortedMapWritable.hashCode. A key or value that is no [Hasher]
// counts as 0.
func (m SortedMap) HashCode() int32 { return hashEntries(m.All()) }

// String lists the entries as [Map.String] does. Java has only Object.toString.
func (m SortedMap) String() string { return m.stringOn(0) }

func (m SortedMap) stringOn(jdk javafmt.JDK) string { return formatEntries(m.All(), jdk) }

func (m SortedMap) search(key Writable) (i int, found bool, err error) {
	other := key
	if len(m.entries) > 0 {
		other = m.entries[0].key
	}
	compare, err := orderOf(key, other)
	if err != nil {
		return 0, false, err
	}
	i, found = slices.BinarySearchFunc(m.entries, key, compare)
	return i, found, nil
}

// orderOf returns the order that two keys have in common.
func orderOf(key, other Writable) (func(sortedEntry, Writable) int, error) {
	c := lookUp(key.JavaClass())
	if c.construct == nil {
		return nil, &UnknownClassError{key.JavaClass()}
	}
	if c.compare == nil {
		return nil, fmt.Errorf("writable: %s cannot be a key of a sorted map: its type has no CompareTo", key.JavaClass())
	}
	if _, ok := c.compare(key, other); !ok {
		return nil, fmt.Errorf("writable: a sorted map cannot compare a key of type %T with one of %T", key, other)
	}
	return func(entry sortedEntry, key Writable) int {
		order, _ := c.compare(entry.key, key)
		return order
	}, nil
}
