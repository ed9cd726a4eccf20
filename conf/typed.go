package conf

import (
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/format/thrown"
)

// Lookup returns the value of name with its ${...} references expanded, and
// whether it is set. Here and in every getter, a bad value is a [*ValueError].
//
// Java: Configuration.get(name).
func (c *Configuration) Lookup(name string) (string, bool, error) {
	s, ok, err := c.expanded(name)
	return s.value, ok, err
}

// Get returns the value of name, or def if it is unset. It expands either, and
// trims neither.
//
// Java: Configuration.get(name, defaultValue).
func (c *Configuration) Get(name, def string) (string, error) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	s, ok := c.settings.get(currentName(name))
	if !ok {
		s = setting{value: def, source: sourceProgram}
	}
	return c.expand(name, s)
}

// GetTrimmed returns the value of name without surrounding white space, or def
// as it is.
//
// Java: Configuration.getTrimmed.
func (c *Configuration) GetTrimmed(name, def string) (string, error) {
	return get(c, name, def, func(s string) (string, error) { return s, nil })
}

// GetInt returns a decimal or 0x hexadecimal integer in the range of Java's
// 32-bit int, or def.
//
// Java: Configuration.getInt.
func (c *Configuration) GetInt(name string, def int) (int, error) {
	return get(c, name, def, func(s string) (int, error) {
		n, err := parseInteger(s, 32)
		return int(n), err
	})
}

// GetLong returns a decimal or 0x hexadecimal integer, or def.
//
// Java: Configuration.getLong.
func (c *Configuration) GetLong(name string, def int64) (int64, error) {
	return get(c, name, def, func(s string) (int64, error) { return parseInteger(s, 64) })
}

// GetLongBytes returns a size such as 512 or 128m, or def. The suffixes k, m,
// g, t, p and e, in either case, are powers of 1024.
//
// Java: Configuration.getLongBytes.
func (c *Configuration) GetLongBytes(name string, def int64) (int64, error) {
	return get(c, name, def, parseSize)
}

// GetBoolean returns true or false, written in any case. As in Hadoop, any
// other value gives def, with a logged warning unless it is empty.
//
// Java: Configuration.getBoolean.
func (c *Configuration) GetBoolean(name string, def bool) (bool, error) {
	return get(c, name, def, func(s string) (bool, error) {
		switch {
		case strings.EqualFold(s, "true"):
			return true, nil
		case strings.EqualFold(s, "false"):
			return false, nil
		case s != "":
			slog.Warn("Invalid value for boolean: using the default", "name", name, "value", s, "default", def)
		}
		return def, nil
	})
}

// GetFloat returns a number in the syntax of Java's Float.parseFloat, or def.
//
// Java: Configuration.getFloat.
func (c *Configuration) GetFloat(name string, def float32) (float32, error) {
	return get(c, name, def, func(s string) (float32, error) {
		f, err := parseFloat(s, 32)
		return float32(f), err
	})
}

// GetDouble returns a number in the syntax of Java's Double.parseDouble, or def.
//
// Java: Configuration.getDouble.
func (c *Configuration) GetDouble(name string, def float64) (float64, error) {
	return get(c, name, def, func(s string) (float64, error) { return parseFloat(s, 64) })
}

// GetTimeDuration returns a whole number with one of the suffixes ns, us, ms,
// s, m, h and d, or def. A bare number counts in unit, which differs from key
// to key in Hadoop. A value beyond the range of [time.Duration] gives its limit.
//
// Unlike Java's, def is a duration, such as 30*time.Minute, and no count of the unit. A def such as
// a bare 30, which is 30ns, gets a logged warning. [Configuration.GetTimeDurationLong] takes Java's arguments.
func (c *Configuration) GetTimeDuration(name string, def, unit time.Duration) (time.Duration, error) {
	if unit <= 0 {
		return 0, fmt.Errorf("reading %s: the unit %v is not positive", name, unit)
	}
	if def%unit != 0 && def%time.Millisecond != 0 && def.Abs() < time.Second {
		slog.Warn("The default of GetTimeDuration is a duration, not a count of the unit: multiply it by that, or call GetTimeDurationLong",
			"name", name, "default", def, "unit", unit)
	}
	return get(c, name, def, func(s string) (time.Duration, error) { return parseDuration(s, unit) })
}

// GetTimeDurationLong reads what [Configuration.GetTimeDuration] does, but def and the result are counts
// of unit, which must be one that [Configuration.SetTimeDuration] takes. It drops a fraction of the unit.
//
// Java: Configuration.getTimeDuration(name, long, unit).
func (c *Configuration) GetTimeDurationLong(name string, def int64, unit time.Duration) (int64, error) {
	if _, err := suffixOf(unit); err != nil {
		return 0, fmt.Errorf("reading %s: %w", name, err)
	}
	return get(c, name, def, func(s string) (int64, error) { return parseCount(s, unit) })
}

// GetStrings returns the value cut at commas, or def. It drops empty items and
// trims nothing.
//
// Java: Configuration.getStrings.
func (c *Configuration) GetStrings(name string, def []string) ([]string, error) {
	value, ok, err := c.Lookup(name)
	switch {
	case err != nil:
		return nil, err
	case !ok:
		return def, nil
	}
	return splitList(value), nil
}

// GetTrimmedStrings returns the value cut at commas and line ends, or def. It
// trims each item, and drops empty ones only at the end.
//
// Java: Configuration.getTrimmedStrings.
func (c *Configuration) GetTrimmedStrings(name string, def []string) ([]string, error) {
	return get(c, name, def, func(s string) ([]string, error) { return splitTrimmedList(s), nil })
}

// get expands, trims and parses the value of name.
func get[T any](c *Configuration, name string, def T, parse func(string) (T, error)) (T, error) {
	var zero T
	s, ok, err := c.expanded(name)
	switch {
	case err != nil:
		return zero, err
	case !ok:
		return def, nil
	}
	value, err := parse(trim(s.value))
	if err != nil {
		return zero, &ValueError{Name: name, Value: s.value, Source: s.source, Err: thrown.As("NumberFormatException", err)}
	}
	return value, nil
}

// expanded returns the setting of name with its value expanded.
func (c *Configuration) expanded(name string) (s setting, ok bool, err error) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	s, ok = c.settings.get(currentName(name))
	s.value, err = c.expand(name, s)
	return s, ok, err
}
