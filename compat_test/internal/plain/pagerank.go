package plain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// pageRank is one step of PageRank. Each line of its input and of its output has
// a page, its rank, and the pages that it links to.
var pageRank = mapreduce.Define("pagerank", func(job *mapreduce.Spec[text, text]) error {
	job.SetMapperClass(mapreduce.MapperFunc(shareRank))
	job.SetReducerClass(mapreduce.ReducerFunc(sumShares))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

const damping = 0.85

func shareRank(ctx *mapreduce.Context[text, text], _ long, value text) error {
	fields := java.Split(java.ToString(value), tab, 0)
	if len(fields) < 3 {
		return ctx.Write(text(fields[0]), text("|"))
	}
	rank, err := java.ParseDouble(fields[1])
	if err != nil {
		return err
	}
	links := java.Split(fields[2], comma, 0)
	for _, link := range links {
		if err := ctx.Write(text(link), text(java.FormatDouble(rank/float64(len(links))))); err != nil {
			return err
		}
	}
	return ctx.Write(text(fields[0]), text("|"+fields[2]))
}

func sumShares(ctx *mapreduce.Context[text, text], page *text, values mapreduce.Values[text]) error {
	var links string
	var shares []float64
	for value := range values.All() {
		s := java.ToString(value)
		var err error
		if strings.HasPrefix(s, "|") {
			links, err = java.SubstringFrom(s, 1)
		} else {
			var share float64
			share, err = java.ParseDouble(s)
			shares = append(shares, share)
		}
		if err != nil {
			return err
		}
	}
	slices.Sort(shares) // A sum of doubles depends on their order.
	var sum float64
	for _, share := range shares {
		sum += share
	}
	rank := 0.15 + float64(damping*sum)
	return ctx.Write(*page, text(fmt.Sprintf("%s\t%s", java.FormatFixed(rank, 6), links)))
}
