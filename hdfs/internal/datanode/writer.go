package datanode

import (
	"context"

	library "github.com/colinmarc/hdfs/v2"

	"github.com/howdah-mr/howdah/hdfs/internal/hdfspb"
)

// Writer writes a new block through the pipeline of its nodes.
type Writer struct {
	*transfer
	file *library.FileWriter
}

// NewWriter starts a block that begins at offset in file.
func (a Access) NewWriter(ctx context.Context, file *hdfspb.Status, block *hdfspb.LocatedBlock, offset int64) (*Writer, error) {
	// To the library this is an append, so that an encryption zone's cipher starts at offset.
	file = withLength(file, uint64(offset))
	t, err := a.start(ctx, block.Nodes, script{
		"getFileInfo":            &hdfspb.StatusReply{Status: file},
		"append":                 &hdfspb.AppendReply{Status: file},
		"addBlock":               &hdfspb.BlockReply{Block: block},
		"updateBlockForPipeline": &hdfspb.BlockReply{Block: block},
		"complete":               &hdfspb.BoolReply{Done: new(true)},
		"abandonBlock":           &hdfspb.Opaque{},
	})
	if err != nil {
		return nil, err
	}
	writer, err := open(t, a.Timeout, t.client.Append)
	if err != nil {
		return nil, err
	}
	return &Writer{t, writer}, nil
}

// Write sends p, which must fit in the block, without waiting for the nodes to confirm it.
func (w *Writer) Write(p []byte) (n int, err error) {
	err = w.do(func() error {
		n, err = w.file.Write(p)
		return err
	})
	return n, err
}

// Finish ends the block, and returns nil once each node has confirmed all of it.
func (w *Writer) Finish() error { return w.do(w.file.Close) }

// Close hangs up, and stops the library's goroutines if the block is unfinished.
func (w *Writer) Close() {
	w.end(nil)
	_ = w.file.Abandon() // After Finish there is nothing to abandon.
}
