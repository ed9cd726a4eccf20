package filesystem

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

var (
	errNoPath       = fmt.Errorf("empty path: %w", fs.ErrInvalid)
	errNoWorkingDir = errors.New("cannot find the working directory")
	errDanglingLink = errors.New("dangling symbolic link")
	errSpecialFile  = errors.New("not a regular file or directory")
)

// pathError restates an error, which may be package os's, in terms of p.
func pathError(op string, p Path, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return &fs.PathError{Op: op, Path: p.String(), Err: err}
}

func wrongFS(p, root Path) error {
	expected := root.scheme + "://" + root.authority + "/"
	return fmt.Errorf("Wrong FS: %s, expected: %s", p, expected) //nolint:staticcheck // Hadoop's wording.
}
