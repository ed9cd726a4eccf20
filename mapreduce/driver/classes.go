package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/java/lang"
)

// hiddenPrefix goes before a setting that names a registered class, once its job is submitted.
// The engine would take the class for one that only a JVM can run.
const hiddenPrefix = "howdah.driver."

// className returns the name in a setting, or "". A value that cannot be expanded is thrown.
func className(c *conf.Configuration, key string) string {
	if name := lang.Must(c.GetTrimmed(key, "")); name != "" {
		return name
	}
	return lang.Must(c.GetTrimmed(hiddenPrefix+key, ""))
}

// GetClass returns the class that a setting names, or else fallback, which may be nil.
//
// Java: Configuration.getClass.
func GetClass(c *conf.Configuration, key string, fallback *lang.Class) *lang.Class {
	if name := className(c, key); name != "" {
		return lang.ClassNamed(name)
	}
	return fallback
}

// OutputClasses returns the classes of the keys and the values that a job writes.
//
// Java: getOutputKeyClass and getOutputValueClass.
func OutputClasses(c *conf.Configuration) RecordClasses {
	return RecordClasses{
		Key:   GetClass(c, outputKeyKey, lang.ClassNamed(ioPackage+"LongWritable")),
		Value: GetClass(c, outputValueKey, lang.ClassNamed(ioPackage+"Text")),
	}
}

// MapOutputClasses returns the classes of the keys and the values that a job shuffles.
//
// Java: getMapOutputKeyClass and getMapOutputValueClass.
func MapOutputClasses(c *conf.Configuration) RecordClasses {
	output := OutputClasses(c)
	return RecordClasses{GetClass(c, mapOutputKeyKey, output.Key), GetClass(c, mapOutputValueKey, output.Value)}
}

// RecordClasses are the classes of a key and a value.
type RecordClasses struct{ Key, Value *lang.Class }

// registered returns what has been attached to a class, by its name.
func registered[T any](name string) (attached T, ok bool) {
	class, ok := lang.LookupClass(name)
	if !ok {
		return attached, false
	}
	return lang.Attached[T](class)
}

// find is registered for a class that the job cannot do without. The role is for the error.
func find[T any](role, name string) (T, error) {
	attached, ok := registered[T](name)
	if !ok {
		return attached, unsupported("the %s is %s, but this program has no such %[1]s", role, name)
	}
	return attached, nil
}

// formatNamed returns a format, or nil. One that is attached to its class, as those of package avrodriver are, comes
// before the one that ports by hand know under that name.
func formatNamed[F any](name string, known map[string]F) F {
	if format, ok := registered[F](name); ok {
		return format
	}
	return known[name]
}

// named returns the class in a setting, or fallback.
func named(c *conf.Configuration, key, fallback string) string {
	return cmp.Or(className(c, key), fallback)
}

// unsupported returns an error that no translated catch can take for one of Java's exceptions.
func unsupported(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errors.ErrUnsupported, fmt.Sprintf(format, args...))
}

// Configurable is an object that Hadoop gives a configuration as soon as it has constructed it.
//
// Java: org.apache.hadoop.conf.Configurable.
type Configurable interface {
	SetConf(ctx context.Context, c *conf.Configuration) error
	Conf() *conf.Configuration
}

// JobConfigurable is the old API's [Configurable].
//
// Java: org.apache.hadoop.mapred.JobConfigurable.
type JobConfigurable interface {
	Configure(ctx context.Context, job *JobConf) error
}

// Configure gives c, unless it is nil, to an object that is [Configurable] or [JobConfigurable].
//
// Java: ReflectionUtils.setConf.
func Configure(ctx context.Context, object any, c *conf.Configuration) error {
	if c == nil {
		return nil
	}
	if configurable, ok := object.(Configurable); ok {
		if err := configurable.SetConf(ctx, c); err != nil {
			return err
		}
	}
	if configurable, ok := object.(JobConfigurable); ok {
		if err := configurable.Configure(ctx, &JobConf{c}); err != nil {
			return lang.RuntimeException.Wrap("Error in configuring object", err)
		}
	}
	return nil
}

// Configured is a [Configurable] to embed.
//
// Java: org.apache.hadoop.conf.Configured.
type Configured struct{ conf *conf.Configuration }

// SetConf keeps c.
func (b *Configured) SetConf(_ context.Context, c *conf.Configuration) error {
	b.Keep(c)
	return nil
}

// Keep is SetConf, for a method that overrides it.
func (b *Configured) Keep(c *conf.Configuration) { b.conf = c }

// Conf returns what SetConf has kept, or nil.
func (b *Configured) Conf() *conf.Configuration { return b.conf }
