package input

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

const linesPerMapKey = "mapreduce.input.lineinputformat.linespermap"

// NLine is NLineInputFormat: each map is given as many lines of a file as
// mapreduce.input.lineinputformat.linespermap says, by default one. It suits
// input in which a line stands for much work.
//
// Keys and values are those of [Text]. Only LF, CR and CRLF end a line, and a
// compressed file is an error.
type NLine struct{}

// CheckTypes implements [Format].
func (NLine) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Long, writable.Text]("input.NLine", key, value)
	return err
}

// Splits implements [Format]. It reads all of the input, to count its lines.
func (NLine) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	linesPerMap, _, err := nLineOptions(c)
	if err != nil {
		return nil, err
	}
	files, err := listFiles(ctx, c)
	if err != nil {
		return nil, err
	}
	err = checkFiles(files, func(file filesystem.FileStatus, codec compress.Codec) error {
		if codec != compress.None {
			return fmt.Errorf("%s: input.NLine cannot cut a compressed file (%s) at its lines: decompress it first", file.Path, codec)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var splits []Split
	for _, file := range files {
		if splits, err = appendNLineSplits(ctx, c, splits, file, linesPerMap); err != nil {
			return nil, err
		}
	}
	return splits, nil
}

func nLineOptions(c *conf.Configuration) (linesPerMap int, options lines.Options, err error) {
	if linesPerMap, err = c.GetInt(linesPerMapKey, 1); err == nil {
		options, err = lines.LineOptions(c)
	}
	return linesPerMap, options, err
}

func appendNLineSplits(ctx context.Context, c *conf.Configuration, splits []Split, file filesystem.FileStatus, linesPerMap int) (_ []Split, err error) {
	if file.Length == 0 {
		return splits, nil
	}
	r, err := openRange(ctx, c, &FileSplit{path: file.Path, length: file.Length}, lines.Options{})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, r.close()) }()

	// A line goes with the terminator before it, so each split ends one byte early.
	var start int64
	cutBefore := func(offset int64) {
		splits = append(splits, &FileSplit{path: file.Path, start: start, length: offset - 1 - start})
		start = offset - 1
	}
	for count := 0; len(splits) < maxSplits; count++ {
		if _, ok := r.lines.Next(); !ok {
			cutBefore(file.Length)
			return splits, r.err()
		}
		// As in Hadoop, a number that is not positive leaves the file whole.
		if linesPerMap > 0 && count == linesPerMap {
			cutBefore(r.lines.Offset())
			count = 0
		}
	}
	return nil, fmt.Errorf("%d lines for each map make more than %d splits: raise %s", linesPerMap, maxSplits, linesPerMapKey)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (NLine) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format].
func (NLine) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	offset, line, err := recordOf[writable.Long, writable.Text]("input.NLine", key, value)
	if err != nil {
		return nil, err
	}
	linesPerMap, options, err := nLineOptions(c)
	if err != nil {
		return nil, err
	}
	// After a first line of one byte, the second split also starts at 0. That
	// line belongs to the first split, 0+0, though Hadoop delivers it in both.
	skipFirst := false
	if s, _ := split.(*FileSplit); linesPerMap == 1 && s != nil && s.start == 0 && s.length > 0 {
		if skipFirst, err = startsWithOneByteLine(ctx, c, s.path); err != nil {
			return nil, err
		}
	}
	reader, err := openLines(ctx, c, split, options)
	if err != nil {
		return nil, err
	}
	if skipFirst {
		reader.lines.Next() // An error stays for the next call.
	}
	return &textReader{reader, offset, line, settings.IsOldAPI(c)}, nil
}

func startsWithOneByteLine(ctx context.Context, c *conf.Configuration, path filesystem.Path) (bool, error) {
	file, err := filesystem.Open(ctx, c, path)
	if err != nil {
		return false, err
	}
	var head [2]byte
	_, err = io.ReadFull(file, head[:])
	if err = errors.Join(err, file.Close()); err != nil {
		return false, readerr.At(path.String(), 0, err)
	}
	return head[0] == '\n' || head[0] == '\r' && head[1] != '\n', nil
}
