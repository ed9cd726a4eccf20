package hadoop

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings/builtin"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// NewConfiguration is new Configuration(): it reads the site files, as [conf.Load] does.
func NewConfiguration() *conf.Configuration {
	c, err := conf.Load()
	if err != nil {
		lang.Unsupported("read the site files: " + err.Error())
	}
	return c
}

// NewConfigurationIf is new Configuration(loadDefaults). Without them it holds only a mark, howdah.no-defaults, for [Defaulted].
func NewConfigurationIf(loadDefaults bool) *conf.Configuration {
	if loadDefaults {
		return NewConfiguration()
	}
	c := conf.New()
	c.SetBoolean(builtin.OffKey, true)
	return c
}

// Defaulted returns a configuration in which to look a name up. That is c, unless the name is unset and
// Hadoop has a built-in default for it, as it has 2 for mapreduce.job.maps. For a setting of
// Hadoop's whose default Howdah does not know, it calls [lang.Unsupported].
func Defaulted(c *conf.Configuration, name string) *conf.Configuration {
	if _, isSet := c.GetRaw(name); isSet {
		return c
	}
	if _, isOff := c.GetRaw(builtin.OffKey); isOff {
		return c
	}
	switch value, fate := builtin.Default(name); fate {
	case builtin.Known:
		c = c.Clone()
		c.Set(name, value)
	case builtin.Unknown:
		lang.Unsupported("tell Hadoop's default for " + name + ": set it with -D, or in a site file")
	case builtin.None:
	}
	return c
}

// Get is Configuration.get(name).
func Get(c *conf.Configuration, name string) lang.Nullable[string] {
	value, ok, err := c.Lookup(name)
	lang.Throw(err)
	return lang.NullableOf(value, ok)
}

// GetOr is Configuration.get(name, def), for a default that may be null.
func GetOr(c *conf.Configuration, name string, def lang.Nullable[string]) lang.Nullable[string] {
	if def.IsNull() {
		return Get(c, name)
	}
	return lang.Some(lang.Must(c.Get(name, def.Get())))
}

// GetTrimmed is Configuration.getTrimmed(name).
func GetTrimmed(c *conf.Configuration, name string) lang.Nullable[string] {
	return GetTrimmedOr(c, name, lang.Nullable[string]{})
}

// GetTrimmedOr is Configuration.getTrimmed(name, def), for a default that may be null.
func GetTrimmedOr(c *conf.Configuration, name string, def lang.Nullable[string]) lang.Nullable[string] {
	if value := Get(c, name); !value.IsNull() {
		return lang.Some(java.Trim(value.Get()))
	}
	return def
}

// GetStrings is Configuration.getStrings. It returns nil for a value that has no items.
func GetStrings(c *conf.Configuration, name string, def []string) []string {
	if _, isSet := c.GetRaw(name); !isSet {
		return def
	}
	return append([]string(nil), lang.Must(c.GetStrings(name, nil))...)
}

// GetTrimmedStrings is Configuration.getTrimmedStrings.
func GetTrimmedStrings(c *conf.Configuration, name string, def []string) []string {
	if _, isSet := c.GetRaw(name); !isSet {
		return def
	}
	return append([]string{}, lang.Must(c.GetTrimmedStrings(name, nil))...)
}

// GetInts is Configuration.getInts.
func GetInts(c *conf.Configuration, name string) ([]int32, error) {
	items := GetTrimmedStrings(c, name, nil)
	numbers := make([]int32, len(items))
	for i, item := range items {
		var err error
		if numbers[i], err = java.ParseInt(item); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

// Set is Configuration.set, for a value that may be null.
func Set(c *conf.Configuration, name string, value lang.Nullable[string]) {
	if value.IsNull() {
		lang.Throw(lang.IllegalArgumentException.New("The value of property " + name + " must not be null"))
	}
	c.Set(name, value.Get())
}

// SetIfUnset is Configuration.setIfUnset, for which a built-in default counts as a value.
func SetIfUnset(c *conf.Configuration, name, value string) {
	if Defaulted(c, name) == c {
		c.SetIfUnset(name, value)
	}
}

// AddResource is Configuration.addResource(Path): it reads a local file, if there is one.
func AddResource(c *conf.Configuration, p filesystem.Path) {
	if err := c.AddResource(p.Path()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		lang.Unsupported("read the settings of " + p.String() + ": " + err.Error())
	}
}

// PropertySources is Configuration.getPropertySources. It names only the last source, and a file by its path.
func PropertySources(c *conf.Configuration, name string) []string {
	source, isSet := c.Source(name)
	switch {
	case !isSet && Defaulted(c, name) == c:
		return nil
	case !isSet && strings.HasPrefix(name, "mapred"):
		return []string{"mapred-default.xml"}
	case !isSet:
		return []string{"core-default.xml"}
	case strings.HasPrefix(source, "the program"):
		return []string{"programmatically"}
	case strings.HasPrefix(source, "the command line"):
		return []string{"from command line"}
	}
	return []string{source[:max(strings.LastIndexByte(source, ':'), 0)]}
}
