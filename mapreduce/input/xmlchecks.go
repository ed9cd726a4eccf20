package input

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/magic"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// xmlSplits cuts the files, and warns once of each reason for which Java would find no records in them.
func xmlSplits(ctx context.Context, c *conf.Configuration, tags lines.Tags) ([]Split, error) {
	splits, err := splitsByCodec(ctx, c, tags.CanSplit)
	if err != nil {
		return nil, err
	}
	if slices.Max(slices.Concat(tags.Start, tags.End)) >= utf8.RuneSelf {
		slog.WarnContext(ctx, "the output differs from Hadoop's: an XML tag is not ASCII, and is found, where Java finds no record",
			"start", string(tags.Start), "end", string(tags.End))
	}
	for _, split := range splits {
		path := split.(*FileSplit).path
		if codec, _ := codecOf(path); codec != compress.None { // splitsByCodec has seen any error.
			slog.WarnContext(ctx, "the output differs from Hadoop's: compressed XML is decompressed, where Java searches its compressed bytes", "path", path)
			break
		}
	}
	return splits, nil
}

var oddityWarnings = map[lines.Oddity]string{
	lines.TagAfterItsPart: "the output may differ from Hadoop's: an XML tag follows a part of itself, and is found, where Java can miss it",
	lines.SecondStart: "an XML record holds a second start tag, so an end tag may be missing: as in Java it runs on to the next end tag, " +
		"but Java reads the second part again if a split starts before it",
}

// checkXMLHead is given the first bytes of a file, and refuses one in which no tag would be found.
func checkXMLHead(ctx context.Context, path filesystem.Path, head []byte) error {
	if isWideXML(head) {
		return fmt.Errorf("%w: the file is in UTF-16 or UTF-32, in which no tag would be found: convert it to UTF-8", errors.ErrUnsupported)
	}
	switch format := magic.Of(head); format {
	case magic.Gzip, magic.BZip2, magic.Zstd, magic.LZO:
		return fmt.Errorf("%w: the file is compressed with %s, in which no tag would be found: give it the extension of that codec, or decompress it", errors.ErrUnsupported, format)
	case magic.XZ, magic.Zip, magic.LZ4Frame, magic.SnappyFrame:
		return fmt.Errorf("%w: the file is compressed with %s, in which no tag would be found: decompress it", errors.ErrUnsupported, format)
	default:
		warnOfOtherFormat(ctx, path, head, "an input file is searched for XML tags, as in Hadoop, but seems to have another format")
		return nil
	}
}

// isWideXML goes by a byte order mark, or by the zeros beside the first bracket.
func isWideXML(head []byte) bool {
	switch string(head[:min(len(head), 2)]) {
	case "\xff\xfe", "\xfe\xff", "<\x00", "\x00<":
		return true
	}
	return false
}

func warnOfNoXMLRecord(ctx context.Context, first *FileSplit, startTag []byte) {
	slog.WarnContext(ctx, "no XML record starts in the first split of an input file: as in Java, a tag must match byte for byte, so attributes count",
		"path", first.path, "length", first.length, "start", string(startTag))
}
