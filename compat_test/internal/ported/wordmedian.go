package ported

import (
	"bufio"
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/stock"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// WordMedian prints the median length of the words in its input.
var WordMedian = tool.Tool{Name: "wordmedian", Args: "IN OUT", Run: runWordMedian}

// WordLengths counts the words of each length, in UTF-16 units.
var WordLengths = mapreduce.Define("wordmedian", func(job *mapreduce.Spec[writable.Int, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(measureWords))
	job.SetCombinerClass(stock.IntSumReducer[writable.Int]())
	job.SetReducerClass(stock.IntSumReducer[writable.Int]())
	return nil
})

func measureWords(ctx *mapreduce.Context[writable.Int, writable.Int], _ writable.Long, line writable.Text) error {
	for word := range java.Tokens(line, java.Whitespace) {
		if err := ctx.Write(writable.Int(java.Length(word)), 1); err != nil {
			return err
		}
	}
	return nil
}

func runWordMedian(ctx context.Context, c *conf.Configuration, args []string) error {
	if len(args) != 2 {
		return tool.ErrUsage
	}
	job, err := WordLengths.NewJob(c)
	if err != nil {
		return err
	}
	job.AddInputPath(args[0])
	job.SetOutputPath(args[1])
	if err := job.WaitForCompletion(ctx, true); err != nil {
		return err
	}
	out, err := filesystem.ParsePath(args[1])
	if err != nil {
		return err
	}
	words := job.Counters().Value(counters.TaskGroup, counters.MapOutputRecords)
	return printLengthAt(ctx, c, out.Join("part-r-00000"), (words+1)/2)
}

// printLengthAt prints the length of the word that has the given rank, from 1. Like
// Apache's, it sees only one part, and is silent if that has too few words.
func printLengthAt(ctx context.Context, c *conf.Configuration, part filesystem.Path, rank int64) error {
	file, err := filesystem.Open(ctx, c, part)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewScanner(file)
	for lines.Scan() {
		var length, words int64
		if _, err := fmt.Sscan(lines.Text(), &length, &words); err != nil {
			return fmt.Errorf("%s: line %q: %w", part, lines.Text(), err)
		}
		if rank -= words; rank <= 0 {
			fmt.Println("The median is:", length)
			break
		}
	}
	return lines.Err()
}
