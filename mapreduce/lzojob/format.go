// Package lzojob splits .lzo files of text by their indexes, as hadoop-lzo does.
//
// A .lzo file is a series of blocks that can be decompressed apart, but nothing in it
// marks where a block starts. So [input.Text] reads it as one split. [WriteIndex] lists
// the blocks of FILE.lzo in FILE.lzo.index, and [TextInput] cuts the file there.
//
// Importing this package also adds the codecs of package lzo, and lets a setting name the
// classes com.hadoop.mapreduce.LzoTextInputFormat and
// com.hadoop.mapred.DeprecatedLzoTextInputFormat.
package lzojob

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/io/compress"
	_ "github.com/howdah-mr/howdah/io/compress/lzo" // Whoever reads LZO may well write it.
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const (
	ignoreOthersKey = "lzo.text.input.format.ignore.nonlzo"

	extension = ".lzo"
	// parallelFiles is how many indexes are read at once, since each takes a few round trips.
	parallelFiles = 8
)

func init() {
	input.Register("com.hadoop.mapreduce.LzoTextInputFormat", TextInput{})
	input.Register("com.hadoop.mapred.DeprecatedLzoTextInputFormat", TextInput{})
}

// TextInput is LzoTextInputFormat: each line of a .lzo file is a record, whose value is a
// [writable.Text]. A file that has an index is split, and one that has none is not.
//
// The key is a [writable.Long]: how far the compressed file had been read when the line
// before had ended. So the lines of a block share a key. LF, CR and CRLF end a line,
// whatever textinputformat.record.delimiter says.
//
// Files with other names are left out with a warning, unless
// lzo.text.input.format.ignore.nonlzo is false. Then all but the indexes are read as
// by [input.Text].
type TextInput struct{}

// CheckTypes implements [input.Format].
func (TextInput) CheckTypes(key, value writable.Writable) error {
	if err := (input.Text{}).CheckTypes(key, value); err != nil {
		return fmt.Errorf("lzojob.TextInput has the types of input.Text: %w", err)
	}
	return nil
}

// NewSplit implements [input.Format]. It returns an [*input.FileSplit].
func (TextInput) NewSplit() input.Split { return new(input.FileSplit) }

// Splits implements [input.Format]. It cuts the files as usual, and then moves each cut
// forward to the start of a block. An index that does not fit its file gives an error
// that wraps [ErrBadIndex].
func (TextInput) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	files, err := chooseFiles(ctx, c)
	if err != nil {
		return nil, err
	}
	indexes, err := readIndexes(ctx, c, files)
	if err != nil {
		return nil, err
	}
	textOptions, err := lines.TextOptions(c)
	if err != nil {
		return nil, err
	}
	cuts, err := input.SplitFiles(c, files, func(file filesystem.Path) bool {
		codec, _ := compress.ByExtension(file.Name()) // Only a program without LZO gets an error.
		return len(indexes[file].blocks) > 0 || textOptions.CanSplit(codec)
	})
	if err != nil {
		return nil, err
	}

	var splits []input.Split
	for _, cut := range cuts {
		cut := cut.(*input.FileSplit)
		index := indexes[cut.Path()]
		if len(index.blocks) == 0 {
			splits = append(splits, cut)
		} else if start, end := index.align(cut.Start()), index.align(cut.Start()+cut.Length()); start < end {
			splits = append(splits, input.NewFileSplit(cut.Path(), start, end-start))
		}
	}
	return splits, nil
}

func isLZO(file filesystem.Path) bool { return strings.HasSuffix(file.Name(), extension) }

func chooseFiles(ctx context.Context, c *conf.Configuration) ([]filesystem.FileStatus, error) {
	ignoreOthers, err := c.GetBoolean(ignoreOthersKey, true)
	if err != nil {
		return nil, err
	}
	files, err := input.ListFiles(ctx, c)
	if err != nil {
		return nil, err
	}
	var chosen, others []filesystem.FileStatus
	for _, file := range files {
		switch {
		case strings.HasSuffix(file.Path.Name(), extension+indexExtension):
		case ignoreOthers && !isLZO(file.Path):
			others = append(others, file)
		default:
			chosen = append(chosen, file)
		}
	}
	if len(others) > 0 {
		slog.WarnContext(ctx, "input files whose names do not end in .lzo are left out, as in hadoop-lzo: to read them, set "+ignoreOthersKey+" to false",
			"files_left_out", len(others), "files_read", len(chosen), "first", others[0].Path)
	}
	return chosen, nil
}

// surveyIndexes returns where each file's index would be, so that an object store can tell from
// one listing which there are.
func surveyIndexes(ctx context.Context, c *conf.Configuration, files []filesystem.FileStatus) (places []inode.File, err error) {
	places = make([]inode.File, len(files))
	for i, file := range files {
		if places[i].FS, places[i].Path, err = filesystem.Get(ctx, c, indexPath(file.Path)); err != nil {
			return nil, err
		}
	}
	inode.Survey(ctx, places)
	return places, nil
}

func readIndexes(ctx context.Context, c *conf.Configuration, files []filesystem.FileStatus) (map[filesystem.Path]index, error) {
	indexes, problems := make([]index, len(files)), make([]error, len(files))
	places, err := surveyIndexes(ctx, c, files)
	if err != nil {
		return nil, err
	}
	var readers errgroup.Group
	readers.SetLimit(parallelFiles)
	for i, file := range files {
		if isLZO(file.Path) && ctx.Err() == nil {
			readers.Go(func() error {
				indexes[i], problems[i] = readIndex(ctx, c, file, places[i])
				return problems[i]
			})
		}
	}
	failed := readers.Wait() != nil
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if failed {
		return nil, &input.InvalidInputError{Problems: slices.DeleteFunc(problems, func(err error) bool { return err == nil })}
	}
	byFile := make(map[filesystem.Path]index, len(files))
	for i, file := range files {
		byFile[file.Path] = indexes[i]
	}
	return byFile, nil
}
