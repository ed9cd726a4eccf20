package input_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// printRecords reads a file as a job's maps would.
func printRecords(format input.Format, c *conf.Configuration, paths string, value writable.Writable) error {
	ctx := context.Background()
	if err := input.AddPaths(c, paths); err != nil {
		return err
	}
	splits, err := format.Splits(ctx, c)
	if err != nil {
		return err
	}
	for i, split := range splits {
		var offset writable.Long
		reader, err := format.NewRecordReader(ctx, c, split, &offset, value)
		if err != nil {
			return err
		}
		ok, err := reader.Next()
		for ; ok; ok, err = reader.Next() {
			fmt.Printf("split %d, offset %d: %q\n", i, offset, value)
		}
		if err := errors.Join(err, reader.Close()); err != nil {
			return err
		}
	}
	return nil
}

func ExampleNLine() {
	c := conf.New()
	c.SetInt("mapreduce.input.lineinputformat.linespermap", 2)
	if err := printRecords(input.NLine{}, c, "testdata/*.txt", new(writable.Text)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// split 0, offset 0: "ant\t6"
	// split 0, offset 6: "spider\t8"
	// split 1, offset 15: "howdah"
}

func ExampleFixedLength() {
	c := conf.New()
	c.SetInt("fixedlengthinputformat.record.length", 11)
	if err := printRecords(input.FixedLength{}, c, "testdata/*.txt", new(writable.Bytes)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// split 0, offset 0: "61 6e 74 09 36 0a 73 70 69 64 65"
	// split 0, offset 11: "72 09 38 0a 68 6f 77 64 61 68 0a"
}

// Here one file, named twice, stands for many.
func ExampleCombineText() {
	c := conf.New()
	c.SetLong("mapreduce.input.fileinputformat.split.maxsize", 128<<20)
	if err := printRecords(input.CombineText{}, c, "testdata/*.txt,testdata/*.txt", new(writable.Text)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// split 0, offset 0: "ant\t6"
	// split 0, offset 6: "spider\t8"
	// split 0, offset 15: "howdah"
	// split 0, offset 0: "ant\t6"
	// split 0, offset 6: "spider\t8"
	// split 0, offset 15: "howdah"
}
