package inode

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"github.com/howdah-mr/howdah/io/filesystem"
)

// plain is the Store of a file system that keeps no attributes.
type plain struct{ fsys filesystem.FileSystem }

func plainStatus(status filesystem.FileStatus) Status {
	whole := Status{FileStatus: status, Mode: 0o644, Replication: 1, AccessTime: time.Unix(0, 0)}
	if status.IsDir {
		whole.Mode = 0o755
	}
	return whole
}

func (s plain) Describe(ctx context.Context, p filesystem.Path) (Status, error) {
	if describer, ok := s.fsys.(Describer); ok {
		return describer.Describe(ctx, p)
	}
	status, err := s.fsys.Stat(ctx, p)
	return plainStatus(status), err
}

func (s plain) DescribeAll(ctx context.Context, dir filesystem.Path) (all []Status, _ error) {
	if describer, ok := s.fsys.(Describer); ok {
		return describer.DescribeAll(ctx, dir)
	}
	list, err := s.fsys.List(ctx, dir)
	for _, status := range list {
		all = append(all, plainStatus(status))
	}
	return all, err
}

// Permits takes it that what could be found can be read.
func (plain) Permits(_ context.Context, p filesystem.Path, action Action) (bool, error) {
	if action == Read {
		return true, nil
	}
	return false, unsupported("check the right to write", p)
}

func (plain) SetTimes(_ context.Context, p filesystem.Path, _, _ time.Time) error {
	return unsupported("set the times of", p)
}

func (plain) SetOwner(_ context.Context, p filesystem.Path, _, _ string) error {
	return unsupported("chown", p)
}

func (plain) SetMode(_ context.Context, p filesystem.Path, _ fs.FileMode) error {
	return unsupported("chmod", p)
}

func (s plain) TrashOf(context.Context, filesystem.Path) (Trash, error) {
	return HomeTrash(s.fsys.Qualify(here)), nil
}

func (s plain) MkdirAllPrivate(ctx context.Context, p filesystem.Path) error {
	return s.fsys.MkdirAll(ctx, p)
}

func (s plain) RenameToTrash(ctx context.Context, from, to filesystem.Path) error {
	return s.fsys.Rename(ctx, from, to)
}

func unsupported(op string, p filesystem.Path) error {
	return &fs.PathError{Op: op, Path: p.String(), Err: errors.ErrUnsupported}
}

// table is the Store of a mount table's own directories. As in Hadoop, they belong to
// whoever asks, date from just now, and cannot be changed.
type table struct {
	plain
	user string
}

func (t table) Describe(ctx context.Context, p filesystem.Path) (Status, error) {
	status, err := t.plain.Describe(ctx, p)
	status.Owner, status.Group, status.Mode = t.user, primaryGroup(t.user), 0o555
	status.ModTime, status.AccessTime = time.Now(), time.Now()
	return status, err
}

func (t table) DescribeAll(ctx context.Context, dir filesystem.Path) ([]Status, error) {
	all, err := t.plain.DescribeAll(ctx, dir)
	for i, entry := range all {
		// One cluster that is down does not hide the others.
		if child, _ := Look(ctx, t.fsys, entry.Path, ""); child.Exists {
			all[i] = child.Status
		}
	}
	return all, err
}

func (table) Permits(_ context.Context, _ filesystem.Path, action Action) (bool, error) {
	return action == Read, nil
}
