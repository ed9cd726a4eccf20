package input_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

func ExampleXML() {
	c := conf.New()
	c.Set("xmlinput.start", "<page>")
	c.Set("xmlinput.end", "</page>")
	if err := printRecords(input.XML{}, c, "testdata/wiki.xml", new(writable.Text)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// split 0, offset 48: "<page>Oslo</page>"
	// split 0, offset 71: "<page>Rome\n  </page>"
}

var withoutSuffix = input.DefinePathFilter("com.example.SuffixFilter", func(_ context.Context, c *conf.Configuration) (filesystem.PathFilter, error) {
	suffix, err := c.Get("filter.suffix", ".tmp")
	return func(path filesystem.Path) (bool, error) { return !strings.HasSuffix(path.Name(), suffix), nil }, err
})

func ExampleSetPathFilter() {
	c := conf.New()
	c.Set("filter.suffix", ".txt")
	input.SetPathFilter(c, withoutSuffix)
	if err := input.AddPaths(c, "testdata/*.{txt,xml}"); err != nil {
		log.Fatal(err)
	}
	files, err := input.ListFiles(context.Background(), c)
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range files {
		fmt.Println(file.Path.Name())
	}
	// Output: wiki.xml
}
