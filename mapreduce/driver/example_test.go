package driver_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/driver"
)

type tokenizer struct {
	driver.Mapper[any, *writable.Text, writable.Text, writable.Int]
}

func (*tokenizer) Map(ctx *mapreduce.Context[writable.Text, writable.Int], _ any, line *writable.Text) error {
	for word := range java.Tokens(*line, java.Whitespace) {
		if err := ctx.Write(word, 1); err != nil {
			return err
		}
	}
	return nil
}

type summer struct {
	driver.Reducer[*writable.Text, *writable.Int, writable.Text, writable.Int]
}

func (*summer) Reduce(ctx *mapreduce.Context[writable.Text, writable.Int], word *writable.Text, counts collection.Iterable[*writable.Int]) error {
	var sum writable.Int
	for count := range counts.Iterator().All() {
		sum += *count
	}
	return ctx.Write(*word, sum)
}

var (
	tokenizerClass = lang.ClassNamed("com.example.WordCount$Tokenizer")
	summerClass    = lang.ClassNamed("com.example.WordCount$Summer")
	textClass      = lang.ClassNamed("org.apache.hadoop.io.Text")
	intClass       = lang.ClassNamed("org.apache.hadoop.io.IntWritable")
)

func init() {
	driver.RegisterMapper(tokenizerClass, func() *tokenizer { return new(tokenizer) })
	driver.RegisterReducer(summerClass, func() *summer { return new(summer) })
}

// countWords is a driver, as a function for [driver.Main].
func countWords(ctx context.Context, args []string) error {
	job := driver.NewNamedJob(conf.New(), "word count")
	job.SetMapperClass(tokenizerClass)
	job.SetCombinerClass(summerClass)
	job.SetReducerClass(summerClass)
	job.SetOutputKeyClass(textClass)
	job.SetOutputValueClass(intClass)
	if err := driver.AddInputPaths(job.Configuration(), args[0]); err != nil {
		return err
	}
	driver.SetOutputPath(job.Configuration(), hadoop.NewPath(args[1]))
	succeeded, err := job.WaitForCompletion(ctx, false)
	fmt.Println("succeeded:", succeeded)
	return err
}

func Example() {
	dir, err := os.MkdirTemp("", "example")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	check(os.WriteFile(in, []byte("to be or not to be\n"), 0o666))

	check(countWords(context.Background(), []string{filepath.ToSlash(in), filepath.ToSlash(out)}))

	part, err := os.ReadFile(filepath.Join(out, "part-r-00000"))
	check(err)
	fmt.Print(string(part))
	// Output:
	// succeeded: true
	// be	2
	// not	1
	// or	1
	// to	2
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
