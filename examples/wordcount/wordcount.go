// Package wordcount counts words, as Hadoop's own example does. It shows a mapper
// and a reducer that are plain functions, and a combiner.
package wordcount

import (
	"unicode/utf8"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

// Job writes each word, a tab and its count.
var Job = mapreduce.Define("wordcount", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(tokenize))
	job.SetCombinerClass(mapreduce.ReducerFunc(sum))
	job.SetReducerClass(mapreduce.ReducerFunc(sum))
	return nil
})

type context = mapreduce.Context[writable.Text, writable.Int]

// isDelimiter holds those of Java's StringTokenizer. bytes.Fields cuts at more.
var isDelimiter = [256]bool{' ': true, '\t': true, '\n': true, '\r': true, '\f': true}

func tokenize(ctx *context, _ writable.Long, line writable.Text) error {
	if !utf8.Valid(line) {
		line = writable.Text(line.String()) // Java's toString replaces bad bytes.
	}
	for start := 0; start < len(line); start++ {
		end := start
		for end < len(line) && !isDelimiter[line[end]] {
			end++
		}
		if end > start {
			if err := ctx.Write(line[start:end], 1); err != nil {
				return err
			}
		}
		start = end
	}
	return nil
}

func sum(ctx *context, word *writable.Text, counts mapreduce.Values[writable.Int]) error {
	var total writable.Int
	for count := range counts.All() {
		total += count
	}
	return ctx.Write(*word, total)
}
