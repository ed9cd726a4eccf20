package aggregate

import (
	"bytes"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java"
)

// function folds the values of one key, of which there is at least one. For a combiner its
// report stands for those values, unless it has a method partialResults.
type function interface {
	add(value []byte) error
	report() string
}

type longFold struct {
	result int64
	fold   func(a, b int64) int64
}

func (f *longFold) add(value []byte) error {
	n, err := java.ParseLong(value)
	f.result = f.fold(f.result, n)
	return err
}

func (f *longFold) report() string { return strconv.FormatInt(f.result, 10) }

type doubleSum struct {
	jdk javafmt.JDK
	sum float64
}

func (f *doubleSum) add(value []byte) error {
	n, err := java.ParseDouble(value)
	f.sum += n
	return err
}

func (f *doubleSum) report() string { return string(f.jdk.AppendDouble(nil, f.sum)) }

// extremeString keeps the greatest string if its sign is 1, and the least if it is -1.
type extremeString struct {
	sign    int
	extreme string
	hasOne  bool
}

func (f *extremeString) add(value []byte) error {
	if !f.hasOne || f.sign*java.CompareTo(value, f.extreme) > 0 {
		f.extreme, f.hasOne = java.ToString(value), true
	}
	return nil
}

func (f *extremeString) report() string { return f.extreme }

type uniqueCount struct {
	limit int64
	seen  map[string]struct{}
}

// add stops at one more than the limit, as Hadoop's does.
func (f *uniqueCount) add(value []byte) error {
	if f.limit <= 0 || int64(len(f.seen)) <= f.limit {
		f.seen[java.ToString(value)] = struct{}{}
	}
	return nil
}

func (f *uniqueCount) report() string { return strconv.Itoa(len(f.seen)) }

func (f *uniqueCount) partialResults() iter.Seq[string] { return slices.Values(sortedKeys(f.seen)) }

func sortedKeys[V any](m map[string]V) []string {
	return slices.SortedFunc(maps.Keys(m), java.CompareTo[string, string])
}

// histogram counts how often each value comes. A value may end in a tab and a count.
type histogram struct {
	jdk    javafmt.JDK
	counts map[string]int64
}

func (f *histogram) add(value []byte) (err error) {
	count := int64(1)
	if tab := bytes.LastIndexByte(value, '\t'); tab >= 0 {
		count, err = java.ParseLong(value[tab+1:])
		value = value[:tab]
	}
	f.counts[java.ToString(value)] += count
	return err
}

// report gives the number of distinct values, and then of their counts the least, the
// median, the greatest, the mean and the standard deviation.
func (f *histogram) report() string {
	counts := slices.Sorted(maps.Values(f.counts))
	n := len(counts)
	var sum int64
	for _, count := range counts {
		sum += count
	}
	mean, squares := float64(sum)/float64(n), 0.0
	for _, count := range counts {
		distance := float64(count) - mean
		squares += float64(distance * distance) // The conversion forbids a fused operation, which rounds otherwise.
	}
	deviation := math.Sqrt(squares / float64(n))
	return fmt.Sprintf("%d\t%d\t%d\t%d\t%s\t%s", n, counts[0], counts[n/2], counts[n-1], f.jdk.AppendDouble(nil, mean), f.jdk.AppendDouble(nil, deviation))
}

func (f *histogram) partialResults() iter.Seq[string] {
	values := sortedKeys(f.counts)
	for i, value := range values {
		values[i] = fmt.Sprint(value, "\t", f.counts[value])
	}
	return slices.Values(values)
}
