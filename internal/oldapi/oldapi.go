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
