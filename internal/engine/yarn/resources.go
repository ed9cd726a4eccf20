package yarn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/engine/yarn/yarnpb"
	"github.com/howdah-mr/howdah/internal/io/distributed"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

const frameworkPathKey = "mapreduce.application.framework.path"

// resource is a file in HDFS that a NodeManager fetches, and links under a name in a
// container's directory.
type resource struct {
	name string
	kind yarnpb.Resource_Kind
	// visibility says who shares a node's copy: all users, one user's jobs, or one job.
	visibility yarnpb.Resource_Visibility
	file       filesystem.FileStatus
}

// reservedNames are taken in a container's directory.
var reservedNames = []string{
	executableHome, "job.xml", "job.jar", "jobSubmitDir", "tmp", "container_tokens", "launch_container.sh",
	"default_container_executor.sh", "default_container_executor_session.sh",
}

// shellSpecial has the characters that bash would act on in a NodeManager's script,
// which does no more for the name of a file than put it between double quotes.
const shellSpecial = "\"$`\\\n"

// cacheEntries returns the job's distributed cache, or why containers could not have it.
func cacheEntries(ctx context.Context, c *conf.Configuration) ([]cache.Entry, error) {
	entries, err := cache.Entries(ctx, c)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		err := checkVariables(ctx, c, entry, cache.FilesKey, cache.ArchivesKey)
		if err == nil {
			err = checkLinkName(entry)
		}
		if err == nil && entry.Archive {
			err = cache.CheckArchive(ctx, c, entry)
		}
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func checkLinkName(entry cache.Entry) error {
	if top, _, _ := strings.Cut(entry.Name, "/"); slices.Contains(reservedNames, top) {
		return fmt.Errorf("cache entry %s: the name %s is taken in a container: give it another, with #NAME", entry.Path, top)
	}
	if strings.ContainsAny(entry.Name, shellSpecial+"*:") {
		return fmt.Errorf("cache entry %s: a NodeManager cannot link the name %q: give it another, with #NAME", entry.Path, entry.Name)
	}
	return nil
}

// checkVariables refuses an entry that is missing because the setting that names it, one
// of keys, has a variable with no value. A file may also really have ${ in its name.
func checkVariables(ctx context.Context, c *conf.Configuration, entry cache.Entry, keys ...string) error {
	variable := settings.Variable.FindString(entry.Path.String())
	if variable == "" {
		return nil
	}
	if _, _, err := stat(ctx, c, entry.Path); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, key := range keys {
		if value, err := c.Get(key, ""); err == nil && strings.Contains(value, variable) {
			return unresolvedError(key, variable)
		}
	}
	return nil
}

func stat(ctx context.Context, c *conf.Configuration, path filesystem.Path) (filesystem.FileSystem, filesystem.FileStatus, error) {
	fsys, path, err := filesystem.Get(ctx, c, path)
	if err != nil {
		return nil, filesystem.FileStatus{}, err
	}
	status, err := fsys.Stat(ctx, path)
	return fsys, status, err
}

// frameworkArchive returns the archive from which some sites run MapReduce, if any.
func frameworkArchive(ctx context.Context, c *conf.Configuration) ([]cache.Entry, error) {
	uri, err := c.GetTrimmed(frameworkPathKey, "")
	if err != nil || uri == "" {
		return nil, err
	}
	entry, err := cache.Parse(ctx, c, uri)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", frameworkPathKey, err)
	}
	entry.Archive = true
	return []cache.Entry{entry}, checkVariables(ctx, c, entry, frameworkPathKey)
}

// stageCache returns a resource for each entry.
func (s *staging) stageCache(ctx context.Context, c *conf.Configuration, entries []cache.Entry) ([]resource, error) {
	var resources []resource
	for _, entry := range entries {
		r, err := s.stageEntry(ctx, c, entry, resources)
		if err != nil {
			return nil, fmt.Errorf("cache entry %s: %w", entry.Path, err)
		}
		resources = append(resources, r)
	}
	return resources, nil
}

// stageEntry leaves an entry where it is if a NodeManager can fetch it from there, and
// otherwise copies it to the staging directory.
func (s *staging) stageEntry(ctx context.Context, c *conf.Configuration, entry cache.Entry, earlier []resource) (resource, error) {
	fsys, file, err := stat(ctx, c, entry.Path)
	if err != nil {
		return resource{}, err
	}
	r := resource{name: entry.Name, kind: yarnpb.Resource_FILE, visibility: yarnpb.Resource_PRIVATE, file: file}
	if entry.Archive {
		r.kind = yarnpb.Resource_ARCHIVE
	}

	// A NodeManager makes only one link to each source, so a second link needs a copy.
	isLinked := slices.ContainsFunc(earlier, func(other resource) bool { return other.file.Path == file.Path })
	name := plainName(file.Path.Name())
	isInReach := inHDFS(file.Path) && !onS3(behindMount(ctx, fsys, file.Path))
	if !isInReach || isLinked || name != file.Path.Name() {
		// The copy keeps the name: its ending tells how to unpack an archive, and a script sees it behind its link.
		dir := s.dir.Join(fmt.Sprint("cache", len(earlier)))
		if err := s.mkdir(ctx, dir); err != nil {
			return r, err
		}
		r.file, err = s.copy(ctx, fsys, file, dir.Join(name))
		return r, err
	}
	public, err := distributed.IsPublic(ctx, fsys, file.Path)
	if public {
		r.visibility = yarnpb.Resource_PUBLIC
	}
	return r, err
}

// plainName replaces the characters that a shell, a glob or HDFS could take amiss.
func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '.' || r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' {
			return r
		}
		return '_'
	}, name)
}

// describeCache writes the distributed cache into the job's settings. The master is told
// of all that a task's container needs. Go tasks see only the job's own entries, and not
// the added ones, which are the framework's archive and the executable.
func describeCache(c *conf.Configuration, own, added []resource) {
	c.Unset(cache.OptionFilesKey)
	c.Unset(cache.OptionArchivesKey)
	for key, kind := range map[string]yarnpb.Resource_Kind{cache.FilesKey: yarnpb.Resource_FILE, cache.ArchivesKey: yarnpb.Resource_ARCHIVE} {
		c.Unset(key)
		if uris := listOf(own, kind, resource.uri); uris != "" {
			c.Set(key, uris)
		}
		all := slices.Concat(own, added)
		jobfile.SetForJava(c, key, listOf(all, kind, resource.uri))
		jobfile.SetForJava(c, key+".filesizes", listOf(all, kind, resource.length))
		jobfile.SetForJava(c, key+".timestamps", listOf(all, kind, resource.modified))
		jobfile.SetForJava(c, key+".visibilities", listOf(all, kind, resource.isPublic))
	}
}

// listOf joins one field of each resource of a kind, with commas.
func listOf[T any](resources []resource, kind yarnpb.Resource_Kind, field func(resource) T) string {
	var items []string
	for _, r := range resources {
		if r.kind == kind {
			items = append(items, fmt.Sprint(field(r)))
		}
	}
	return strings.Join(items, ",")
}

func (r resource) uri() string     { return cache.Entry{Path: r.file.Path, Name: r.name}.URI() }
func (r resource) length() int64   { return r.file.Length }
func (r resource) modified() int64 { return r.file.ModTime.UnixMilli() }
func (r resource) isPublic() bool  { return r.visibility == yarnpb.Resource_PUBLIC }

// link describes r to the NodeManager that starts the master.
func (r resource) link() *yarnpb.Launch_Link {
	path := r.file.Path
	authority := url.URL{Host: path.Authority()}
	port, _ := strconv.ParseInt(cmp.Or(authority.Port(), "-1"), 10, 32) // The file system has accepted it.
	described := &yarnpb.Resource{
		Url:            &yarnpb.Resource_URL{Scheme: new(path.Scheme()), Port: new(int32(port)), Path: new(path.Path())},
		Length:         new(r.length()),
		ModifiedMillis: new(r.modified()),
		Kind:           &r.kind,
		Visibility:     &r.visibility,
	}
	if host := authority.Hostname(); host != "" {
		described.Url.Host = &host
	}
	if r.kind == yarnpb.Resource_PATTERN {
		described.Pattern = new("(?:classes/|lib/).*") // These members of a job's jar are unpacked.
	}
	return &yarnpb.Launch_Link{Name: &r.name, Resource: described}
}
