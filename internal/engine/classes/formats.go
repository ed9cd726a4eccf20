package classes

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

const lazyFormatKey = "mapreduce.output.lazyoutputformat.outputformat"

// InputFormat returns the format that the definition has set, if that is not nil, and
// otherwise the one that the settings name. An unknown name is an error either way,
// unless it is meant for a Java mapper.
func InputFormat(c *conf.Configuration, defined input.Format) (input.Format, error) {
	if defined != nil && task.MapSide.InJava(c) {
		return defined, nil
	}
	key, old, err := formatKey(c, settings.InputFormatKey, settings.OldInputFormatKey)
	if err != nil {
		return nil, err
	}
	named, err := classOf[input.Format](c, key, ofAPI(input.Registered(), old), input.Text{})
	if defined != nil {
		return defined, err
	}
	return named, err
}

// InputFormatNamed returns the input format of a Java class of either API. subject is what has named it.
func InputFormatNamed(subject, javaClass string) (input.Format, error) {
	return counterpart(subject, javaClass, input.Registered())
}

// OutputFormat is like [InputFormat]: the definition's format wins, and an unknown name
// is an error unless it is meant for a Java reducer.
func OutputFormat(c *conf.Configuration, defined output.Format) (output.Format, error) {
	key, old, err := formatKey(c, settings.OutputFormatKey, settings.OldOutputFormatKey)
	if err != nil {
		return nil, err
	}
	known := ofAPI(output.Registered(), old)

	// LazyOutputFormat wraps the format that a second setting names.
	lazyClass := LibraryPackage + "output.LazyOutputFormat"
	if old {
		lazyClass = oldLibraryPackage + "LazyOutputFormat"
	}
	wrapped, lazyErr := classOf[output.Format](c, lazyFormatKey, known, output.Text{})
	known[lazyClass] = output.Lazy{Format: wrapped}

	format, err := classOf[output.Format](c, key, known, output.Text{})
	if defined != nil {
		format = defined
	}
	if task.ReduceSide.InJava(c) {
		return format, nil
	}
	return format, errors.Join(lazyErr, err)
}

// formatKey returns the setting that names the job's format, and whether it is the old
// API's. The old API's setting counts only in a job of that API, and such a job may
// use either setting, but not both.
func formatKey(c *conf.Configuration, newKey, oldKey string) (key string, old bool, err error) {
	oldClass, err := c.GetTrimmed(oldKey, "")
	if err != nil || oldClass == "" || !settings.IsOldAPI(c) {
		return newKey, false, err
	}
	if newClass, _ := c.GetRaw(newKey); newClass != "" {
		return "", false, fmt.Errorf("%s is %q, but %s is %q: set only one", newKey, newClass, oldKey, oldClass)
	}
	return oldKey, true, nil
}

// ofAPI removes from formats the classes of Hadoop's other API, which Java would not
// take either. A class from outside Hadoop may serve both.
func ofAPI[F any](formats map[string]F, old bool) map[string]F {
	otherPackage := OldPackage
	if old {
		otherPackage = newPackage
	}
	maps.DeleteFunc(formats, func(class string, _ F) bool { return strings.HasPrefix(class, otherPackage) })
	return formats
}

// Twin returns the class in Hadoop's new library that does what format does, or "" if
// there is none. registered is what package input or output has.
func Twin[F any](registered map[string]F, format F) string {
	for class, stock := range registered {
		if strings.HasPrefix(class, LibraryPackage) && reflect.TypeOf(stock) == reflect.TypeOf(format) {
			return class
		}
	}
	return ""
}

// IsLibraryFormat tells whether class is a format of Hadoop's new library that has a
// counterpart in Go.
func IsLibraryFormat(class string) bool {
	return strings.HasPrefix(class, LibraryPackage) && isRegistered(class)
}

// OldNamesake returns the class in package mapred that has the same simple name as a
// format of the new library, or "". Those in mapred.lib do not count.
func OldNamesake(class string) string {
	old := OldPackage + simpleName(class)
	if !isRegistered(old) {
		return ""
	}
	return old
}

func isRegistered(class string) bool {
	return input.Registered()[class] != nil || output.Registered()[class] != nil
}
