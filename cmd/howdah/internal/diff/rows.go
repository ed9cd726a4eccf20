package diff

import (
	"hash/maphash"
	"slices"
	"strings"

	schema "github.com/howdah-mr/howdah/io/record"
)

// This file has what is particular to the rows of Avro, Parquet and ORC.

// sameRow ignores the order of a map's entries. That is Java's order of hashing in one
// file, and Howdah's order of keys in the other, and no reader can depend on it.
func sameRow(a, b schema.Value) bool { return a.Equal(b) || withSortedMaps(a).Equal(withSortedMaps(b)) }

// withSortedMaps also puts each union in a map from its branch, so that the branch is printed.
func withSortedMaps(v schema.Value) schema.Value {
	switch v.Kind() {
	case schema.KindList:
		return schema.ListValue(sortedItems(v)...)
	case schema.KindStruct:
		return schema.StructValue(v.StructType(), sortedItems(v)...)
	case schema.KindUnion:
		branch, inner, _ := v.Union()
		return schema.MapValue(schema.StringValue(branch), withSortedMaps(inner))
	case schema.KindMap:
		return sortedMap(v)
	}
	return v
}

func sortedItems(v schema.Value) []schema.Value {
	items := make([]schema.Value, v.Len())
	for i := range items {
		items[i] = withSortedMaps(v.Index(i))
	}
	return items
}

// sortedMap is stable, since the last of two entries with one key is the one that counts.
func sortedMap(v schema.Value) schema.Value {
	type entry struct {
		order      string
		key, value schema.Value
	}
	entries := make([]entry, 0, v.Len())
	for key, value := range v.Entries() {
		key = withSortedMaps(key)
		order, isText := key.Text()
		if !isText {
			order = key.String()
		}
		entries = append(entries, entry{order, key, withSortedMaps(value)})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.order, b.order) })
	items := make([]schema.Value, 0, 2*len(entries))
	for _, e := range entries {
		items = append(items, e.key, e.value)
	}
	return schema.MapValue(items...)
}

// printRow fills r with a row. Its first columns are the key, and each is shown with its name.
func (p *printer) printRow(row schema.Value, r *record) {
	row = withSortedMaps(row)
	r.digest = hiddenParts(row)
	if p.asLines {
		p.line = p.appendJSON(p.line[:0], row)
		r.key, r.value = p.cut(p.line)
		return
	}
	if row.Kind() != schema.KindStruct { // An Avro file can hold values of any type.
		p.line = p.appendJSON(p.line[:0], row)
		r.key, r.value = p.line, nil
		return
	}
	line, keyEnd, count := p.line[:0], 0, 0
	for name, value := range row.Fields() {
		if count == p.fields {
			line = append(line, p.separator...)
		} else if count > 0 {
			line = append(line, ' ')
		}
		line = p.appendJSON(append(append(line, name...), '='), value)
		if count++; count <= p.fields {
			keyEnd = len(line)
		}
	}
	p.line, r.key, r.value = line, line[:keyEnd], line[keyEnd:]
}

// hiddenParts hashes the strings of a value, since its JSON does not show malformed UTF-8.
func hiddenParts(v schema.Value) (sum uint64) {
	add := func(hash uint64) { sum = maphash.Comparable(seed, [2]uint64{sum, hash}) }
	switch v.Kind() {
	case schema.KindString:
		text, _ := v.Text()
		add(maphash.String(seed, text))
	case schema.KindMap:
		for key, value := range v.Entries() {
			add(hiddenParts(key))
			add(hiddenParts(value))
		}
	default:
		for i := range v.Len() {
			add(hiddenParts(v.Index(i)))
		}
	}
	return sum
}
