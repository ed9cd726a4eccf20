//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// An order says how far an output is sorted by key.
type order int

const (
	unsorted order = iota
	withinParts
	overAllParts
)

// A digest is enough of an output to compare it with another, after one pass.
type digest struct {
	parts   []part
	records int64
	sum     uint64 // of the records' hashes, so that their order does not count
	order   order
}

type part struct {
	name string
	hash uint64 // of the records, in their order
}

// agrees returns an error unless d has the records of want in the given order
// and, if sameParts is set, in the same places of the same files.
func (d digest) agrees(want digest, order order, sameParts bool) error {
	switch {
	case d.records == 0:
		return errors.New("it is empty")
	case d.records != want.records:
		return fmt.Errorf("it has %d records, not %d", d.records, want.records)
	case d.sum != want.sum:
		return errors.New("it has other records")
	case d.order < order:
		return errors.New("it is not sorted")
	case sameParts && !slices.Equal(d.parts, want.parts):
		return errors.New("it has the same records, in another order or in other files")
	}
	return nil
}

var seed = maphash.MakeSeed()

func combine(a, b uint64) uint64 { return maphash.Comparable(seed, [2]uint64{a, b}) }

func digestOf(ctx context.Context, c *conf.Configuration, path string, scan format) (digest, error) {
	files, err := dataFiles(ctx, c, path)
	if err != nil {
		return digest{}, err
	}
	d := digest{order: overAllParts}
	var lastKey []byte
	for _, file := range files {
		src, err := filesystem.Open(ctx, c, file.Path)
		if err != nil {
			return digest{}, err
		}
		p, before := part{name: file.Path.Name()}, d.records
		err = scan(src, func(key, rest []byte) {
			switch {
			case bytes.Compare(lastKey, key) <= 0:
			case d.records == before:
				d.order = min(d.order, withinParts)
			default:
				d.order = unsorted
			}
			lastKey = append(lastKey[:0], key...)
			hash := combine(maphash.Bytes(seed, key), maphash.Bytes(seed, rest))
			p.hash = combine(p.hash, hash)
			d.sum += hash
			d.records++
		})
		if err := errors.Join(err, src.Close()); err != nil {
			return digest{}, fmt.Errorf("%s: %w", file.Path, err)
		}
		d.parts = append(d.parts, p)
	}
	return d, nil
}

// A format calls record with the key and the rest of each record of a file.
type format func(src io.ReadSeeker, record func(key, rest []byte)) error

// lines have a key before their first tab. Every byte of the file is in a record.
func lines(src io.ReadSeeker, record func(key, rest []byte)) error { return scanLines(src, record) }

// longestLine leaves room for a line of the inverted index that names every document.
const longestLine = 4 << 20

func scanLines(src io.Reader, record func(key, rest []byte)) error {
	for r := bufio.NewReaderSize(src, longestLine); ; {
		line, err := r.ReadSlice('\n')
		if len(line) > 0 {
			key, _, _ := bytes.Cut(line, []byte("\t"))
			record(key, line[len(key):])
		}
		if err != nil {
			return unlessEOF(err)
		}
	}
}

func compressedLines(codec compress.Codec) format {
	return func(src io.ReadSeeker, record func(key, rest []byte)) error {
		return scanLines(codec.NewReader(src), record)
	}
}

const teraKeySize, teraRecordSize = 10, 100

func teraRecords(src io.ReadSeeker, record func(key, rest []byte)) error {
	row := make([]byte, teraRecordSize)
	for r := bufio.NewReaderSize(src, 256<<10); ; {
		if _, err := io.ReadFull(r, row); err != nil {
			return unlessEOF(err)
		}
		record(row[:teraKeySize], row[teraKeySize:])
	}
}

// snappyBlocks are compared as records, since each file has a random sync marker.
func snappyBlocks(src io.ReadSeeker, record func(key, rest []byte)) error {
	r, err := seqfile.NewReader[writable.Text, writable.Text](src)
	if err != nil {
		return err
	}
	if h := r.Header(); h.Compression != seqfile.BlockCompression || h.CodecClass != snappyCodec {
		return errors.Join(fmt.Errorf("its compression is %s %s", h.Compression, h.CodecClass), r.Close())
	}
	for key, value := range r.All() {
		record(key, value)
	}
	return errors.Join(r.Err(), r.Close())
}

func unlessEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
