package plain

import (
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// invertedIndex lists the documents in which each word occurs.
var invertedIndex = mapreduce.Define("invertedindex", func(job *mapreduce.Spec[text, text]) error {
	job.SetMapperClass(mapreduce.MapperFunc(emitPostings))
	job.SetReducerClass(mapreduce.ReducerFunc(joinPostings))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

var tab = java.MustCompile(`\t`)

func emitPostings(ctx *mapreduce.Context[text, text], _ long, value text) error {
	parts := java.Split(java.ToString(value), tab, 2)
	document := parts[0]
	tokens := java.NewStringTokenizer(java.ToLowerCase(parts[1]), " ,.")
	for tokens.HasMoreTokens() {
		word, err := tokens.NextToken()
		if err != nil {
			return err
		}
		if err := ctx.Write(text(word), text(document)); err != nil {
			return err
		}
	}
	return nil
}

func joinPostings(ctx *mapreduce.Context[text, text], word *text, values mapreduce.Values[text]) error {
	documents := map[string]bool{}
	for value := range values.All() {
		documents[java.ToString(value)] = true
	}
	sorted := slices.SortedFunc(maps.Keys(documents), java.CompareTo)
	return ctx.Write(*word, text(strings.Join(sorted, ",")))
}
