package plain

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// textPairs is wordPairs with one stock Text for its key. It writes the same lines,
// so the two differ only by what a key of one's own costs. It has no Java twin.
var textPairs = mapreduce.Define("textpairs", func(job *mapreduce.Spec[text, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(emitJoinedPairs))
	job.SetCombinerClass(mapreduce.ReducerFunc(sumJoinedPairs))
	job.SetReducerClass(mapreduce.ReducerFunc(sumJoinedPairs))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

func emitJoinedPairs(ctx *mapreduce.Context[text, writable.Int], _ long, value text) error {
	words := java.Split(java.ToLowerCase(java.ToString(value)), blanks, 0)
	for i := 0; i+1 < len(words); i++ {
		if err := ctx.Write(text(words[i]+"\t"+words[i+1]), 1); err != nil {
			return err
		}
	}
	return nil
}

func sumJoinedPairs(ctx *mapreduce.Context[text, writable.Int], key *text, counts mapreduce.Values[writable.Int]) error {
	var sum writable.Int
	for count := range counts.All() {
		sum += count
	}
	return ctx.Write(*key, sum)
}
