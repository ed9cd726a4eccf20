// Package dataset holds the rules that the readers and writers of datasets share.
package dataset

import (
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// IsHidden tells whether a listing leaves an entry out, as it does _SUCCESS.
func IsHidden(entry filesystem.FileStatus) bool {
	name := entry.Path.Name()
	return strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".")
}

// Configuration returns c or, if that is nil, the site files.
func Configuration(c *conf.Configuration) (*conf.Configuration, error) {
	if c == nil {
		return conf.Load()
	}
	return c, nil
}
