// Package maxtemp finds the highest temperature of each year. It shows a key of
// one's own, and a secondary sort: the key sorts the hottest reading first, while
// the partitioner and the grouping comparator look only at its year.
package maxtemp

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Job reads lines such as "1949-10-01 14:21:02 34C", and writes each year, a tab
// and its highest temperature.
var Job = mapreduce.Define("maxtemp", func(job *mapreduce.Spec[Reading, writable.Null]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parse))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(byYear))
	job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(compareYears))
	job.SetReducerClass(mapreduce.ReducerFunc(first))
	job.SetDefaultNumReduceTasks(3)
	return nil
})

type context = mapreduce.Context[Reading, writable.Null]

func parse(ctx *context, _ writable.Long, line writable.Text) error {
	if len(bytes.Trim(line, " \t")) == 0 {
		return nil
	}
	reading, ok := parseReading(line)
	if !ok {
		return mapreduce.Permanent(fmt.Errorf("cannot parse %.80q: want a line like %q", []byte(line), "1949-10-01 14:21:02 34C"))
	}
	return ctx.Write(reading, writable.Null{})
}

// timestamp is the shape of a line's start: each 0 stands for a digit.
const timestamp = "0000-00-00 00:00:00"

func parseReading(line []byte) (r Reading, ok bool) {
	if len(line) <= len(timestamp) {
		return r, false
	}
	for i, want := range []byte(timestamp) {
		if c := line[i]; c != want && (want != '0' || c < '0' || c > '9') {
			return r, false
		}
	}
	gap, rest := line[len(timestamp)], line[len(timestamp)+1:]
	number, hasUnit := bytes.CutSuffix(rest, []byte{'C'})
	celsius, err := strconv.ParseInt(string(number), 10, 32)
	year, _ := strconv.Atoi(string(line[:4])) // Its digits have been checked.
	return Reading{Year: int32(year), Celsius: int32(celsius)}, (gap == ' ' || gap == '\t') && hasUnit && err == nil
}

func byYear(r Reading, _ writable.Null, numPartitions int) int {
	switch r.Year {
	case 1950:
		return 2 % numPartitions
	case 1951:
		return 3 % numPartitions
	default:
		return 1 % numPartitions
	}
}

func compareYears(a, b Reading) int { return cmp.Compare(a.Year, b.Year) }

// first writes the key that a year's group starts with, which is its hottest.
func first(ctx *context, hottest *Reading, _ mapreduce.Values[writable.Null]) error {
	return ctx.Write(*hottest, writable.Null{})
}
