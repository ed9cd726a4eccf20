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

	// errKeysInPath does not repeat the path, which may hold a secret.
	errKeysInPath = errors.New("a path on S3 is s3a://BUCKET/KEY, with no keys or port before its first slash: " +
		"set fs.s3a.access.key, fs.s3a.secret.key and fs.s3a.endpoint")
)

// pathError restates an error, which may be package os's, in terms of p.
func pathError(op string, p Path, err error) error {
	return &fs.PathError{Op: op, Path: p.String(), Err: withoutPath(err)}
}

// sideError says which side file err is about, in a way that pathError keeps.
func sideError(side string, err error) error {
	return fmt.Errorf("side file %s: %w", side, withoutPath(err))
}

func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

func wrongFS(p, root Path) error {
	expected := root.scheme + "://" + root.authority + "/"
	return fmt.Errorf("Wrong FS: %s, expected: %s", p, expected) //nolint:staticcheck // Hadoop's wording.
}
