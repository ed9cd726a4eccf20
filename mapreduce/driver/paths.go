package driver

import (
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// AddInputPath is FileInputFormat.addInputPath. Unlike [input.AddPath], it takes the zero Path for ".".
func AddInputPath(c *conf.Configuration, path filesystem.Path) error {
	return input.AddPath(c, hadoop.Dot(path))
}

// AddInputPaths is FileInputFormat.addInputPaths.
func AddInputPaths(c *conf.Configuration, commaSeparated string) error {
	if commaSeparated == "" {
		return lang.IllegalArgumentException.New("Can not create a Path from an empty string")
	}
	return input.AddPaths(c, commaSeparated)
}

// SetInputPaths is FileInputFormat.setInputPaths: it replaces those that the job has.
func SetInputPaths(c *conf.Configuration, paths ...filesystem.Path) error {
	c.Unset(settings.InputDirKey)
	for _, path := range paths {
		if err := AddInputPath(c, path); err != nil {
			return err
		}
	}
	return nil
}

// SetInputPathList is [SetInputPaths] for paths with commas between them.
func SetInputPathList(c *conf.Configuration, commaSeparated string) error {
	c.Unset(settings.InputDirKey)
	return AddInputPaths(c, commaSeparated)
}

// InputPaths is FileInputFormat.getInputPaths. The result is never nil.
func InputPaths(c *conf.Configuration) []filesystem.Path {
	if list, _ := c.GetRaw(settings.InputDirKey); list == "" {
		return []filesystem.Path{}
	}
	return lang.Must(input.Paths(c))
}

// SetOutputPath is FileOutputFormat.setOutputPath. It throws if the path's file system is unknown.
func SetOutputPath(c *conf.Configuration, dir filesystem.Path) {
	_, dir, err := filesystem.Get(context.Background(), c, hadoop.Dot(dir))
	if err != nil {
		lang.Throw(lang.RuntimeException.From(err))
	}
	c.Set(settings.OutputDirKey, dir.String())
}

// OutputPath is FileOutputFormat.getOutputPath. It returns false if the job has none.
func OutputPath(c *conf.Configuration) (filesystem.Path, bool) {
	return pathIn(c, settings.OutputDirKey)
}

// OldWorkOutputPath is the old API's FileOutputFormat.getWorkOutputPath. It returns false outside a task.
func OldWorkOutputPath(c *conf.Configuration) (filesystem.Path, bool) {
	return pathIn(c, "mapreduce.task.output.dir")
}

func pathIn(c *conf.Configuration, key string) (filesystem.Path, bool) {
	name := hadoop.Get(c, key)
	if name.IsNull() {
		return filesystem.Path{}, false
	}
	return hadoop.NewPath(name.Get()), true
}

// SetOutputCompressorClass is FileOutputFormat.setOutputCompressorClass, which also turns compression on.
func SetOutputCompressorClass(c *conf.Configuration, codec *lang.Class) {
	c.SetBoolean(compressKey, true)
	c.Set(compressKey+".codec", codec.Name())
}

// SetOutputCompressionType is SequenceFileOutputFormat.setOutputCompressionType, which also turns compression on.
func SetOutputCompressionType(c *conf.Configuration, compression seqfile.Compression) {
	c.SetBoolean(compressKey, true)
	c.Set(compressKey+".type", string(compression))
}

// UniqueFile returns a name that no other task of the job has, such as NAME-r-00003.EXTENSION.
//
// Java: FileOutputFormat.getUniqueFile.
func UniqueFile(ctx mapreduce.TaskContext, name, extension string) string {
	id := stepOf(ctx).attempt.ID
	return fmt.Sprintf("%s-%c-%05d%s", name, id.Kind, id.Number, extension)
}
