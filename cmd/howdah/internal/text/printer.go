package text

import (
	"bufio"
	"cmp"
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// printer prints one file after another.
type printer struct {
	options
	c     *conf.Configuration
	jdk   javafmt.JDK
	out   *bufio.Writer
	warn  func(error)
	inHex map[string]bool // the unknown classes that warn has been told of
	line  []byte
}

// maxWarnings keeps damaged names of classes from flooding the terminal.
const maxWarnings = 20

func (p *printer) printFile(ctx context.Context, fsys filesystem.FileSystem, status filesystem.FileStatus) error {
	if status.IsDir {
		return fmt.Errorf("%s: Is a directory; for the files in it, add /* (or /data, if it is a MapFile)", status.Path)
	}
	file, err := datafile.Open(ctx, fsys, status)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	switch {
	case file.Format == datafile.Avro && !p.json && p.columns == nil:
		return p.printAvro(ctx, file.Path)
	case file.IsTable() || p.columns != nil:
		return p.printRows(ctx, file)
	case file.Format == datafile.SequenceFile:
		return p.printRecords(ctx, file.Path)
	case file.Format != datafile.Text:
		return file.Unreadable()
	case p.json:
		return p.printLines(ctx, file)
	default:
		return file.CopyTo(ctx, p.out)
	}
}

// printLines prints the records that TextInputFormat makes of a file.
func (p *printer) printLines(ctx context.Context, file *datafile.File) error {
	r := lines.NewCompressedReader(ctx, file, file.Codec, 0, file.Length, lines.Options{})
	defer r.Release()
	var (
		offset writable.Long
		text   writable.Text
	)
	for line, ok := r.Next(); ok; line, ok = r.Next() {
		offset, text = writable.Long(r.Key()), line
		if err := p.printRecord(&offset, &text); err != nil {
			return err
		}
	}
	if err := r.Err(); err != nil {
		return readerr.In(file.Path.String(), "its text", r.Offset(), err)
	}
	return nil
}

func (p *printer) printRecords(ctx context.Context, path filesystem.Path) error {
	r, err := seqfile.OpenRaw(ctx, p.c, path)
	if err != nil {
		return err
	}
	defer r.Close() //nolint:errcheck // It was only read.
	keys := display.NewDecoder(r.Header().KeyClass, p.Key, p.warnOfHex)
	values := display.NewDecoder(r.Header().ValueClass, p.Value, p.warnOfHex)
	for r.Next() {
		key, keyErr := keys.Decode(r.Key())
		value, valueErr := values.Decode(r.Value())
		if err := cmp.Or(keyErr, valueErr); err != nil {
			return &seqfile.Error{Path: path, Offset: r.Offset(), Err: err}
		}
		if err := p.printRecord(key, value); err != nil {
			return err
		}
	}
	return r.Err()
}

func (p *printer) printRecord(key, value writable.Writable) error {
	line := p.line[:0]
	if p.json {
		line = display.AppendJSON(append(line, `{"key":`...), key, p.jdk)
		line = append(display.AppendJSON(append(line, `,"value":`...), value, p.jdk), '}')
	} else {
		line = display.AppendText(append(display.AppendText(line, key, p.jdk), '\t'), value, p.jdk)
	}
	return p.printLine(line)
}

// printLine keeps the memory of line, for the next.
func (p *printer) printLine(line []byte) error {
	p.line = append(line, '\n')
	_, err := p.out.Write(p.line)
	return err
}

func (p *printer) warnOfHex(class string) {
	if !p.inHex[class] && len(p.inHex) < maxWarnings {
		p.inHex[class] = true
		p.warn(fmt.Errorf("the class %q is unknown, so what holds it is in hexadecimal; -key, -value or -class can give its fields", class))
	}
}
