package fsshell

import (
	"context"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	_ "github.com/howdah-mr/howdah/s3"
)

// Package compat_test/s3shell compares the shell on S3 with Hadoop's.

// bucketShell runs command lines through a relay. In them, @ stands for the bucket.
type bucketShell struct {
	*testing.T
	server *s3test.Server
	relay  *s3test.Relay
}

func onBucket(t *testing.T, keys ...string) bucketShell {
	server := s3test.Start(t)
	for _, key := range keys {
		server.Put(t, key, []byte(key))
	}
	return bucketShell{t, server, server.Relay(t)}
}

func (b bucketShell) run(wantCode int, line string) (output string) {
	b.Helper()
	line = strings.ReplaceAll(line, "@", "s3a://"+b.server.Bucket)
	code, stdout, stderr := runLine(b.T, strings.Join(b.relay.Options(), " ")+" "+line)
	if code != wantCode {
		b.Errorf("%s exits with %d: %s", line, code, stderr)
	}
	return stdout + stderr
}

func (b bucketShell) wantKeys(prefix string, want ...string) {
	b.Helper()
	if got := b.server.Keys(b, prefix); !slices.Equal(got, want) {
		b.Errorf("got the keys %q, want %q", got, want)
	}
}

// changes returns the requests since the last call that were not reads.
func (b bucketShell) changes() (changes []string) {
	for _, request := range b.relay.Requests() {
		if request.Method != "GET" && request.Method != "HEAD" {
			changes = append(changes, request.String())
		}
	}
	b.relay.Clear()
	return changes
}

func TestCopyToS3IsOneWriteForEachFile(t *testing.T) {
	inTempDir(t, map[string]string{"out/_SUCCESS": "", "out/a": "new", "out/z/_SUCCESS": "", "out/z/b": "b"})
	b := onBucket(t)
	b.run(0, "-put out @/out")
	want := []string{"PutObject out/a", "PutObject out/z/b", "PutObject out/z/_SUCCESS", "PutObject out/_SUCCESS"}
	if got := b.changes(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if output := b.run(1, "-put out/a @/out"); !strings.Contains(output, "File exists") {
		t.Error(output)
	}
	b.run(0, "-put -f out/z/b @/out/a")
	if got := b.changes(); !slices.Equal(got, want[:1]) || string(b.server.Get(t, "out/a")) != "b" {
		t.Errorf("got %q", got)
	}
}

func TestSuccessNeverStandsBesideAPartialCopy(t *testing.T) {
	for _, line := range []string{"-cp -t 4 @/from/out @/to/new", "-cp -f @/from/out @/to", "-cp @/from/out/* @/to", "-get @/from/out ."} {
		dir := inTempDir(t, nil)
		b := onBucket(t, "from/out/_SUCCESS", "from/out/a", "from/out/b", "to/out/_SUCCESS", "to/out/b")
		b.relay.Inject(s3test.Operation("GetObject", "from/out/b"), s3test.Denied)
		if output := b.run(1, line); !strings.Contains(output, "_SUCCESS': is left out") {
			t.Errorf("%s: %s", line, output)
		}
		names := slices.AppendSeq(b.server.Keys(t, "to/"), maps.Keys(texts(t, dir)))
		markers := slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, "_SUCCESS") })
		if wantOld := !strings.Contains(line, "-f"); slices.Equal(markers, []string{"to/out/_SUCCESS"}) != wantOld || len(markers) > 1 {
			t.Errorf("%s leaves %q", line, markers)
		}
		if got := string(b.server.Get(t, "to/out/b")); got != "to/out/b" {
			t.Errorf("%s leaves the old file as %q", line, got)
		}
	}
}

var manyFiles = flag.Int("s3.files", 120, "how many files the shell is to walk through on S3")

func TestWalksOnS3CostOnlyListings(t *testing.T) {
	inTempDir(t, nil)
	var keys []string
	for i := range *manyFiles {
		keys = append(keys, fmt.Sprintf("tree/year=%d/day=%d/%d", i%2, i/6, i))
	}
	b := onBucket(t, keys...)
	for _, line := range []string{
		"-ls -R @/tree", "-du @/tree", "-du -s @/tree", "-ls @/tree/*/*/*", "-getmerge @/tree/*/*/* merged",
		"-get -t 4 @/tree local", "-put -t 4 local @/put", "-cp -t 4 @/tree @/copy", "-cp -f -t 4 @/tree/* @/copy",
		"-mkdir @/flat", "-cp -t 4 @/tree/*/*/* @/flat", "-rm -r @/copy",
	} {
		b.relay.Clear()
		b.run(0, line)
		looks := b.relay.Count("HeadObject", "ListObjectsV2")
		t.Logf("%s: %d looks among %d requests", line, looks, b.relay.Count())
		if looks > 20+len(keys)/200 {
			t.Errorf("%s looks %d times", line, looks)
		}
	}
	for prefix, want := range map[string]int{"put/": len(keys), "flat/": len(keys) + 1, "copy/": 0} {
		if got := len(b.server.Keys(t, prefix)); got != want {
			t.Errorf("%s has %d keys, want %d", prefix, got, want)
		}
	}
}

func TestWhatS3LacksIsRefusedBeforeAnyCopy(t *testing.T) {
	dir := inTempDir(t, map[string]string{"local": "text"})
	b := onBucket(t, "dir/a")
	for line, want := range map[string]string{
		"-put -p local @/dir":     "takes no times, owner or mode",
		"-get -p @/dir/a copy":    "keeps no owner or mode",
		"-test -w @/dir/a":        "check the right to write",
		"-cat -ignoreCrc @/dir/a": "-ignoreCrc cannot be honoured",
		"-rm -r @/":               "The root cannot be deleted",
		"-cp @/dir s3://" + b.server.Bucket + "/dir/sub": "is a subdirectory of itself",
	} {
		if output := b.run(1, line); !strings.Contains(output, want) {
			t.Errorf("%s: %s", line, output)
		}
	}
	b.wantKeys("", "dir/a")
	if files := texts(t, dir); len(files) != 1 {
		t.Errorf("got %q", files)
	}
}

func TestMoveOnS3LosesNothing(t *testing.T) {
	keys := []string{"from/_SUCCESS", "from/a", "from/sub/b"}
	b := onBucket(t)
	for n, isLast := 1, false; !isLast; n++ {
		b.run(0, "-rm -r -f @/from @/to")
		for _, key := range keys {
			b.server.Put(t, key, nil)
		}
		b.relay.Clear()
		b.relay.Inject(s3test.From(n), s3test.Denied)
		runLine(t, strings.Join(b.relay.Options(), " ")+" -mv "+b.server.Path("from")+" "+b.server.Path("to"))
		isLast = b.relay.Count() < n
		b.relay.Clear()
		left := b.server.Keys(t, "")
		isWhole := func(dir string) bool {
			return slices.Contains(left, dir+"/a") && slices.Contains(left, dir+"/sub/b")
		}
		for _, dir := range []string{"from", "to"} {
			if slices.Contains(left, dir+"/_SUCCESS") && !isWhole(dir) || !isWhole("from") && !isWhole("to") {
				t.Errorf("denied from request %d on, it leaves %q", n, left)
			}
		}
	}
}

// endless is an input of zeros.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestInterruptLeavesNoUpload(t *testing.T) {
	b := onBucket(t, "old")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	b.relay.Inject(s3test.Operation("UploadPart", ""), s3test.After(interrupt))
	c := conf.New()
	b.relay.Configure(c)
	if code := Run(ctx, c, []string{"-put", "-f", "-", b.server.Path("old")}, Streams{endless{}, io.Discard, io.Discard}); code != ExitInterrupted {
		t.Errorf("it exits with %d", code)
	}
	if open := b.server.Uploads(t, ""); len(open) > 0 || string(b.server.Get(t, "old")) != "old" {
		t.Errorf("the old file has changed, or uploads are open: %v", open)
	}
}
