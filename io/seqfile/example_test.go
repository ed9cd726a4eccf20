package seqfile_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Write a file, and read the directory that holds it.
func Example() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "counts")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()
	path, err := filesystem.ParsePath(dir + "/part-0")
	check(err)

	options := seqfile.Options{Compression: seqfile.BlockCompression, Codec: compress.Snappy}
	w, err := seqfile.Create[writable.Text, writable.Long](ctx, nil, path, options)
	check(err)
	check(w.Append(writable.Text("ant"), 3))
	check(w.Append(writable.Text("bee"), 5))
	check(w.Close())

	for record, err := range seqfile.Read[writable.Text, writable.Long](ctx, nil, dir) {
		check(err)
		fmt.Println(record.Key, record.Value)
	}
	// Output:
	// ant 3
	// bee 5
}

// squares returns a file of five records, with a sync point after each second one.
func squares() *bytes.Reader {
	var file bytes.Buffer
	w, err := seqfile.NewWriter[writable.Int, writable.Int](&file, seqfile.Options{Compression: seqfile.NoCompression})
	check(err)
	for n := range writable.Int(5) {
		if check(w.Append(n, n*n)); n%2 == 1 {
			check(w.Sync())
		}
	}
	check(w.Close())
	return bytes.NewReader(file.Bytes())
}

// Ranges may start anywhere. Between them they give each record once.
func ExampleReader_Split() {
	r, err := seqfile.NewReader[writable.Int, writable.Int](squares())
	check(err)
	for _, start := range []int64{0, 150} {
		check(r.Split(start, 150))
		for key, value := range r.All() {
			fmt.Println("from", start, "comes", key, value)
		}
	}
	check(errors.Join(r.Err(), r.Close()))
	// Output:
	// from 0 comes 0 0
	// from 0 comes 1 1
	// from 0 comes 2 4
	// from 0 comes 3 9
	// from 150 comes 4 16
}

// A raw reader needs no Go type for the file's classes.
func ExampleRawReader() {
	r, err := seqfile.NewRawReader(squares())
	check(err)
	fmt.Println(r.Header().ValueClass)
	for key, value := range r.All() {
		fmt.Printf("%x %x\n", key, value)
	}
	check(errors.Join(r.Err(), r.Close()))
	// Output:
	// org.apache.hadoop.io.IntWritable
	// 00000000 00000000
	// 00000001 00000001
	// 00000002 00000004
	// 00000003 00000009
	// 00000004 00000010
}
