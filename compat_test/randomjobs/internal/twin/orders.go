//go:build hadoop

package twin

import (
	"bytes"
	"cmp"
	"math"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/io/writable"
)

var rawComparators = map[string]func(a, b []byte) int{
	"raw bytes":          bytes.Compare,
	"raw bytes reversed": func(a, b []byte) int { return bytes.Compare(b, a) },
	"raw prefix":         func(a, b []byte) int { return bytes.Compare(a[:min(2, len(a))], b[:min(2, len(b))]) },
	"raw neighbours":     func(a, b []byte) int { return (lastByte(a) - lastByte(b)) / 4 },
}

// comparator returns the comparator of a name, or the keys' own order for "".
func (j *job) comparator(name string) func(a, b writable.Writable) int {
	if raw, ok := rawComparators[name]; ok {
		return func(a, b writable.Writable) int { return raw(recipe.Encode(a), recipe.Encode(b)) }
	}
	own := j.kind.compareKeys
	byFirstField := func(a, b writable.Writable) int { return firstField(a).CompareTo(firstField(b)) }
	switch name {
	case "":
		return own
	case "reversed":
		return func(a, b writable.Writable) int { return own(b, a) }
	case "scrambled":
		return func(a, b writable.Writable) int { return cmp.Or(compareBuckets(a, b, 1009), own(a, b)) }
	case "buckets":
		return func(a, b writable.Writable) int { return compareBuckets(a, b, 5) }
	case "first field":
		return byFirstField
	case "first field, rest reversed":
		return func(a, b writable.Writable) int { return cmp.Or(byFirstField(a, b), own(b, a)) }
	case "caseless":
		return func(a, b writable.Writable) int { return bytes.Compare(lowerCase(a), lowerCase(b)) }
	}
	panic("no comparator " + name)
}

// partition is the job's own partitioner.
func (j *job) partition(key, value writable.Writable, parts int) int {
	switch j.Partitioner {
	case "by key":
		return int(digest(key) % int64(parts))
	case "by value":
		return int(digest(value) % int64(parts))
	case "by first field":
		return int(firstField(key).HashCode()&math.MaxInt32) % parts
	case "all to the last":
		return parts - 1
	case "signed remainder":
		return int(hashCode(key)) % parts
	case "one too many":
		return int(digest(key) % int64(parts+1))
	}
	panic("no partitioner " + j.Partitioner)
}

func hashCode(key writable.Writable) int32 { return key.(writable.Hasher).HashCode() }

func compareBuckets(a, b writable.Writable, buckets int32) int {
	return cmp.Compare(hashCode(a)%buckets, hashCode(b)%buckets)
}

func firstField(key writable.Writable) writable.Text {
	return key.(interface{ FirstField() writable.Text }).FirstField()
}

func lastByte(data []byte) int {
	if len(data) == 0 {
		return 0
	}
	return int(data[len(data)-1])
}

// lowerCase changes only the letters of ASCII.
func lowerCase(text writable.Writable) []byte {
	data := bytes.Clone(*text.(*writable.Text))
	for i, b := range data {
		if 'A' <= b && b <= 'Z' {
			data[i] += 'a' - 'A'
		}
	}
	return data
}
