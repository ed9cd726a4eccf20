package s3_test

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/internal/s3test"
)

const partSize = 5 << 20

var smallParts = []string{"fs.s3a.multipart.size", fmt.Sprint(partSize)}

func TestWriteAroundTheSizeOfAPart(t *testing.T) {
	for _, memory := range []int{0, 3 << 20, 64 << 20} {
		t.Run(fmt.Sprint(memory), func(t *testing.T) {
			offerMemory(t, memory)
			buffers := t.TempDir()
			b := newBucket(t, s3test.Default, append(smallParts, "fs.s3a.buffer.dir", buffers)...)
			for size, parts := range map[int]int{0: 0, partSize: 0, partSize + 1: 2, 2 * partSize: 2} {
				b.relay.Clear()
				key := fmt.Sprint("no/parent/", size)
				check(t, b.write(key, randomBytes(size)))
				if got := b.relay.Count("UploadPart"); got != parts || !bytes.Equal(b.Get(t, key), randomBytes(size)) {
					t.Errorf("%d bytes: the content differs, or there are %d parts and not %d", size, got, parts)
				}
			}
			if left, _ := os.ReadDir(buffers); len(left) > 0 {
				t.Errorf("%v is left on the disk", left)
			}
			b.wantNoUpload()
		})
	}
}

func TestPartWithNoRoomNamesTheSetting(t *testing.T) {
	offerMemory(t, 0)
	notDir := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(notDir, nil, 0o666))
	b := newBucket(t, s3test.Default, "fs.s3a.buffer.dir", notDir)
	if err := b.write("file", []byte("x")); err == nil || !strings.Contains(err.Error(), "fs.s3a.buffer.dir") || len(b.Keys(t, "")) > 0 {
		t.Errorf("got the error %v, and the keys %q", err, b.Keys(t, ""))
	}
}

func TestFileAppearsWholeOrNotAtAll(t *testing.T) {
	offerMemory(t, 64<<20)
	ends := map[string]struct {
		disturb func(b *testBucket, cancel func())
		want    error
		content string // of the object at the end, if it is not the file's
	}{
		"cancelled": {disturb: func(_ *testBucket, cancel func()) { cancel() }, want: context.Canceled},
		"overtaken": {disturb: func(b *testBucket, _ func()) { b.plant("file") }, want: fs.ErrExist, content: "file"},
		"denied": {want: fs.ErrPermission, disturb: func(b *testBucket, _ func()) {
			b.relay.Inject(s3test.Operation("PutObject", ""), s3test.Denied)
			b.relay.Inject(s3test.Operation("CompleteMultipartUpload", ""), s3test.Denied)
		}},
		"its answer is lost": {disturb: func(b *testBucket, _ func()) {
			b.relay.Inject(s3test.Operation("PutObject", "").First(1), s3test.ResetAfter)
			b.relay.Inject(s3test.Operation("CompleteMultipartUpload", "").First(1), s3test.ResetAfter)
		}},
	}
	for name, end := range ends {
		for _, size := range []int{10, partSize + 10} {
			t.Run(fmt.Sprint(name, " ", size), func(t *testing.T) {
				b := newBucket(t, s3test.Default, smallParts...)
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				file, err := b.fsys.Create(ctx, b.root.Join("file"))
				check(t, err)
				_, err = file.Write(randomBytes(size))
				check(t, err)
				if keys := b.Keys(t, ""); len(keys) > 0 {
					t.Errorf("%q shows before Close", keys)
				}
				end.disturb(b, cancel)
				wantError(t, file.Close(), end.want)
				if file.Close() == nil {
					t.Error("a second Close succeeds")
				}

				want := []byte(end.content)
				if end.want == nil {
					want = randomBytes(size)
				}
				if keys := b.Keys(t, ""); len(keys) != min(len(want), 1) || len(want) > 0 && !bytes.Equal(b.Get(t, "file"), want) {
					t.Errorf("the bucket has %q, or the wrong content", keys)
				}
				b.wantNoUpload()
			})
		}
	}
}

func TestOnlyOverwriteReplaces(t *testing.T) {
	b := newBucket(t, s3test.Default)
	b.plant("dir/file")
	wantError(t, b.write("dir/file", nil), fs.ErrExist)
	wantError(t, b.write("dir", nil), fs.ErrExist)
	file, err := b.fsys.Overwrite(t.Context(), b.root.Join("dir/file"))
	check(t, err)
	check(t, file.Close())
	if got := b.Get(t, "dir/file"); len(got) > 0 {
		t.Errorf("the file still holds %q", got)
	}
}
