package copier

import (
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/internal/io/inode"
)

// Attributes is a set of what a copy takes over from its source, besides the bytes.
type Attributes uint8

// The attributes. An ACL includes the mode.
const (
	Times Attributes = 1 << iota
	Ownership
	Mode
	ACL
	XAttrs
)

// locate finds both files, and refuses attributes that their file systems do not keep.
func (a Attributes) locate(ctx context.Context, src, dst inode.File) (from, to inode.Place, err error) {
	if from, err = src.Locate(ctx); err != nil {
		return from, to, err
	}
	if to, err = dst.Locate(ctx); err != nil {
		return from, to, err
	}
	_, fromCluster := from.Store.(inode.Cluster)
	_, toCluster := to.Store.(inode.Cluster)
	switch {
	case to.IsObject():
		err = fmt.Errorf("-p cannot be honoured, since an object store takes no times, owner or mode: %w", errors.ErrUnsupported)
	case from.IsObject() && a != Times:
		err = fmt.Errorf("-p cannot be honoured, since an object store keeps no owner or mode (-cp -pt keeps the times): %w", errors.ErrUnsupported)
	case a&Ownership != 0 && src.Owner == "":
		err = fmt.Errorf("-p cannot be honoured, since its file system tells no owner: %w", errors.ErrUnsupported)
	case a&ACL != 0 && src.HasACL && (!fromCluster || !toCluster):
		err = fmt.Errorf("-pa cannot be honoured, since only HDFS keeps its ACL: %w", errors.ErrUnsupported)
	case a&XAttrs != 0 && (!fromCluster || !toCluster):
		err = fmt.Errorf("-px cannot be honoured, except from HDFS to HDFS: %w", errors.ErrUnsupported)
	default:
		return from, to, nil
	}
	return from, to, src.Fault(err)
}

// apply goes in Hadoop's order, and as there it ends at the first that is denied.
func (a Attributes) apply(ctx context.Context, src, dst inode.File) error {
	if a == 0 {
		return nil
	}
	from, to, err := a.locate(ctx, src, dst)
	if err == nil && a&Times != 0 {
		err = to.SetTimes(ctx, to.Path, src.ModTime, src.AccessTime)
	}
	if err == nil && a&Ownership != 0 {
		err = to.SetOwner(ctx, to.Path, src.Owner, src.Group)
	}
	if err == nil && a&(Mode|ACL) != 0 {
		err = to.SetMode(ctx, to.Path, src.Mode)
	}
	if err == nil && a&ACL != 0 && src.HasACL {
		err = to.Store.(inode.Cluster).CopyACL(ctx, from.Store.(inode.Cluster), from.Path, to.Path)
	}
	if err == nil && a&XAttrs != 0 {
		err = to.Store.(inode.Cluster).CopyXAttrs(ctx, from.Store.(inode.Cluster), from.Path, to.Path)
	}
	return err
}
