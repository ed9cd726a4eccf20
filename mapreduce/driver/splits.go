package driver

import (
	"context"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// inputBase is what an InputFormat inherits.
type inputBase struct {
	reader       input.Format // nil if it inherits none
	combines     bool
	maxSplitSize int64
}

func baseOf(format InputFormat) inputBase {
	if derived, ok := format.(interface{ base() inputBase }); ok {
		return derived.base()
	}
	return inputBase{}
}

// FileInputFormat is for an [InputFormat] to embed.
//
// Java: FileInputFormat, of either API.
type FileInputFormat struct{}

// StockInputFormat is for an [InputFormat] to embed. F is a format of package input, such as [input.Text].
//
// Java: TextInputFormat and its kin, of either API.
type StockInputFormat[F input.Format] struct{}

func (StockInputFormat[F]) base() inputBase {
	var stock F
	return inputBase{reader: stock}
}

// CombineFileInputFormat is for an [InputFormat] to embed.
//
// Java: org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat.
type CombineFileInputFormat struct {
	// MaxSplitSize, unless it is zero, takes the place of mapreduce.input.fileinputformat.split.maxsize.
	MaxSplitSize int64
}

func (f CombineFileInputFormat) base() inputBase {
	return inputBase{combines: true, maxSplitSize: f.MaxSplitSize}
}

type (
	splitter interface {
		Splits(context.Context, JobContext) (*collection.List[input.Split], error)
	}
	oldSplitter interface {
		Splits(context.Context, *JobConf, int32) ([]input.Split, error)
	}
	lister interface {
		ListStatus(context.Context, JobContext) (*collection.List[*filesystem.FileStatus], error)
	}
)

// Splits calls the method of that name, or else [InheritedSplits].
//
// Java: format.getSplits(job).
func Splits(ctx context.Context, format InputFormat, c *conf.Configuration) ([]input.Split, error) {
	switch format := format.(type) {
	case splitter:
		list, err := format.Splits(ctx, &Job{conf: c})
		if err != nil {
			return nil, err
		}
		return slices.Collect(list.All()), nil
	case oldSplitter:
		count, err := hadoop.Defaulted(c, settings.MapsKey).GetInt(settings.MapsKey, 1)
		if err != nil {
			return nil, err
		}
		return format.Splits(ctx, &JobConf{c}, int32(count))
	}
	return InheritedSplits(ctx, format, c)
}

// InheritedSplits cuts the input as the embedded format does, with the format's own IsSplitable and ListStatus.
//
// Java: super.getSplits(job).
func InheritedSplits(ctx context.Context, format InputFormat, c *conf.Configuration) ([]input.Split, error) {
	base, splittable := baseOf(format), ownSplittable(ctx, format, c)
	own, hasList := format.(lister)
	_, isSequenceFile := base.reader.(input.SequenceFile)
	switch {
	case hasList && (base.combines || isSequenceFile):
		return nil, unsupported("the listStatus of %T cannot be used with the splits that it inherits", format)
	case base.reader != nil && splittable == nil && !hasList:
		return base.reader.Splits(ctx, c)
	case isSequenceFile:
		splits, err := base.reader.Splits(ctx, c)
		return joinUnsplittable(splits, splittable), err
	case splittable == nil && (base.combines || base.reader != nil):
		splittable = IsSplitable
	}
	switch {
	case base.combines:
		if base.maxSplitSize != 0 {
			c = c.Clone()
			c.SetLong("mapreduce.input.fileinputformat.split.maxsize", base.maxSplitSize)
		}
		return input.CombineFileSplits(ctx, c, splittable)
	case !hasList:
		return input.FileSplits(ctx, c, splittable)
	}
	list, err := own.ListStatus(ctx, &Job{conf: c})
	if err != nil {
		return nil, err
	}
	var files []filesystem.FileStatus
	for file := range list.All() {
		files = append(files, *file)
	}
	return input.SplitFiles(c, files, splittable)
}

// InheritedOldSplits is [InheritedSplits] for the old API, which aims at a number of splits.
func InheritedOldSplits(ctx context.Context, format InputFormat, job *JobConf, count int32) ([]input.Split, error) {
	c := job.Clone()
	c.SetInt(settings.MapsKey, int(count))
	settings.SetOldAPI(c, true)
	splits, err := InheritedSplits(ctx, format, c)
	return append([]input.Split{}, splits...), err
}

// InheritedFiles lists the input.
//
// Java: super.listStatus(job).
func InheritedFiles(ctx context.Context, job JobContext) (*collection.List[*filesystem.FileStatus], error) {
	files, err := input.ListFiles(ctx, job.Configuration())
	list := collection.NewList[*filesystem.FileStatus]()
	for i := range files {
		list.Add(&files[i])
	}
	return list, err
}

// IsSplitable reports whether a text file can be cut: it is not compressed, or with bzip2.
//
// Java: TextInputFormat.isSplitable.
func IsSplitable(file filesystem.Path) bool {
	codec, _ := hadoop.CodecOf(file)
	return codec == compress.None || codec == compress.BZip2
}

// ownSplittable returns the format's IsSplitable, or nil.
func ownSplittable(ctx context.Context, format InputFormat, c *conf.Configuration) func(filesystem.Path) bool {
	switch format := format.(type) {
	case interface {
		IsSplitable(context.Context, JobContext, filesystem.Path) bool
	}:
		return func(file filesystem.Path) bool { return format.IsSplitable(ctx, &Job{conf: c}, file) }
	case interface {
		IsSplitable(context.Context, *hadoop.FileSystem, filesystem.Path) bool
	}:
		return func(file filesystem.Path) bool {
			return format.IsSplitable(ctx, lang.Must(hadoop.FileSystemOf(ctx, c, file)), file)
		}
	}
	return nil
}

// joinUnsplittable makes one split of those of each file that must not be cut.
func joinUnsplittable(splits []input.Split, splittable func(filesystem.Path) bool) (joined []input.Split) {
	for _, split := range splits {
		if piece := split.(*input.FileSplit); piece.Start() > 0 && !splittable(piece.Path()) {
			joined[len(joined)-1] = input.NewFileSplit(piece.Path(), 0, piece.Start()+piece.Length())
		} else {
			joined = append(joined, split)
		}
	}
	return joined
}
