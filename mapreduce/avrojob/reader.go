package avrojob

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/container"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// fillFunc reads a value into the mapper's key or value, or both.
type fillFunc func(*datum.Decoder)

// target is a mapper's key or value, with the setting that may hold its reader's schema.
type target struct {
	conf      *conf.Configuration
	into      writable.Writable
	schemaKey string
}

func skipping(written *schema.Schema) fillFunc { return func(d *datum.Decoder) { d.Skip(written) } }

// readWhole fits t to the values of a schema.
func (t target) readWhole(written *schema.Schema) (fillFunc, error) {
	goType, ok := wrapper.TypeOf(t.into)
	if !ok { // It is ignored.
		return skipping(written), nil
	}
	wanted, err := wrapper.ConfiguredSchema(t.conf, t.schemaKey)
	if err != nil {
		return nil, err
	}
	wanted = cmp.Or(wanted, written)
	if goType.Custom != nil {
		read, err := bind.Resolving(goType.Custom.Reader(wanted), written, wanted)
		return func(d *datum.Decoder) { read(d, nil) }, err
	}
	read, err := bind.Reader(goType.Datum, wanted)
	if err == nil {
		read, err = bind.Resolving(read, written, wanted)
	}
	return func(d *datum.Decoder) { read(d, wrapper.Clear(t.into)) }, err
}

// pairTargets has the targets of a record's fields, by their names.
type pairTargets map[string]target

func (targets pairTargets) readPair(written *schema.Schema) (_ fillFunc, err error) {
	steps, found := make([]fillFunc, len(written.Fields)), 0
	for i, field := range written.Fields {
		steps[i] = skipping(field.Type)
		if t, ok := targets[field.Name]; ok {
			found++
			if steps[i], err = t.readWhole(field.Type); err != nil {
				return nil, fmt.Errorf("the %s: %w", field.Name, err)
			}
		}
	}
	if found < len(targets) {
		return nil, datum.Mismatch("the file holds %s, which is not a record with the fields key and value", written.FullName())
	}
	return func(d *datum.Decoder) {
		if d.Expect(int64(len(steps))) {
			for _, step := range steps {
				step(d)
			}
		}
	}, nil
}

// splitReader is AvroRecordReaderBase.
type splitReader struct {
	split  *input.FileSplit
	closer io.Closer
	file   *container.Reader
	fill   fillFunc
	ended  bool
}

func openSplit(ctx context.Context, c *conf.Configuration, split input.Split, fit func(written *schema.Schema) (fillFunc, error)) (input.RecordReader, error) {
	s, ok := split.(*input.FileSplit)
	if !ok || s == nil {
		return nil, fmt.Errorf("cannot read an Avro file from a split of type %T: want a *input.FileSplit", split)
	}
	src, err := filesystem.Open(ctx, c, s.Path())
	if err != nil {
		return nil, err
	}
	r := &splitReader{split: s, closer: src}
	if err := r.start(src, fit); err != nil {
		return nil, errors.Join(err, src.Close())
	}
	return r, nil
}

func (r *splitReader) start(src io.ReadSeeker, fit func(*schema.Schema) (fillFunc, error)) (err error) {
	if r.file, err = container.NewReader(src, r.split.Path().String()); err != nil {
		return err
	}
	r.fill, err = fit(r.file.Header.Schema)
	r.file.Fail(err)
	if end := r.split.Start() + r.split.Length(); r.file.Length() < end {
		r.file.Fail(fmt.Errorf("the file has shrunk to fewer than the %d bytes that its split needs: %w", end, io.ErrUnexpectedEOF))
	}
	return r.file.Split(r.split.Start(), r.split.Length())
}

func (r *splitReader) Next() (bool, error) {
	if !r.file.Next() {
		r.ended = r.file.Err() == nil
		return false, r.file.Err()
	}
	r.fill(&r.file.Records)
	if err := r.file.Records.Err(); err != nil {
		r.file.Fail(err)
		return false, r.file.Err()
	}
	return true, nil
}

// Position returns the start of the record's block.
func (r *splitReader) Position() input.Position {
	return input.Position{Path: r.split.Path(), Offset: r.file.Offset()}
}

func (r *splitReader) BytesRead() int64 {
	if r.ended {
		return r.split.Length()
	}
	return min(r.file.Offset()-r.split.Start(), r.split.Length())
}

func (r *splitReader) Close() error { return r.closer.Close() }
