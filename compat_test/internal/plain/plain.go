// Package plain holds the benchmark's plain ports. Each job is written in Java as
// tutorials write it, in compat_test/java, and is ported here line by line, as
// docs/migrating.md teaches.
//
// The jobs stand for code that Howdah's authors have never seen, so do not tune
// them. They use strings, fmt.Sprintf and package java, and none has a SortPrefix,
// an AppendText or a raw comparator.
//
// Hadoop does not fix the order of a key's values. Each reducer therefore writes
// the same bytes whatever that order is, so that the outputs can be compared.
package plain

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Jobs lists those on text. Twins.java and package workload know them by the same names.
var Jobs = []*mapreduce.Definition{sessions, wordPairs, spending, invertedIndex, reduceJoin, topTen, latestOrders, pageRank, dailyEvents, textPairs}

// TableJobs lists those on Avro and Parquet, whose originals are in compat_test/sales/java.
var TableJobs = []*mapreduce.Definition{customers, dailyRevenue}

type (
	text = writable.Text
	long = writable.Long
)
