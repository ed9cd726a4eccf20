//go:build hadoop

package compat

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
)

const manyOutputs, manyOutputSize = 250, 4 << 20

// manyOutputsJob writes all its files side by side, so that all are open until the task ends.
var manyOutputsJob = mapreduce.Define("many-outputs", func(job *mapreduce.Spec[writable.Null, writable.Text]) error {
	job.SetNumReduceTasks(0)
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *mapreduce.Context[writable.Null, writable.Text], _ writable.Long, _ writable.Text) error {
		const lineSize = 4 << 10
		line := bytes.Repeat([]byte("x"), lineSize-1)
		for i := range manyOutputs * manyOutputSize / lineSize {
			if err := ctx.WriteAt(writable.Null{}, line, fmt.Sprint("f", i%manyOutputs)); err != nil {
				return err
			}
		}
		time.Sleep(2 * time.Second) // The NodeManager looks at the task once a second.
		return nil
	}))
	return nil
})

func TestYARNTaskWithManyOutputsStaysInItsContainer(t *testing.T) {
	c := yarnShared(t)
	dir := c.dir(t, jobFiles{"in/a": "a\n"})
	job := c.newJob(t, manyOutputsJob, dir, jobConf{
		"mapreduce.map.memory.mb":   "1024",
		"mapreduce.map.maxattempts": "1",
		// HDFS sets room aside for the whole of each open block, which at 128 MiB few disks have.
		"dfs.blocksize": "8m",
	})
	must(t, c.run(t, job))

	files, err := dir.List(t.Context(), dir.Join("out"))
	must(t, err)
	whole := 0
	for _, file := range files {
		if file.Length == manyOutputSize {
			whole++
		}
	}
	if whole != manyOutputs {
		t.Errorf("%d of %d files are whole", whole, manyOutputs)
	}
	for counter := range job.Counters().All() {
		if strings.Contains(counter.Name(), "PHYSICAL_MEMORY") {
			t.Logf("%s is %d MiB", counter.Name(), counter.Value()>>20)
		}
	}
	must(t, dir.RemoveAll(t.Context(), dir.Path))
}

func TestHDFSOpenFilesTakeLittleMemory(t *testing.T) {
	const files, eachFile = 100, 100 << 10 // docs/hdfs.md promises no more.
	inUse := func() int64 {
		runtime.GC()
		runtime.GC() // The second empties the pools.
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc + stats.StackInuse)
	}
	d, data := hdfsTempDir(t, cluster.Shared(t), jobConf{"dfs.replication": "1"}), hdfsNoise(1<<20)
	before := inUse()
	var open []hdfsOpenFile
	for i := range files {
		open = append(open, hdfsWritePart(t, d, strconv.Itoa(i), data, len(data)))
	}
	// All that was sent has been confirmed, so this is what the files take by themselves.
	each := (inUse() - before) / files
	if t.Logf("an open file takes %d KiB", each>>10); each > eachFile {
		t.Errorf("that is more than %d KiB", eachFile>>10)
	}
	for _, file := range open {
		must(t, file.finish())
	}
	must(t, d.RemoveAll(t.Context(), d.Path))
}

// hdfsAudit returns how often a NameNode has logged a command for dir, or a path within it.
func hdfsAudit(t *testing.T, c *cluster.Cluster, command string, dir hdfsDir) int {
	text, err := os.ReadFile(c.Active().Log)
	must(t, err)
	return len(regexp.MustCompile(`\tcmd=`+command+`\tsrc=`+regexp.QuoteMeta(dir.Path.Path())+`[/\t]`).FindAllIndex(text, -1))
}

func TestYARNSubmissionLocatesFilesByThePage(t *testing.T) {
	const files = 501
	c, input := yarnShared(t), jobFiles{}
	for i := range files {
		input[fmt.Sprint("in/", i)] = "a\n"
	}
	dir := c.dir(t, input)
	in := dir.mkdir(t, "in")
	// The limit ends the submission once the splits are located, so that no task opens a file.
	job := c.newJob(t, manyOutputsJob, dir, jobConf{"mapreduce.job.max.map": "1"})
	hdfsWantError(t, job.WaitForCompletion(t.Context(), false), nil, fmt.Sprintf("the job has %d maps", files))

	// The input is listed, then checked for open files, and then located. "open" is getBlockLocations.
	if opens, listings := hdfsAudit(t, c.Cluster, "open", in), hdfsAudit(t, c.Cluster, "listStatus", in); opens != 0 || listings != 3 {
		t.Errorf("the NameNode had %d calls of getBlockLocations, and %d of getListing", opens, listings)
	}
}

// hdfsCalls is another address of a NameNode, and keeps the calls that go there.
type hdfsCalls struct {
	address string
	mu      sync.Mutex
	frames  [][]byte
}

func hdfsWatchCalls(t *testing.T, nameNode string) *hdfsCalls {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	calls := &hdfsCalls{address: listener.Addr().String()}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			server, err := net.Dial("tcp", nameNode)
			if err != nil {
				t.Error(errors.Join(err, client.Close()))
				return
			}
			go calls.relay(client, server)
		}
	}()
	return calls
}

func (c *hdfsCalls) relay(client, server net.Conn) {
	defer func() { _, _ = client.Close(), server.Close() }()
	go func() { _, _ = io.Copy(client, server) }()
	const greeting = 7
	sent := io.TeeReader(client, server)
	_, _ = io.CopyN(io.Discard, sent, greeting)
	for length := uint32(0); binary.Read(sent, binary.BigEndian, &length) == nil; {
		frame, _ := io.ReadAll(io.LimitReader(sent, int64(length)))
		c.mu.Lock()
		c.frames = append(c.frames, frame)
		c.mu.Unlock()
	}
}

// holders returns the lease holder of each call of a method.
func (c *hdfsCalls) holders(method string) (names []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	name := regexp.MustCompile(`Howdah_[A-Z2-7]{26}`)
	for _, frame := range c.frames {
		if bytes.Contains(frame, []byte(method)) {
			names = append(names, string(name.Find(frame)))
		}
	}
	return names
}

func TestHDFSRenewsOneLeaseForAllFiles(t *testing.T) {
	const files, renewal = 500, 5 * time.Second // Leases are renewed twice within the timeout of a call.
	c := cluster.Shared(t)
	calls := hdfsWatchCalls(t, c.Active().Addr)
	settings := hdfsConf(t, c, jobConf{"ipc.client.rpc-timeout.ms": fmt.Sprint(2 * renewal.Milliseconds())})
	d := hdfsGet(t, settings, strings.Replace(c.TempDir(t), c.URI, "hdfs://"+calls.address, 1)).mkdir(t, ".")

	start := time.Now()
	var open []io.Closer
	for i := range files {
		w, err := d.Create(t.Context(), d.Join(strconv.Itoa(i)))
		must(t, err)
		open = append(open, w)
	}
	for calls.holders("renewLease") == nil {
		if time.Sleep(10 * time.Millisecond); time.Since(start) > time.Minute {
			t.Fatal("the lease has run out")
		}
	}
	for _, w := range open {
		must(t, w.Close())
	}

	renewed, elapsed := calls.holders("renewLease"), time.Since(start)
	if len(renewed) > int(elapsed/renewal) {
		t.Errorf("%d renewals in %v", len(renewed), elapsed)
	}
	for _, holder := range calls.holders("create") {
		if holder != renewed[0] {
			t.Fatalf("a file is held by %q, but the lease of %q was renewed", holder, renewed[0])
		}
	}
}
