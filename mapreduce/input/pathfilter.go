package input

import (
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/system/registry"
	"github.com/howdah-mr/howdah/io/filesystem"
)

const pathFilterKey = "mapreduce.input.pathFilter.class"

var pathFilters = registry.New(map[string]func(context.Context, *conf.Configuration) (filesystem.PathFilter, error){})

// PathFilterClass stands for a Java class that implements PathFilter. See [DefinePathFilter].
type PathFilterClass struct{ javaClass string }

// DefinePathFilter makes a filter the counterpart of a Java class, in place of any that
// the class had before. Keep the result in a package-level variable, and give it to
// [SetPathFilter]. The setting mapreduce.input.pathFilter.class can name the class too.
//
// newFilter is the class's constructor and its setConf. It is called with the job's
// configuration each time that the input is listed, in the driver's process.
func DefinePathFilter(javaClass string, newFilter func(ctx context.Context, c *conf.Configuration) (filesystem.PathFilter, error)) PathFilterClass {
	pathFilters.Set(javaClass, newFilter)
	return PathFilterClass{javaClass}
}

// SetPathFilter is FileInputFormat.setInputPathFilter: the job reads only what the filter
// accepts, in any format that finds its files with [ListFiles] or [FileSplits].
//
// As in Hadoop, the filter is asked about directories too, those that the input paths
// name among them. It is not asked about names that start with _ or a dot, which stay hidden.
func SetPathFilter(c *conf.Configuration, class PathFilterClass) {
	c.Set(pathFilterKey, class.javaClass)
}

// configuredFilter is getInputPathFilter. It returns nil if the job has none.
func configuredFilter(ctx context.Context, c *conf.Configuration) (filesystem.PathFilter, error) {
	class, err := c.GetTrimmed(pathFilterKey, "")
	if err != nil || class == "" {
		return nil, err
	}
	newFilter, ok := pathFilters.Get(class)
	if !ok || newFilter == nil {
		return nil, fmt.Errorf("%s is %q, which has no counterpart in this program: define one with input.DefinePathFilter", pathFilterKey, class)
	}
	filter, err := newFilter(ctx, c)
	if err != nil {
		return nil, fmt.Errorf("make the path filter %s: %w", class, err)
	}
	return filter, nil
}
