package mapreduce_test

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// wholeFiles makes each file one record: its name, and its text.
type wholeFiles struct{}

func (wholeFiles) CheckTypes(key, value writable.Writable) error {
	_, keyFits := key.(*writable.Text)
	_, valueFits := value.(*writable.Text)
	if !keyFits || !valueFits {
		return errors.New("wholeFiles reads Text and Text")
	}
	return nil
}

func (wholeFiles) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	return input.FileSplits(ctx, c, func(filesystem.Path) bool { return false })
}

func (wholeFiles) NewSplit() input.Split { return new(input.FileSplit) }

func (wholeFiles) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	path := split.(*input.FileSplit).Path()
	file, err := filesystem.Open(ctx, c, path)
	if err != nil {
		return nil, err
	}
	return &wholeFileReader{ReadCloser: file, path: path, name: key.(*writable.Text), text: value.(*writable.Text)}, nil
}

type wholeFileReader struct {
	io.ReadCloser
	path       filesystem.Path
	name, text *writable.Text
	done       bool
}

func (r *wholeFileReader) Next() (ok bool, err error) {
	if r.done {
		return false, nil
	}
	r.done, *r.name = true, writable.Text(r.path.Name())
	*r.text, err = io.ReadAll(r)
	return err == nil, err
}

func (r *wholeFileReader) Position() input.Position { return input.Position{Path: r.path} }
func (r *wholeFileReader) BytesRead() int64         { return int64(len(*r.text)) }

// csvFiles writes each record as a row of two fields.
type csvFiles struct{}

func (csvFiles) CheckOutputSpecs(context.Context, *conf.Configuration, writable.Writable, writable.Writable) error {
	return nil
}

func (csvFiles) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, _, _ writable.Writable) (output.RecordWriter, error) {
	file, err := filesystem.Create(ctx, c, path.Parent().Join(path.Name()+".csv"))
	if err != nil {
		return nil, err
	}
	counted := &countedFile{WriteCloser: file}
	return csvWriter{csv.NewWriter(counted), counted}, nil
}

type csvWriter struct {
	rows *csv.Writer
	file *countedFile
}

func (w csvWriter) Write(key, value writable.Writable) error {
	return w.rows.Write([]string{fmt.Sprint(key), fmt.Sprint(value)})
}

func (w csvWriter) Close() error {
	w.rows.Flush()
	return errors.Join(w.rows.Error(), w.file.Close())
}

func (w csvWriter) BytesWritten() int64 { return w.file.size }

type countedFile struct {
	io.WriteCloser
	size int64
}

func (f *countedFile) Write(p []byte) (int, error) {
	n, err := f.WriteCloser.Write(p)
	f.size += int64(n)
	return n, err
}

// A job with an input format and an output format of its own.
func Example_formats() {
	runAndPrint(mapreduce.Define("own-formats", func(job *mapreduce.Spec[writable.Text, writable.Text]) error {
		job.SetInputFormatClass(wholeFiles{})
		job.SetOutputFormatClass(csvFiles{})
		return nil
	}), addAnimals)
	// Output:
	// part-r-00000.csv: "animals.txt,\"ant\nbee\ncat\nbison\nant\n\"\n"
}
