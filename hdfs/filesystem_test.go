package hdfs

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/hdfs/internal/patience"
	"github.com/howdah-mr/howdah/io/filesystem"
)

func get(t *testing.T, name string, settings ...string) (filesystem.FileSystem, filesystem.Path, error) {
	t.Helper()
	p, err := filesystem.ParsePath(name)
	if err != nil {
		t.Fatal(err)
	}
	return filesystem.Get(t.Context(), confOf(settings...), p)
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
}

// listen returns a listener that gives each connection the reply, and hangs up.
func listen(t *testing.T, reply string) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_, _ = conn.Write([]byte(reply))
			_ = conn.(*net.TCPConn).CloseWrite()
			context.AfterFunc(t.Context(), func() { _ = conn.Close() })
		}
	}()
	return listener
}

func TestPathsThatNameNoFileSystem(t *testing.T) {
	for name, word := range map[string]string{
		"hdfs:///x":            "Incomplete HDFS URI",
		"hdfs://nn:port/x":     "invalid NameNode address",
		"hdfs://half/x":        "dfs.namenode.rpc-address.half.b",
		"viewfs://unmounted/x": "Empty Mount table",
	} {
		_, _, err := get(t, name, "dfs.ha.namenodes.half=a,b", "dfs.namenode.rpc-address.half.a=a.example")
		wantError(t, err, "/x", word)
	}
}

func TestHomeIsTheUsers(t *testing.T) {
	for _, user := range []string{"ann", "bob"} { // The second must not get the first one's login.
		t.Setenv("HADOOP_USER_NAME", user)
		_, p, err := get(t, "x", "fs.defaultFS=hdfs://nn.example")
		if want := "hdfs://nn.example/user/" + user + "/x"; p.String() != want || err != nil {
			t.Errorf("got %s and %v, want %s", p, err, want)
		}
	}
}

func TestUnreachableNameNodes(t *testing.T) {
	dead := listen(t, "")
	_ = dead.Close()
	closed, mute, web := dead.Addr().String(), listen(t, "").Addr().String(), listen(t, "HTTP/1.1 400 Bad Request\r\n\r\n").Addr().String()
	for authority, words := range map[string][]string{
		closed: {"cannot reach an active NameNode", "refused"},
		mute:   {"cannot reach an active NameNode"},
		web:    {`"HTTP"`},
		"ns":   {closed, mute},
	} {
		t.Run(words[0], func(t *testing.T) {
			t.Parallel()
			fsys, p, err := get(t, "hdfs://"+authority+"/data",
				"dfs.ha.namenodes.ns=a,b", "dfs.namenode.rpc-address.ns.a="+closed, "dfs.namenode.rpc-address.ns.b="+mute,
				"dfs.client.failover.max.attempts=1000000") // Those are for a failover, and not for silence.
			if err != nil {
				t.Fatal(err)
			}
			_, err = fsys.Open(t.Context(), p)
			if wantError(t, err, append(words, p.String())...); errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%v is taken for a missing file", err)
			}
		})
	}
}

func TestNamesThatAreNotSent(t *testing.T) {
	root := "hdfs://" + listen(t, "").Addr().String()
	for name, word := range map[string]string{root + "/caf\xe9": "UTF-8", root + "/": "the root", root: "no path"} {
		fsys, p, err := get(t, name)
		if err == nil {
			err = fsys.RemoveAll(t.Context(), p)
		}
		if wantError(t, err, name, word); !errors.Is(err, fs.ErrInvalid) {
			t.Errorf("%v is not ErrInvalid", err)
		}
	}
}

func TestAFrozenNameNodeIsMentionedBeforeTheTimeout(t *testing.T) {
	frozen, err := net.Listen("tcp", "127.0.0.1:0") // The kernel accepts for it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = frozen.Close() })
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	defer func(limit time.Duration) { patience.Limit = limit }(patience.Limit)
	patience.Limit = time.Millisecond

	fsys, p, err := get(t, "hdfs://"+frozen.Addr().String()+"/x", "ipc.client.rpc-timeout.ms=500")
	if err == nil {
		_, err = fsys.Stat(t.Context(), p)
	}
	wantError(t, err, "cannot reach an active NameNode")
	if strings.Count(logged.String(), "still waiting for the NameNode "+frozen.Addr().String()) != 1 {
		t.Errorf("logged %q", &logged)
	}
}
