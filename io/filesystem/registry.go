package filesystem

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/internal/system/registry"
)

type opener = func(context.Context, *conf.Configuration, Path) (FileSystem, error)

var openers = registry.New(map[string]opener{
	"file": openFiles,
})

// Register makes open serve the paths of a scheme, in place of whatever served
// them before. It is the counterpart of setting fs.SCHEME.impl, so open serves
// whichever class that setting names. The one exception is
// ViewFileSystemOverloadScheme: paths then follow the mount table, and open serves
// its targets.
//
// Every [Get] calls open with the root of the file system, such as
// hdfs://nn:8020/, and nothing is ever closed. So open should be cheap: a remote
// file system connects on first use and shares its connections.
func Register(scheme string, open func(ctx context.Context, c *conf.Configuration, root Path) (FileSystem, error)) {
	openers.Set(strings.ToLower(scheme), open)
}

// Get returns the file system that holds p, and p qualified. It is Java's
// Path.getFileSystem and makeQualified. A path with no scheme is on fs.defaultFS.
// A nil configuration stands for the site files. If nothing serves the scheme, the
// error matches [errors.ErrUnsupported].
func Get(ctx context.Context, c *conf.Configuration, p Path) (FileSystem, Path, error) {
	if p == (Path{}) {
		return nil, Path{}, errNoPath
	}
	c, err := settings.OrSiteFiles(c)
	if err != nil {
		return nil, Path{}, err
	}
	root, err := rootOf(p, c)
	if err != nil {
		return nil, Path{}, err
	}
	if packages[root.scheme] == "s3" && strings.ContainsAny(root.authority, ":@") {
		return nil, Path{}, errKeysInPath
	}
	open, err := openerOf(c, root.scheme)
	if err != nil {
		return nil, Path{}, err
	}
	fsys, err := open(ctx, c, root)
	if err != nil {
		return nil, Path{}, fmt.Errorf("%s: %w", p, err)
	}
	qualified := fsys.Qualify(p)
	if !qualified.isAbs() && qualified.path != "" { // hdfs://nn names a file system, and no file.
		return nil, Path{}, fmt.Errorf("%s: %w", p, errNoWorkingDir)
	}
	return fsys, qualified, nil
}

// openerOf returns what serves a scheme under the given settings.
func openerOf(c *conf.Configuration, scheme string) (opener, error) {
	key := settings.FileSystemKey(scheme)
	class, err := c.GetTrimmed(key, "")
	if err != nil {
		return nil, err
	}
	// Hadoop cannot run a job with a mount table in front of its local files.
	if class == settings.OverloadClass && scheme != "file" {
		scheme = "viewfs"
	}
	if open, _ := openers.Get(scheme); open != nil {
		return open, nil
	}
	if class != "" {
		return nil, fmt.Errorf("%w (%s names the Java class %s)", noFileSystem(scheme), key, class)
	}
	return nil, noFileSystem(scheme)
}

// packages has the packages of this module that register a scheme.
var packages = map[string]string{"hdfs": "hdfs", "viewfs": "hdfs", "har": "har", "s3a": "s3", "s3": "s3"}

// noFileSystem is Java's UnsupportedFileSystemException for a scheme.
type noFileSystem string

func (noFileSystem) Unwrap() error { return errors.ErrUnsupported }

func (n noFileSystem) Error() string {
	scheme := string(n)
	hint := ""
	if pkg := packages[scheme]; pkg != "" {
		hint = `: the program must import _ "github.com/howdah-mr/howdah/` + pkg + `"`
	}
	return fmt.Sprintf("No FileSystem for scheme %q%s", scheme, hint)
}

// rootOf returns the root of the file system that holds p.
func rootOf(p Path, c *conf.Configuration) (Path, error) {
	root := Path{strings.ToLower(p.scheme), p.authority, "/"}
	if root.scheme != "" && root.authority != "" {
		return root, nil
	}
	fallback, err := defaultFS(c)
	if err != nil {
		return Path{}, fmt.Errorf("%s: %w", settings.DefaultFSKey, err)
	}
	root.scheme = cmp.Or(root.scheme, strings.ToLower(fallback.scheme))
	if strings.EqualFold(root.scheme, fallback.scheme) {
		root.authority = cmp.Or(root.authority, fallback.authority)
	}
	return root, nil
}

func defaultFS(c *conf.Configuration) (Path, error) {
	name, ok, err := c.Lookup(settings.DefaultFSKey)
	if err != nil {
		return Path{}, err
	}
	// Hadoop still takes the two spellings that came before URIs.
	switch name = strings.TrimSpace(name); {
	case !ok || name == "local":
		name = "file:/"
	case name == "":
		return Path{}, errors.New("the value is empty")
	case !strings.Contains(name, "/"):
		name = "hdfs://" + name
	}
	p, err := ParsePath(name)
	if err == nil && p.scheme == "" {
		err = fmt.Errorf("No scheme in default FS: %s", name) //nolint:staticcheck // Hadoop's wording.
	}
	return p, err
}
