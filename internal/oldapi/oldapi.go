// Package oldapi marks the configuration of a job that was defined through package
// mapred, for the few places where Hadoop's two APIs behave differently.
package oldapi

import "github.com/howdah-mr/howdah/conf"

// key is not Hadoop's mapred.mapper.new-api, which on a cluster must tell the
// application master something else.
const key = "howdah.job.old-api"

// Set marks or unmarks c.
func Set(c *conf.Configuration, old bool) {
	if old {
		c.SetBoolean(key, true)
	} else {
		c.Unset(key)
	}
}

// Is tells whether c is marked.
func Is(c *conf.Configuration) bool {
	_, marked := c.GetRaw(key)
	return marked
}

// MapsKey holds the number of splits that an input format should aim at.
const MapsKey = "mapreduce.job.maps"

// Maps returns that number. Its default is Hadoop's, which LocalJobRunner lowers.
func Maps(c *conf.Configuration) (int, error) {
	framework, err := c.GetTrimmed("mapreduce.framework.name", "local")
	if err != nil {
		return 0, err
	}
	if framework == "local" {
		return c.GetInt(MapsKey, 1)
	}
	return c.GetInt(MapsKey, 2)
}
