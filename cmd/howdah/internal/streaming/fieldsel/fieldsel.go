// Package fieldsel chooses fields of a record for its new key and value, as cut does.
//
// Java: org.apache.hadoop.mapred.lib.FieldSelectionMapReduce.
package fieldsel

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/java"
)

// The settings that hold a list such as "4,3,0-2:5-": the fields of the key, and after the
// colon those of the value.
const (
	MapKey    = "mapreduce.fieldsel.map.output.key.value.fields.spec"
	ReduceKey = "mapreduce.fieldsel.reduce.output.key.value.fields.spec"
)

const (
	separatorKey = "mapreduce.fieldsel.data.field.separator"
	// maxFields bounds a list, since each field that a record lacks still takes a separator.
	maxFields = 1 << 16
)

// Selector is one of those lists.
type Selector struct {
	// Separator is a regular expression where fields are cut, and plain text where they are joined.
	Separator  string
	pattern    *java.Pattern
	key, value selection
}

type selection struct {
	fields []int
	// allFrom is the first field of an open range, which comes after the others, or -1.
	allFrom int
}

// Read takes [MapKey] or [ReduceKey].
func Read(c *conf.Configuration, key string) (*Selector, error) {
	r := settings.Reader{Conf: c}
	s := &Selector{Separator: r.String(separatorKey, "\t")}
	list := r.String(key, "0-:")
	var err error
	if s.pattern, err = java.Compile(s.Separator); err != nil {
		r.Fail(fmt.Errorf("%s: %w", separatorKey, err))
	}
	halves := append(strings.Split(list, ":"), "")
	if err := errors.Join(s.key.parse(halves[0]), s.value.parse(halves[1])); err != nil {
		r.Fail(fmt.Errorf("%s is %q: %w", key, list, err))
	}
	s.key.allFrom = -1 // Hadoop overlooks an open range in the key.
	return s, r.Err()
}

func (s *selection) parse(list string) error {
	s.allFrom = -1
	for item := range strings.SplitSeq(list, ",") {
		if item == "" {
			continue
		}
		from, to, isRange := strings.Cut(item, "-")
		first, err := java.ParseInt(cmp.Or(from, "0"))
		last := first
		if err == nil && to != "" {
			last, err = java.ParseInt(to)
		}
		switch {
		case err != nil:
			return err
		case isRange && to == "":
			s.allFrom = int(first)
		case int64(len(s.fields))+int64(last)-int64(first) >= maxFields:
			return fmt.Errorf("it chooses more than %d fields", maxFields)
		default:
			for field := int(first); field <= int(last); field++ {
				s.fields = append(s.fields, field)
			}
		}
	}
	return nil
}

// Select returns nil for a key or a value of which the list chooses no field.
func (s *Selector) Select(record string) (key, value []byte) {
	fields := java.Split(record, s.pattern, 0)
	return s.key.join(fields, s.Separator), s.value.join(fields, s.Separator)
}

func (s selection) join(fields []string, separator string) []byte {
	if len(s.fields) == 0 && s.allFrom < 0 {
		return nil
	}
	joined := []byte{}
	for _, i := range s.fields {
		if i < len(fields) {
			joined = append(joined, fields[i]...)
		}
		joined = append(joined, separator...)
	}
	for i := s.allFrom; i >= 0 && i < len(fields); i++ {
		joined = append(append(joined, fields[i]...), separator...)
	}
	// Hadoop takes one character off the end, however long the separator is.
	_, size := utf8.DecodeLastRune(joined)
	return joined[:len(joined)-size]
}
