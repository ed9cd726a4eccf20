package s3_test

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/internal/s3test"
)

var dataset = []string{"A", "_SUCCESS", "a b+%20é", "sub/part"}

// hasDataset tells whether dir is whole, and fails if it has _SUCCESS though it is not.
func (b *testBucket) hasDataset(dir string) bool {
	keys := b.Keys(b.t, dir+"/")
	isWhole := !slices.ContainsFunc(dataset, func(name string) bool { return !slices.Contains(keys, dir+"/"+name) })
	if !isWhole && slices.Contains(keys, dir+"/_SUCCESS") {
		b.t.Errorf("_SUCCESS stands among only %q", keys)
	}
	return isWhole
}

func TestRenameLosesNothingWhicheverRequestFails(t *testing.T) {
	for n, isDone := 1, false; !isDone; n++ {
		for _, match := range []s3test.Match{s3test.Nth(n), s3test.From(n)} {
			b := newBucket(t, s3test.Memory)
			for _, name := range dataset {
				b.plant("from/" + name)
			}
			b.relay.Inject(match, s3test.Denied)
			err := b.fsys.Rename(t.Context(), b.root.Join("from"), b.root.Join("to"))
			hasFrom, hasTo := b.hasDataset("from"), b.hasDataset("to")
			if !hasFrom && !hasTo || err == nil && (!hasTo || len(b.Keys(t, "from/")) > 0) {
				t.Fatalf("request %d: the error is %v, and the bucket has %q", n, err, b.Keys(t, ""))
			}
			isDone = b.relay.Count() < n
		}
	}
}

func TestRenameOfSmallAndLargeFiles(t *testing.T) {
	b := newBucket(t, s3test.Default)
	files := map[string][]byte{"a b+%20é?#": []byte("odd"), "empty": nil}
	if s3test.Default != s3test.Memory {
		files["large"] = bytes.Repeat(randomBytes(1<<20+1), 129) // It is copied in two parts.
	}
	for name, content := range files {
		b.Put(t, "from/"+name, content)
	}
	check(t, b.fsys.Rename(t.Context(), b.root.Join("from"), b.root.Join("to")))
	for name, content := range files {
		if !bytes.Equal(b.Get(t, "to/"+name), content) {
			t.Errorf("%s differs", name)
		}
	}
	if left := b.Keys(t, "from"); len(left) > 0 {
		t.Errorf("%q is left", left)
	}
	b.wantNoUpload()
}

func TestRemoveAllSparesNeighbours(t *testing.T) {
	for _, inBulk := range []string{"true", "false"} {
		b := newBucket(t, s3test.Default, "fs.s3a.multiobjectdelete.enable", inBulk)
		b.plant("out/a", "out/b/c", "out/line\rend", "out/<&>", "out2/a", "out-")
		check(t, b.fsys.MkdirAll(t.Context(), b.root.Join("out/empty/inner")))
		other := b.BeginUpload(t, "out/a")
		check(t, b.fsys.RemoveAll(t.Context(), b.root.Join("out")))
		if got := strings.Join(b.Keys(t, ""), " "); got != "out- out2/a" || !slices.Contains(b.Uploads(t, ""), other) {
			t.Errorf("the bucket has %q, and the uploads %v", got, b.Uploads(t, ""))
		}
	}
}

func TestOneOfSeveralMkdirsSucceeds(t *testing.T) {
	b := newBucket(t, s3test.Memory)
	var successes atomic.Int32
	var racing sync.WaitGroup
	for range 8 {
		racing.Go(func() {
			if err := b.fsys.Mkdir(t.Context(), b.root.Join("dir")); err == nil {
				successes.Add(1)
			} else {
				wantError(t, err, fs.ErrExist)
			}
		})
	}
	if racing.Wait(); successes.Load() != 1 {
		t.Errorf("%d have succeeded", successes.Load())
	}
}

func TestTwoRenamesOfOneFileLoseNothing(t *testing.T) {
	b := newBucket(t, s3test.Default)
	b.plant("from/a")
	rename := func() error { return b.fsys.Rename(t.Context(), b.root.Join("from/a"), b.root.Join("to/a")) }
	var firstErr error
	b.relay.Inject(s3test.Operation("CopyObject", "").First(1), s3test.Before(func() { firstErr = rename() }))
	if err := rename(); err == nil || firstErr != nil || string(b.Get(t, "to/a")) != "from/a" {
		t.Errorf("the errors are %v and %v", firstErr, err)
	}
}

func TestRemoveAllTakesASuccessThatComesMeanwhile(t *testing.T) {
	b := newBucket(t, s3test.Default)
	b.plant("out/a", "out/b")
	b.relay.Inject(s3test.Operation("DeleteObjects", "").First(1), s3test.Before(func() { b.plant("out/_SUCCESS") }))
	check(t, b.fsys.RemoveAll(t.Context(), b.root.Join("out")))
	if left := b.Keys(t, ""); len(left) > 0 {
		t.Errorf("%q is left", left)
	}
}

func TestMovingAKilledJobsOutputAbortsItsUploads(t *testing.T) {
	b := newBucket(t, s3test.Default)
	out, err := b.fsys.Output(b.root.Join("out"), func() string { return "job_1" })
	check(t, err)
	check(t, out.Claim(t.Context()))
	check(t, out.SetupTask(t.Context(), "attempt_1"))
	check(t, b.write(strings.TrimPrefix(out.WorkDir("attempt_1").Path(), "/")+"/part", nil))
	check(t, out.CommitTask(t.Context(), "attempt_1", "task_1"))
	if len(b.Uploads(t, "out/")) != 1 {
		t.Fatal("the task has left no upload")
	}
	check(t, b.fsys.Rename(t.Context(), b.root.Join("out"), b.root.Join("trash/out")))
	b.wantNoUpload()
}
