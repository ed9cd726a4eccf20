package hdfs

import (
	"context"
	"io/fs"

	"github.com/howdah-mr/howdah/internal/distributed"
	"github.com/howdah-mr/howdah/internal/ipc"
	"github.com/howdah-mr/howdah/io/filesystem"
)

var _ distributed.FileSystem = (*fileSystem)(nil)

func (f *fileSystem) Blocks(ctx context.Context, p filesystem.Path, offset, length int64) (blocks []distributed.Block, err error) {
	err = f.do(ctx, "locate", p, func(p filesystem.Path) error {
		if offset < 0 || length < 0 {
			return fs.ErrInvalid
		}
		locations, err := f.namenode.Locate(ctx, p.Path(), uint64(offset), uint64(length))
		for _, located := range locations.GetBlocks() {
			block := distributed.Block{Offset: int64(located.GetOffset()), Length: int64(located.GetBlock().GetLength())}
			for _, node := range located.Nodes {
				block.Hosts = append(block.Hosts, node.GetAddress().GetHost())
			}
			blocks = append(blocks, block)
		}
		return err
	})
	return blocks, err
}

func (f *fileSystem) DelegationTokens(ctx context.Context, renewer string) ([]ipc.Token, error) {
	if !f.login.Secure() {
		return nil, nil
	}
	tokens, err := f.namenode.DelegationTokens(ctx, renewer)
	return tokens, pathError("get a delegation token for", f.root, err)
}
