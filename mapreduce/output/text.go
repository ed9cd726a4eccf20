package output

import (
	"cmp"
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/internal/system/overlap"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

const separatorKey = "mapreduce.output.textoutputformat.separator"

// Text is TextOutputFormat. It writes each record as its key, a separator, its
// value and "\n", and escapes nothing. A [writable.Null] is left out along with
// the separator, and a record of two writes nothing at all. So it is with a key
// or value whose method IsNull() bool returns true, which stands for Java's null.
//
// In place of Java's toString, a type needs a String method or, to save an
// allocation per record, that of [encoding.TextAppender].
//
// The separator is mapreduce.output.textoutputformat.separator, or a tab if that
// is unset or empty. Floats have the digits of the release of Java that howdah.floats.jdk
// names, unless a method of your own prints them.
//
// If mapreduce.output.fileoutputformat.compress is true, another goroutine compresses
// the file with the codec of mapreduce.output.fileoutputformat.compress.codec, by
// default DefaultCodec, and its name takes that codec's extension.
type Text struct{}

// CheckOutputSpecs implements [Format].
func (Text) CheckOutputSpecs(_ context.Context, c *conf.Configuration, key, value writable.Writable) error {
	_, err := newTextWriter(c, key, value)
	return err
}

// NewRecordWriter implements [Format].
func (Text) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (RecordWriter, error) {
	w, err := newTextWriter(c, key, value)
	if err != nil {
		return nil, err
	}
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, err
	}
	file, err := fsys.Create(ctx, path.Parent().Join(path.Name()+w.codec.Extension()))
	if err != nil {
		return nil, err
	}
	w.compressed = newCompressedFile(file, w.codec)
	w.out = overlap.NewWriter(w.compressed)
	return w, nil
}

type textWriter struct {
	out                *overlap.Writer
	compressed         *compressedFile
	codec              compress.Codec
	printer            textform.Printer
	separator, newline string
	nullable           bool
	// checked tells that the text of the key, and of the value, has passed textform.Check.
	checked [2]bool
}

func newTextWriter(c *conf.Configuration, key, value writable.Writable) (*textWriter, error) {
	codec, err := configuredCodec(c)
	if err != nil {
		return nil, err
	}
	separator, err := c.Get(separatorKey, "")
	if err != nil {
		return nil, err
	}
	printer, err := textform.NewPrinter(c)
	if err != nil {
		return nil, err
	}

	w, nulls := &textWriter{codec: codec, printer: printer, separator: cmp.Or(separator, "\t"), newline: "\n"}, 0
	for _, field := range []writable.Writable{key, value} {
		if _, ok := field.(textform.Nullable); ok {
			w.nullable = true
		}
		if _, ok := field.(*writable.Null); ok {
			w.separator = ""
			nulls++
		}
		if !textform.Has(field) {
			return nil, fmt.Errorf("TextOutputFormat cannot write %T: it has neither a String nor an AppendText method", field)
		}
	}
	if nulls == 2 {
		w.newline = ""
	}
	return w, nil
}

func (w *textWriter) Write(key, value writable.Writable) error {
	if w.nullable && (textform.IsNull(key) || textform.IsNull(value)) {
		return w.writeAlone(key, value)
	}
	if w.checked != [2]bool{true, true} {
		w.checked = [2]bool{true, true}
		if err := cmp.Or(textform.Check(key), textform.Check(value)); err != nil {
			return err
		}
	}
	buf, err := w.appendText(w.out.Buffer, key)
	if err != nil {
		return err
	}
	if buf, err = w.appendText(appendShort(buf, w.separator), value); err != nil {
		return err
	}
	w.out.Buffer = appendShort(buf, w.newline)
	return w.out.Advance()
}

// writeAlone writes the field that is not null, if there is one.
func (w *textWriter) writeAlone(key, value writable.Writable) error {
	field, checked := key, &w.checked[0]
	if textform.IsNull(key) {
		field, checked = value, &w.checked[1]
	}
	if textform.IsNull(field) {
		return nil
	}
	if !*checked {
		*checked = true
		if err := textform.Check(field); err != nil {
			return err
		}
	}
	buf, err := w.appendText(w.out.Buffer, field)
	if err != nil {
		return err
	}
	w.out.Buffer = append(buf, '\n')
	return w.out.Advance()
}

func (w *textWriter) Close() error { return w.out.Close() }

func (w *textWriter) BytesWritten() int64 { return w.compressed.file.size }

// appendShort spares the usual one-byte string a call to memmove.
func appendShort(buf []byte, s string) []byte {
	if len(s) == 1 {
		return append(buf, s[0])
	}
	return append(buf, s...)
}

func (w *textWriter) appendText(buf []byte, field writable.Writable) ([]byte, error) {
	switch field := field.(type) {
	case *writable.Text:
		return append(buf, *field...), nil
	case *writable.Null:
		return buf, nil
	}
	return w.printer.Append(buf, field)
}
