package fsshell

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/glob"
	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// finder returns the files that an argument names. One of them may not exist.
type finder func(ctx context.Context, arg string) ([]inode.File, error)

// findAll reports each argument that it cannot expand, and leaves that out. It returns
// only the errors that end the command.
func (s *shell) findAll(ctx context.Context, args []string, find finder) (all []inode.File, _ error) {
	for _, arg := range args {
		files, err := find(ctx, arg)
		if errors.As(err, new(usageError)) {
			return nil, err
		}
		s.report(ctx, err)
		all = append(all, files...)
	}
	return all, s.warnOfNoDefaultFS()
}

// each calls action for each file that args name, and reports those that are missing.
func (s *shell) each(ctx context.Context, args []string, find finder, action func(inode.File) error) error {
	files, err := s.findAll(ctx, args, find)
	for _, f := range files {
		if s.stopped(ctx) {
			break
		}
		err := f.Fault(inode.ErrMissing)
		if f.Exists {
			err = action(f)
		}
		if errors.As(err, new(usageError)) {
			return err
		}
		s.report(ctx, err)
	}
	return err
}

func parsePath(arg string) (filesystem.Path, error) {
	p, err := filesystem.ParsePath(arg)
	if err != nil {
		return p, usageError(err.Error())
	}
	return p, nil
}

var escaped = regexp.MustCompile(`\\(.)`)

// expand is the finder of globs. It is an error if wildcards match nothing.
func (s *shell) expand(ctx context.Context, arg string) ([]inode.File, error) {
	pattern, err := parsePath(arg)
	if err != nil {
		return nil, err
	}
	fsys, _, err := filesystem.Get(ctx, s.conf, pattern)
	if err != nil {
		return nil, withoutPrefix(err, pattern)
	}
	here, _ := filesystem.ParsePath(".")
	here = fsys.Qualify(here)
	if pattern.Path() == "" { // hdfs://nn stands for the home directory.
		pattern = here.Parent().Join(glob.Escape(here.Name()))
	}
	matches, err := globFiles(ctx, fsys, pattern)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if filepath.Separator == '/' || pattern.Scheme() != "" {
			arg = escaped.ReplaceAllString(arg, "$1")
		}
		missing := inode.File{FS: fsys, Name: arg}
		missing.Path, err = parsePath(arg)
		missing.Path = fsys.Qualify(missing.Path)
		return []inode.File{missing}, err
	case err != nil:
		return nil, err
	case len(matches) == 0:
		return nil, inode.File{Name: arg}.Fault(inode.ErrMissing)
	}
	for i, match := range matches {
		matches[i].Name = nameLike(pattern, match.Path, here)
	}
	return matches, nil
}

// expandTrees is expand for a command that walks through all that it finds, and changes nothing.
func (s *shell) expandTrees(ctx context.Context, arg string) ([]inode.File, error) {
	files, err := s.expand(ctx, arg)
	inode.SurveyDirs(ctx, files)
	return files, err
}

func globFiles(ctx context.Context, fsys filesystem.FileSystem, pattern filesystem.Path) (files []inode.File, _ error) {
	if objectstore.Is(fsys) { // A recorder would hide from Glob that it can list flat.
		matches, err := filesystem.Glob(ctx, fsys, pattern)
		for _, match := range matches {
			files = append(files, inode.Object(fsys, match))
		}
		return files, err
	}
	seen := &recorder{FileSystem: fsys, files: map[filesystem.Path]inode.File{}}
	matches, err := filesystem.Glob(ctx, seen, pattern)
	for _, match := range matches {
		files = append(files, seen.files[match.Path])
	}
	return files, err
}

// withoutPrefix drops the path with which [filesystem.Get] starts some errors.
func withoutPrefix(err error, p filesystem.Path) error {
	if cause := errors.Unwrap(err); cause != nil && err.Error() == p.String()+": "+cause.Error() {
		return cause
	}
	return err
}

// nameLike writes a match in the form of its pattern: with or without a scheme, or relative to here.
func nameLike(pattern, match, here filesystem.Path) string {
	switch {
	case pattern.Scheme() != "" && pattern.Authority() == "":
		return match.Scheme() + "://" + match.Path()
	case pattern.Scheme() != "":
		return match.String()
	case strings.HasPrefix(pattern.Path(), "/"):
		return match.Path()
	}
	relative, err := filepath.Rel(here.Path(), match.Path())
	if err != nil {
		return match.Path()
	}
	return filepath.ToSlash(relative)
}

// recorder keeps the whole status of all that a glob looks at, so that no match is asked for twice.
type recorder struct {
	filesystem.FileSystem
	files map[filesystem.Path]inode.File
}

func (r *recorder) Stat(ctx context.Context, p filesystem.Path) (filesystem.FileStatus, error) {
	p = r.Qualify(p)
	f, err := inode.Look(ctx, r.FileSystem, p, p.String())
	if err == nil && !f.Exists {
		err = fs.ErrNotExist
	}
	r.files[p] = f
	return f.FileStatus, err
}

func (r *recorder) List(ctx context.Context, dir filesystem.Path) (list []filesystem.FileStatus, _ error) {
	parent := inode.File{FS: r.FileSystem, Name: dir.String()}
	parent.Path = r.Qualify(dir)
	children, err := parent.Children(ctx)
	for _, child := range children {
		r.files[child.Path] = child
		list = append(list, child.FileStatus)
	}
	return list, err
}

// local returns a file on this machine, whatever the default file system is. The name is
// no glob, since the user's shell has had its turn. Only in a file: URI is %20 a space.
func local(ctx context.Context, c *conf.Configuration, arg string) (inode.File, error) {
	name := arg
	if scheme, rest, ok := strings.Cut(arg, ":/"); ok && len(scheme) > 1 && !strings.Contains(scheme, "/") {
		if !strings.EqualFold(scheme, "file") || strings.HasPrefix(rest, "/") && !strings.HasPrefix(rest, "//") {
			return inode.File{}, fmt.Errorf("`%s': Is not a local path: use -cp", arg)
		}
		if name = "/" + strings.TrimLeft(rest, "/"); unescape(name) != "" {
			name = unescape(name)
		}
	}
	// The dot keeps a colon in the first name from ending a scheme.
	literal := name
	if name != "" && !filepath.IsAbs(name) && name[0] != '/' {
		literal = "./" + name
	}
	p, err := parsePath(literal)
	if err != nil {
		return inode.File{}, err
	}
	root, _ := filesystem.ParsePath("file:/")
	fsys, _, err := filesystem.Get(ctx, c, root)
	if err != nil {
		return inode.File{}, err
	}
	return inode.Look(ctx, fsys, fsys.Qualify(p), name)
}

// unescape undoes the percent-encoding of a name, and returns "" if that is not valid.
func unescape(name string) string {
	decoded, _ := url.PathUnescape(name)
	return decoded
}
