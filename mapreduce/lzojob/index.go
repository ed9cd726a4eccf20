package lzojob

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/lzop"
	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// ErrBadIndex is wrapped by the error for an index that is damaged, or that was made for
// other bytes than its file now has. [WriteIndex] replaces such an index.
var ErrBadIndex error = baddata.Kind("the LZO index does not fit its file")

const (
	indexExtension = ".index"
	// entrySize is that of a block's offset, a big-endian int64. An index holds nothing else.
	entrySize = 8
)

// index tells where a file's blocks start. It has none for a file without an index.
type index struct {
	blocks []int64
	length int64 // of the file
}

// align moves a cut forward to the start of a block, or else to the end of the file.
func (x index) align(cut int64) int64 {
	i, _ := slices.BinarySearch(x.blocks, cut)
	switch {
	case cut == 0:
		return 0
	case i == len(x.blocks):
		return x.length
	}
	return x.blocks[i]
}

func indexPath(file filesystem.Path) filesystem.Path {
	return file.Parent().Join(file.Name() + indexExtension)
}

func badIndex(file filesystem.Path, cause error) error {
	return fmt.Errorf("%s: %w: %w; call lzojob.WriteIndex to replace it, or delete it to read the file as one split", indexPath(file), ErrBadIndex, cause)
}

// readIndex reads a file's index, and checks its first and last entries against the file.
// The others are checked by the tasks, each of which must come to just the end of its split.
func readIndex(ctx context.Context, c *conf.Configuration, file filesystem.FileStatus, place inode.File) (index, error) {
	entries, err := place.FS.Open(ctx, place.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return index{}, nil
	} else if err != nil {
		return index{}, err
	}
	blocks, err := parseIndex(entries, file)
	if err := errors.Join(err, entries.Close()); err != nil || len(blocks) == 0 {
		return index{}, err
	}

	src, err := openBlocks(ctx, c, file.Path)
	if err != nil {
		return index{}, err
	}
	err = checkEnds(src, blocks[0], blocks[len(blocks)-1])
	return index{blocks, file.Length}, errors.Join(err, src.file.Close())
}

func parseIndex(entries io.Reader, file filesystem.FileStatus) (blocks []int64, err error) {
	buffered := bufio.NewReader(entries)
	for previous := int64(0); ; {
		entry, err := buffered.Peek(entrySize)
		switch {
		case isEOF(err) && len(entry) == 0:
			return blocks, nil
		case isEOF(err):
			return nil, badIndex(file.Path, fmt.Errorf("it ends in the middle of entry %d", len(blocks)+1))
		case err != nil:
			return nil, err
		}
		offset := int64(binary.BigEndian.Uint64(entry))
		if offset <= previous || offset >= file.Length {
			cause := fmt.Errorf("entry %d is %d, but must lie between %d and the file's length of %d", len(blocks)+1, offset, previous, file.Length)
			return nil, badIndex(file.Path, cause)
		}
		blocks, previous = append(blocks, offset), offset
		_, _ = buffered.Discard(entrySize) // They are in the buffer.
	}
}

func checkEnds(src *blockFile, first, last int64) error {
	if headerEnd := src.blocks.Offset(); headerEnd != first {
		return badIndex(src.path, fmt.Errorf("it has the first block at %d, but the file has it at %d", first, headerEnd))
	}
	if err := src.seek(last); err != nil {
		return err
	}
	if _, err := src.blocks.NextInStream(); err != nil {
		return src.explainAtEntry(last, err)
	}
	switch next, err := src.blocks.NextInStream(); {
	case err == nil:
		return badIndex(src.path, fmt.Errorf("it lacks the block at %d", next.Start))
	case !isEOF(err):
		return src.explain(err)
	}
	return nil
}

// explainAtEntry words the error of reading where the index has a block.
func (f *blockFile) explainAtEntry(offset int64, err error) error {
	if isEOF(err) {
		err = errors.New("an end mark is there")
	} else if !errors.As(err, new(*lzop.DataError)) {
		return f.explain(err)
	}
	return badIndex(f.path, fmt.Errorf("unless the file itself is damaged, it has no block at %d (%w)", offset, err))
}
