//go:build hadoop

package compat

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// hdfsLossyRelay returns another address of a NameNode, at which every other
// reply is lost with its connection. So each call runs twice.
func hdfsLossyRelay(t *testing.T, nameNode string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	var replies atomic.Int64
	t.Cleanup(func() {
		if _ = listener.Close(); replies.Load() == 0 {
			t.Error("no call went by the relay")
		}
	})
	relay := func(client, server net.Conn) {
		defer func() { _, _ = client.Close(), server.Close() }()
		go func() { _, _ = io.Copy(server, client) }()
		for length := uint32(0); binary.Read(server, binary.BigEndian, &length) == nil && replies.Add(1)%2 == 0; {
			_ = binary.Write(client, binary.BigEndian, length)
			_, _ = io.CopyN(client, server, int64(length))
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			server, err := net.Dial("tcp", nameNode)
			if err != nil {
				t.Error(errors.Join(err, client.Close()))
				return
			}
			go relay(client, server)
		}
	}()
	return listener.Addr().String()
}

// A failover may strike between a call and its reply.
func TestHDFSRepeatsCallsWhoseRepliesAreLost(t *testing.T) {
	c, ctx := cluster.Shared(t), t.Context()
	direct := c.TempDir(t)
	settings := hdfsConf(t, c, jobConf{"dfs.blocksize": "1k", "dfs.client.failover.sleep.base.millis": "1"})
	d := hdfsGet(t, settings, strings.Replace(direct, c.URI, "hdfs://"+hdfsLossyRelay(t, c.Active().Addr), 1))
	data := hdfsNoise(5000)

	must(t, d.Mkdir(ctx, d.Path))
	hdfsWantError(t, d.Mkdir(ctx, d.Path), fs.ErrExist)
	d.write(t, "empty", nil)
	d.write(t, "first", data[:2500])
	hdfsWantError(t, hdfsError(d.Create(ctx, d.Join("first"))), fs.ErrExist)

	w, err := d.FileSystem.(filesystem.Appender).Append(ctx, d.Join("first"))
	must(t, err)
	must(t, cmp.Or(hdfsError(w.Write(data[2500:])), w.Close()))

	must(t, d.Rename(ctx, d.Join("first"), d.Join("second")))
	hdfsWantError(t, d.Rename(ctx, d.Join("empty"), d.Join("second")), fs.ErrExist)
	must(t, d.RemoveAll(ctx, d.mkdir(t, "removed").Path))

	d.wantFile(t, "second", data)
	if got := d.names(t); !slices.Equal(got, []string{"empty", "second"}) {
		t.Errorf("the directory holds %q", got)
	}
	hdfsWantSame(t, hdfsAsk(t, c, hdfsQuestion{Op: "digest", Path: direct})[0], []string{hdfsDigest("empty", nil), hdfsDigest("second", data)})
}
