package diff

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"fmt"
	"hash/maphash"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/display"
	"github.com/howdah-mr/howdah/io/writable"
)

// maxWorkers bounds the memory of decompressors on a machine with many cores.
const maxWorkers = 4

// inParallel calls work for 0 to n-1, and stops at the first error.
func inParallel(ctx context.Context, n int, work func(ctx context.Context, i int) error) error {
	workers, working := errgroup.WithContext(ctx)
	workers.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for i := 0; i < n && working.Err() == nil; i++ {
		workers.Go(func() error { return work(working, i) })
	}
	return cmp.Or(workers.Wait(), context.Cause(ctx))
}

func (c *comparison) open(ctx context.Context, side int, p *part) (*datafile.Records, error) {
	r, err := datafile.OpenRecords(ctx, c.settings, c.outputs[side].fsys, p.file, datafile.AsOutput)
	if err != nil {
		return nil, err
	}
	container := string(r.Format())
	if p.mapFile {
		container = "MapFile"
	}
	switch {
	case r.IsText():
		p.format = container
	case r.RowType != nil:
		p.format = fmt.Sprintf("%s of %v", container, r.RowType)
	default:
		p.format = fmt.Sprintf("%s of %s and %s", container, r.Header.KeyClass, r.Header.ValueClass)
	}
	return r, nil
}

func (p *part) isText() bool { return p.format == string(datafile.Text) }

// scan finds how far the parts of each pair agree.
func (c *comparison) scan(ctx context.Context) error {
	err := inParallel(ctx, len(c.pairs), func(ctx context.Context, i int) error { return c.scanPair(ctx, c.pairs[i]) })
	c.asLines = slices.ContainsFunc(c.pairs, func(p *pair) bool {
		return !slices.Contains(p.parts[:], nil) && p.parts[sideA].isText() != p.parts[sideB].isText()
	})
	return err
}

func (c *comparison) scanPair(ctx context.Context, p *pair) error {
	if slices.Contains(p.parts[:], nil) {
		return nil
	}
	a, err := c.open(ctx, sideA, p.parts[sideA])
	if err != nil {
		return err
	}
	defer a.Close()
	b, err := c.open(ctx, sideB, p.parts[sideB])
	if err != nil {
		return err
	}
	defer b.Close()
	if p.parts[sideA].classes() != p.parts[sideB].classes() {
		return nil
	}
	for {
		inA, inB := a.Next(), b.Next()
		if !inA || !inB || !bytes.Equal(a.Value, b.Value) || !bytes.Equal(a.Key, b.Key) || !sameRow(a.Row, b.Row) {
			p.equal = !inA && !inB
			p.parts[sideA].records, p.parts[sideB].records = a.Count, b.Count
			return cmp.Or(a.Err(), b.Err())
		}
		p.agreed++
	}
}

// load gives a sorter the records of one side that scan could not vouch for.
func (c *comparison) load(ctx context.Context, side int, into *sorter) error {
	c.habits[side] = newHabits(c.separator)
	for i, p := range c.pairs {
		if !p.equal && p.parts[side] != nil {
			if err := c.loadPart(ctx, side, i, into); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *comparison) loadPart(ctx context.Context, side, index int, into *sorter) error {
	p, habits := c.pairs[index].parts[side], &c.habits[side]
	in, err := c.open(ctx, side, p)
	if err != nil {
		return err
	}
	defer in.Close()
	habits.startPart(p)
	defer habits.endPart()
	printer := c.newPrinter(in)
	r := &record{pair: index}
	for in.Next() {
		r.number = in.Count
		key, err := printer.print(in, r)
		if err != nil {
			return in.Locate(err)
		}
		habits.observe(r, key)
		if r.number > c.pairs[index].agreed {
			if err := into.add(r); err != nil {
				return err
			}
		}
	}
	p.records = in.Count
	return in.Err()
}

// printer turns records into text, in which all formats and classes can be compared.
type printer struct {
	*comparison
	keys, values *display.Decoder
	line         []byte
}

var seed = maphash.MakeSeed()

func (c *comparison) newPrinter(in *datafile.Records) *printer {
	p := &printer{comparison: c}
	if in.Format() == datafile.SequenceFile {
		p.keys = display.NewDecoder(in.Header.KeyClass, c.Key, func(string) {})
		p.values = display.NewDecoder(in.Header.ValueClass, c.Value, func(string) {})
	}
	return p
}

// print fills r with the current record, and returns its key if that has a class.
func (p *printer) print(in *datafile.Records, r *record) (writable.Writable, error) {
	if in.IsText() {
		r.key, r.value = p.cut(in.Value)
		return nil, nil
	}
	if in.RowType != nil {
		p.printRow(in.Row, r)
		return nil, nil
	}
	key, keyErr := p.keys.Decode(in.Key)
	value, valueErr := p.values.Decode(in.Value)
	if err := cmp.Or(keyErr, valueErr); err != nil {
		return nil, err
	}
	r.digest = 31*maphash.Bytes(seed, in.Key) + maphash.Bytes(seed, in.Value)

	// As TextOutputFormat does, leave out a NullWritable along with the separator.
	_, noKey := key.(*writable.Null)
	_, noValue := value.(*writable.Null)
	p.line = p.appendField(p.line[:0], key)
	keyEnd := len(p.line)
	if !noKey && !noValue {
		p.line = append(p.line, p.separator...)
	}
	p.line = p.appendField(p.line, value)
	if r.key, r.value = p.line[:keyEnd], p.line[keyEnd:]; noKey || p.asLines {
		r.key, r.value = p.cut(p.line)
	}
	return key, nil
}

func (p *printer) appendField(dst []byte, field writable.Writable) []byte {
	switch f := field.(type) {
	case *writable.Null:
		return dst
	case *writable.Text:
		return append(dst, *f...)
	case *writable.Bytes:
		if !p.asLines { // As one word, the bytes cannot pass for a list of numbers.
			return hex.AppendEncode(append(dst, "0x"...), *f)
		}
		dst, _ = f.AppendText(dst) // It never fails.
		return dst
	default:
		return display.AppendText(dst, field, p.jdk)
	}
}

// cut leaves the separator with the value, so that "a" and "a\t" stay distinct.
func (c *comparison) cut(line []byte) (key, value []byte) {
	end := -len(c.separator)
	for range c.fields {
		end += len(c.separator)
		i := bytes.Index(line[end:], c.separator)
		if i < 0 {
			return line, nil
		}
		end += i
	}
	return line[:end], line[end:]
}

// classes returns the format without its container: the classes, or the type of the rows.
func (p *part) classes() string {
	_, classes, _ := strings.Cut(p.format, " of ")
	return classes
}
