package driver

import (
	"context"
	"path/filepath"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/url"
)

// A Cache is the files, or else the archives, of the distributed cache.
//
// Java: DistributedCache, and the methods of Job and JobContext that took its place.
type Cache struct {
	key, optionKey, localKey string
}

// CacheFiles returns the half of the cache that is copied as it is.
func CacheFiles() Cache {
	return Cache{cache.FilesKey, cache.OptionFilesKey, "mapreduce.job.cache.local.files"}
}

// CacheArchives returns the half of the cache that is unpacked.
func CacheArchives() Cache {
	return Cache{cache.ArchivesKey, cache.OptionArchivesKey, "mapreduce.job.cache.local.archives"}
}

// Add is addCacheFile.
func (half Cache) Add(c *conf.Configuration, uri *url.URI) { appendTo(c, half.key, uri.String()) }

// Set is setCacheFiles.
func (half Cache) Set(c *conf.Configuration, uris []*url.URI) {
	c.Unset(half.key)
	for _, uri := range uris {
		half.Add(c, uri)
	}
}

// URIs is getCacheFiles. It returns nil if there are none. A task also gets those of the generic options.
func (half Cache) URIs(c *conf.Configuration) (uris []*url.URI) {
	items := hadoop.GetStrings(c, half.key, nil)
	if _, inTask := c.GetRaw(cache.DirKey); inTask {
		items = append(items, hadoop.GetStrings(c, half.optionKey, nil)...)
	}
	for _, item := range items {
		uris = append(uris, lang.Must(url.NewURI(item)))
	}
	return uris
}

// LocalPaths is getLocalCacheFiles: where a task finds the entries on its own disk. If there are none, and in the
// driver, it returns those of [Cache.SetLocal], or nil.
func (half Cache) LocalPaths(c *conf.Configuration) []filesystem.Path {
	paths := half.localized(c)
	if paths == nil {
		for _, name := range hadoop.GetStrings(c, half.localKey, nil) {
			paths = append(paths, hadoop.NewPath(name))
		}
	}
	return paths
}

// SetLocal is setLocalFiles.
func (half Cache) SetLocal(c *conf.Configuration, commaSeparated string) {
	c.Set(half.localKey, commaSeparated)
}

func (half Cache) localized(c *conf.Configuration) (paths []filesystem.Path) {
	dir, inTask := c.GetRaw(cache.DirKey)
	if !inTask {
		return nil
	}
	for _, entry := range lang.Must(cache.Entries(context.Background(), c)) {
		switch {
		case entry.Archive != (half == CacheArchives()):
		case !entry.Archive && entry.Name != entry.Path.Name() && entry.Path.Scheme() == "file" && isLocal(c):
			paths = append(paths, entry.Path) // Hadoop's local runner gives a copy under the file's own name.
		default:
			paths = append(paths, hadoop.NewPath("file:"+filepath.ToSlash(filepath.Join(dir, entry.Name))))
		}
	}
	return paths
}
