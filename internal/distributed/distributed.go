// Package distributed asks a file system what only a cluster's scheduler needs
// to know: where a file's blocks are, and how a container logs in to reach them.
package distributed

import (
	"context"

	"github.com/howdah-mr/howdah/internal/ipc"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// FileSystem is what hdfs and viewfs add to [filesystem.FileSystem].
type FileSystem interface {
	Blocks(ctx context.Context, p filesystem.Path, offset, length int64) ([]Block, error)
	DelegationTokens(ctx context.Context, renewer string) ([]ipc.Token, error)
}

// Block is a range of a file, and where its replicas are.
//
// Java: org.apache.hadoop.fs.BlockLocation.
type Block struct {
	Offset, Length int64
	Hosts          []string // the DataNodes' names, nearest first
}

// Blocks returns the blocks of p that overlap a range, in order. A file system
// that is not distributed has none.
//
// Java: FileSystem.getFileBlockLocations.
func Blocks(ctx context.Context, fsys filesystem.FileSystem, p filesystem.Path, offset, length int64) ([]Block, error) {
	if d, ok := fsys.(FileSystem); ok {
		return d.Blocks(ctx, p, offset, length)
	}
	return nil, nil
}

// DelegationTokens returns the tokens with which a container reaches fsys as this
// user: one for HDFS, one for each HDFS behind a view, and none without Kerberos.
// Each has its service filled in. renewer is the principal that may renew them.
//
// A user who holds a token already, as a job that submits jobs does, gets that
// one. Otherwise each call has the NameNode issue another.
//
// Java: FileSystem.addDelegationTokens.
func DelegationTokens(ctx context.Context, fsys filesystem.FileSystem, renewer string) ([]ipc.Token, error) {
	if d, ok := fsys.(FileSystem); ok {
		return d.DelegationTokens(ctx, renewer)
	}
	return nil, nil
}
