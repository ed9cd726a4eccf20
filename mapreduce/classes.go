package mapreduce

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	_ "github.com/howdah-mr/howdah/hdfs" // A job takes hdfs:// paths with no more ado.
	"github.com/howdah-mr/howdah/internal/yarn"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// The settings by which a configuration can name a class, and their choices.
const (
	inputFormatKey  = "mapreduce.job.inputformat.class"
	outputFormatKey = "mapreduce.job.outputformat.class"
	lazyFormatKey   = "mapreduce.output.lazyoutputformat.outputformat"
	libraryPackage  = "org.apache.hadoop.mapreduce.lib."
)

var (
	inputFormats = map[string]input.Format{
		libraryPackage + "input.TextInputFormat":         input.Text{},
		libraryPackage + "input.KeyValueTextInputFormat": input.KeyValueText{},
		libraryPackage + "input.NLineInputFormat":        input.NLine{},
		libraryPackage + "input.FixedLengthInputFormat":  input.FixedLength{},
		libraryPackage + "input.CombineTextInputFormat":  input.CombineText{},
		libraryPackage + "input.SequenceFileInputFormat": input.SequenceFile{},
	}
	outputFormats = map[string]output.Format{
		libraryPackage + "output.TextOutputFormat":         output.Text{},
		libraryPackage + "output.SequenceFileOutputFormat": output.SequenceFile{},
		libraryPackage + "output.MapFileOutputFormat":      output.MapFile{},
		libraryPackage + "output.NullOutputFormat":         output.Null{},
	}
)

// chooseInputFormat prefers the definition's choice, but refuses an unknown name all
// the same, unless it is for a Java mapper.
func chooseInputFormat(c *conf.Configuration, defined input.Format) (input.Format, error) {
	if defined != nil && yarn.MapSide.InJava(c) {
		return defined, nil
	}
	key, known := inputFormatKey, inputFormats
	if old, err := namesOldFormat(c, oldInputFormatKey, key); err != nil {
		return nil, err
	} else if old {
		key, known = oldInputFormatKey, oldInputFormats
	}
	named, err := classOf[input.Format](c, key, known, input.Text{})
	if defined != nil {
		return defined, err
	}
	return named, err
}

// chooseOutputFormat is like chooseInputFormat.
func chooseOutputFormat(c *conf.Configuration, defined output.Format) (output.Format, error) {
	key, known, lazy := outputFormatKey, outputFormats, libraryPackage+"output.LazyOutputFormat"
	if old, err := namesOldFormat(c, oldOutputFormatKey, key); err != nil {
		return nil, err
	} else if old {
		key, known, lazy = oldOutputFormatKey, oldOutputFormats, oldLibraryPackage+"LazyOutputFormat"
	}
	wrapped, lazyErr := classOf[output.Format](c, lazyFormatKey, known, output.Text{})
	known = maps.Clone(known)
	known[lazy] = output.Lazy{Format: wrapped}
	named, err := classOf[output.Format](c, key, known, output.Text{})
	if defined != nil {
		named = defined
	}
	if yarn.ReduceSide.InJava(c) {
		return named, nil
	}
	return named, errors.Join(lazyErr, err)
}

// classOf returns the counterpart of the Java class that a setting names.
func classOf[T any](c *conf.Configuration, key string, known map[string]T, fallback T) (T, error) {
	name, err := c.GetTrimmed(key, "")
	if err != nil || name == "" {
		return fallback, err
	}
	return counterpart(key, name, known)
}

// counterpart looks a Java class up. subject is what has named it.
func counterpart[T any](subject, name string, known map[string]T) (T, error) {
	class, ok := known[name]
	if !ok {
		return class, fmt.Errorf("%s is %q, which has no counterpart in Go: choose one of\n\t%s",
			subject, name, strings.Join(slices.Sorted(maps.Keys(known)), "\n\t"))
	}
	return class, nil
}
