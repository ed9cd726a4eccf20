package plain

import (
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// wordPairs counts how often each word follows each other word.
var wordPairs = mapreduce.Define("wordpairs", func(job *mapreduce.Spec[textPair, writable.Int]) error {
	job.SetMapperClass(mapreduce.MapperFunc(emitPairs))
	job.SetCombinerClass(mapreduce.ReducerFunc(sumPairs))
	job.SetReducerClass(mapreduce.ReducerFunc(sumPairs))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

var blanks = java.MustCompile(`\s+`)

type textPair struct{ first, second text }

func (textPair) JavaClass() string { return "WordPairs$TextPair" }

func (p textPair) Write(out *writable.DataOutput) {
	p.first.Write(out)
	p.second.Write(out)
}

func (p *textPair) ReadFields(in *writable.DataInput) {
	p.first.ReadFields(in)
	p.second.ReadFields(in)
}

func (p textPair) CompareTo(other textPair) int {
	if order := p.first.CompareTo(other.first); order != 0 {
		return order
	}
	return p.second.CompareTo(other.second)
}

func (p textPair) HashCode() int32 { return p.first.HashCode()*163 + p.second.HashCode() }

func (p textPair) String() string { return p.first.String() + "\t" + p.second.String() }

func emitPairs(ctx *mapreduce.Context[textPair, writable.Int], _ long, value text) error {
	words := java.Split(java.ToLowerCase(java.ToString(value)), blanks, 0)
	for i := 0; i+1 < len(words); i++ {
		if err := ctx.Write(textPair{text(words[i]), text(words[i+1])}, 1); err != nil {
			return err
		}
	}
	return nil
}

func sumPairs(ctx *mapreduce.Context[textPair, writable.Int], key *textPair, counts mapreduce.Values[writable.Int]) error {
	var sum writable.Int
	for count := range counts.All() {
		sum += count
	}
	return ctx.Write(*key, sum)
}
