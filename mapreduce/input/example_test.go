package input_test

import (
	"context"
	"fmt"
	"log"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// A job does this for its mappers: it cuts the input, then reads each split.
func ExampleText() {
	ctx, c := context.Background(), conf.New()
	c.SetLong("mapreduce.input.fileinputformat.split.maxsize", 12)
	if err := input.AddPaths(c, "testdata/*.txt"); err != nil {
		log.Fatal(err)
	}
	splits, err := input.Text{}.Splits(ctx, c)
	if err != nil {
		log.Fatal(err)
	}
	var offset writable.Long
	var line writable.Text
	for i, split := range splits {
		reader, err := input.Text{}.NewRecordReader(ctx, c, split, &offset, &line)
		if err != nil {
			log.Fatal(err)
		}
		for {
			ok, err := reader.Next()
			if err != nil {
				log.Fatal(err)
			}
			if !ok {
				break
			}
			fmt.Printf("split %d, offset %d: %q\n", i, offset, line)
		}
		if err := reader.Close(); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// split 0, offset 0: "ant\t6"
	// split 0, offset 6: "spider\t8"
	// split 1, offset 15: "howdah"
}

// A format that reads each file whole asks for one split a file.
func ExampleFileSplits() {
	c := conf.New()
	c.SetLong("mapreduce.input.fileinputformat.split.maxsize", 12)
	if err := input.AddPaths(c, "testdata/legs.txt"); err != nil {
		log.Fatal(err)
	}
	splits, err := input.FileSplits(context.Background(), c, func(filesystem.Path) bool { return false })
	if err != nil {
		log.Fatal(err)
	}
	for _, split := range splits {
		s := split.(*input.FileSplit)
		fmt.Println(s.Path().Name(), s.Start(), s.Length())
	}
	// Output: legs.txt 0 22
}
