package input

import (
	"bytes"
	"context"
	"log/slog"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/magic"
	"github.com/howdah-mr/howdah/internal/io/distributed"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// In the cases of this file, Hadoop gives a doubtful output in silence. A ported job
// must give the same, so they are no errors.

// warnOfOpenFiles tells of the files whose splits may end before their records do.
func warnOfOpenFiles(ctx context.Context, fsys filesystem.FileSystem, files []filesystem.FileStatus) error {
	open, err := distributed.BeingWritten(ctx, fsys, files)
	if err != nil {
		return err
	}
	for _, file := range files {
		if !open[file.Path] {
			continue
		}
		flushed, err := distributed.FlushedLength(ctx, fsys, file.Path)
		if err != nil {
			return err
		}
		slog.WarnContext(ctx, "an input file is still open for writing, so records may be missing: as in Hadoop, its splits end at the length that the NameNode knows",
			"path", file.Path, "length", file.Length, "bytes_left_out", max(flushed-file.Length, 0))
	}
	return nil
}

// warnUnlessText is given the first bytes of a file that is read as lines.
func warnUnlessText(ctx context.Context, path filesystem.Path, head []byte) {
	warnOfOtherFormat(ctx, path, head, "an input file is read as lines of text, as in Hadoop, but seems to have another format")
}

// warnOfOtherFormat logs the message unless head is the start of a text.
func warnOfOtherFormat(ctx context.Context, path filesystem.Path, head []byte, message string) {
	format := magic.Of(head)
	if bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff")) {
		format = "UTF-16"
	}
	if format == "" && magic.IsBinary(head) {
		format = "binary"
	}
	if format == "binary" && strings.HasSuffix(path.Name(), ".lzo.index") {
		format = lzoIndex
	}
	if format == "" {
		return
	}
	log := slog.With("path", path, "format", format)
	if reader, ok := formatFor[format]; ok {
		log = log.With("its_input_format", reader)
	}
	log.WarnContext(ctx, message)
}

// lzoIndex has no header, so it is told by its name.
const lzoIndex magic.Format = "LZO index"

// formatFor names the input format that a job should have chosen.
var formatFor = map[magic.Format]string{
	magic.SequenceFile: "input.SequenceFile",
	magic.Avro:         "avrojob.KeyInput",
	magic.Parquet:      "parquetjob.Input",
	magic.ORC:          "orcjob.Input",
	lzoIndex:           "lzojob.TextInput",
}
