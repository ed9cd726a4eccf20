package stock_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

var wordCount = mapreduce.Define("word-count", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetMapperClass(stock.TokenCounterMapper[writable.Long]())
	job.SetCombinerClass(stock.IntSumReducer[writable.Text]())
	job.SetReducerClass(stock.IntSumReducer[writable.Text]())
	return nil
})

func ExampleTokenCounterMapper() {
	out, err := run(wordCount, conf.New(), "to be or\nnot to be\n")
	fmt.Printf("%q %v\n", out, err)
	// Output: "be\t2\nnot\t1\nor\t1\nto\t2\n" <nil>
}

var matchCount = mapreduce.Define("match-count", func(job *mapreduce.Spec[writable.Text, writable.Long]) error {
	job.SetMapperClass(stock.RegexMapper[writable.Long]())
	job.SetReducerClass(stock.LongSumReducer[writable.Text]())
	return nil
})

func ExampleRegexMapper() {
	c := conf.New()
	c.Set(stock.RegexPatternKey, `(\d{4})-\d\d`)
	c.SetInt(stock.RegexGroupKey, 1)
	out, err := run(matchCount, c, "1949-10 to 1950-01\n1949-12\n")
	fmt.Printf("%q %v\n", out, err)
	// Output: "1949\t2\n1950\t1\n" <nil>
}

// lineIndex sorts lines, and gives the offset of each.
var lineIndex = mapreduce.Define("line-index", func(job *mapreduce.Spec[writable.Text, writable.Long]) error {
	job.SetMapperClass(stock.InverseMapper[writable.Long, writable.Text]())
	return nil
})

func ExampleInverseMapper() {
	out, err := run(lineIndex, conf.New(), "cat\nant\n")
	fmt.Printf("%q %v\n", out, err)
	// Output: "ant\t4\ncat\t0\n" <nil>
}

// run returns what a job writes for one file of text.
func run(definition *mapreduce.Definition, c *conf.Configuration, text string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	if err := os.WriteFile(in, []byte(text), 0o666); err != nil {
		return nil, err
	}
	job, err := definition.NewJob(c)
	if err != nil {
		return nil, err
	}
	job.AddInputPaths(in)
	job.SetOutputPath(out)
	if err := job.WaitForCompletion(context.Background(), false); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(out, "part-r-00000"))
}
