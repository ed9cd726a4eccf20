package hadoop

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

func init() { writable.Register[SortedMapWritable]() }

// SortedMapWritable is a [writable.SortedMap] that, like Java's, keeps its entries when it reads more.
// In a program that imports this package, it is the type that [writable.New] gives for the class.
type SortedMapWritable struct{ writable.SortedMap }

// ReadFields is readFields: it adds to the entries.
func (m *SortedMapWritable) ReadFields(in *writable.DataInput) {
	if m.Len() == 0 {
		m.SortedMap.ReadFields(in)
		return
	}
	var more writable.SortedMap
	more.ReadFields(in)
	for key, value := range more.All() {
		m.Replace(key, value)
	}
}

// Replace is put: it returns the value that key had, or nil.
func (m *SortedMapWritable) Replace(key, value writable.Writable) writable.Writable {
	previous := m.Get(key)
	if err := m.Put(key, value); err != nil {
		lang.Unsupported(err.Error())
	}
	return previous
}

// FirstKey is firstKey.
func (m *SortedMapWritable) FirstKey() (writable.Writable, error) {
	for key := range m.All() {
		return key, nil
	}
	return nil, lang.NoSuchElementException.From(nil)
}

// LastKey is lastKey.
func (m *SortedMapWritable) LastKey() (writable.Writable, error) {
	last, err := m.FirstKey()
	for last = range m.All() { //nolint:revive // The loop is there to reach its end.
	}
	return last, err
}
