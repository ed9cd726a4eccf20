package fsshell

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/copier"
	"github.com/howdah-mr/howdah/internal/io/inode"
)

var errTooMany = errors.New("Too many matches") //nolint:staticcheck // Hadoop's wording.

// destination is the last argument of a copy or a move.
//
// Java: CommandWithDestination.
type destination struct {
	inode.File
	names *copier.Names // made on first use
}

// cutDestination splits the arguments. A single one is copied to the working directory.
func cutDestination(args []string) (sources []string, dst string) {
	if len(args) == 1 {
		return args, "."
	}
	return args[:len(args)-1], args[len(args)-1]
}

// destination expands a glob that must match one file at most.
func (s *shell) destination(ctx context.Context, arg string) (*destination, error) {
	matches, err := s.expand(ctx, arg)
	switch {
	case err != nil:
		return nil, err
	case len(matches) > 1:
		return nil, inode.File{Name: arg}.Fault(errTooMany)
	}
	return &destination{File: matches[0]}, nil
}

// looksLikeDir tells whether it is written so that it can only be a directory.
func (d *destination) looksLikeDir() bool {
	last := d.Name[strings.LastIndexByte(d.Name, '/')+1:]
	return last == "" || last == "." || last == ".."
}

// check tells why so many sources cannot go there.
func (d *destination) check(ctx context.Context, sources int, overwrite bool) error {
	switch {
	case d.IsDir:
		return nil
	case sources > 1 && d.Exists:
		return d.Fault(inode.ErrNotDir)
	case sources > 1:
		return d.Fault(inode.ErrMissing)
	case d.Exists && !overwrite:
		return d.Fault(inode.ErrExists)
	case d.Exists:
		return nil
	}
	if !d.looksLikeDir() {
		if parent, err := inode.Look(ctx, d.FS, d.Path.Parent(), ""); err != nil || parent.Exists {
			return err
		}
	}
	uri := d.Path.Scheme() + ":"
	if d.Path.Authority() != "" || strings.HasPrefix(d.Name, uri+"//") {
		uri += "//" + d.Path.Authority()
	}
	uri += javafmt.QuoteURIPath(d.Path.Path())
	if uri == d.Name {
		return d.Fault(inode.ErrMissing)
	}
	return d.Fault(fmt.Errorf("%w: `%s'", inode.ErrMissing, uri))
}

// expect tells which files are going to be copied there.
func (d *destination) expect(ctx context.Context, sources []inode.File) (err error) {
	if !d.IsDir {
		return nil
	}
	if d.names, err = copier.NamesIn(ctx, d.File); err == nil {
		d.names.Expect(ctx, sources)
	}
	return err
}

// target returns what src is to become, or why it cannot.
func (d *destination) target(ctx context.Context, src inode.File) (_ inode.File, err error) {
	switch {
	case !src.Exists:
		return src, src.Fault(inode.ErrMissing)
	case d.IsDir:
		if d.names == nil {
			if d.names, err = copier.NamesIn(ctx, d.File); err != nil {
				return d.File, err
			}
		}
		return d.names.Target(ctx, src)
	case !d.looksLikeDir():
		return d.File, nil
	case d.Exists:
		return d.File, d.Fault(inode.ErrNotDir)
	}
	return d.File, d.Fault(inode.ErrMissing)
}
