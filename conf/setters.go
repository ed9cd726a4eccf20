package conf

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// SetInt sets name to a decimal number.
//
// Java: Configuration.setInt.
func (c *Configuration) SetInt(name string, value int) { c.Set(name, strconv.Itoa(value)) }

// SetLong sets name to a decimal number.
//
// Java: Configuration.setLong.
func (c *Configuration) SetLong(name string, value int64) { c.Set(name, strconv.FormatInt(value, 10)) }

// SetBoolean sets name to "true" or "false".
//
// Java: Configuration.setBoolean.
func (c *Configuration) SetBoolean(name string, value bool) { c.Set(name, strconv.FormatBool(value)) }

// SetBooleanIfUnset is [Configuration.SetBoolean], unless name has a value.
//
// Java: Configuration.setBooleanIfUnset.
func (c *Configuration) SetBooleanIfUnset(name string, value bool) {
	c.SetIfUnset(name, strconv.FormatBool(value))
}

// SetFloat is [Configuration.SetDouble] for 32 bits, so 0.1 is written as 0.1.
//
// Java: Configuration.setFloat.
func (c *Configuration) SetFloat(name string, value float32) {
	c.Set(name, string(c.jdk().AppendFloat(nil, value)))
}

// SetDouble sets name to a number as Java prints it, such as 1.0 or 2.5E-7. The digits
// are those of the release that howdah.floats.jdk names, if c already has that setting.
//
// Java: Configuration.setDouble.
func (c *Configuration) SetDouble(name string, value float64) {
	c.Set(name, string(c.jdk().AppendDouble(nil, value)))
}

func (c *Configuration) jdk() javafmt.JDK {
	release, _ := get(c, javafmt.JDKKey, 0, javafmt.ParseJDK) // A bad value gives 0, and it fails the job later.
	return release
}

// SetTimeDuration sets name to a count of a unit, with that unit's suffix: 120 and time.Second give
// 120s. It panics unless the unit is one of Hadoop's, which are those from time.Nanosecond to
// time.Hour, and a day of 24 hours.
//
// Java: Configuration.setTimeDuration.
func (c *Configuration) SetTimeDuration(name string, count int64, unit time.Duration) {
	suffix, err := suffixOf(unit)
	if err != nil {
		panic(fmt.Errorf("setting %s: %w", name, err))
	}
	c.Set(name, strconv.FormatInt(count, 10)+suffix)
}

// SetStrings sets name to the values joined by commas. Commas within a value
// are not escaped.
//
// Java: Configuration.setStrings.
func (c *Configuration) SetStrings(name string, values ...string) {
	c.Set(name, strings.Join(values, ","))
}
