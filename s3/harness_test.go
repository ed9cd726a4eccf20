package s3_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	_ "github.com/howdah-mr/howdah/s3"
)

// testBucket is a fresh bucket, which the file system reaches through a relay.
type testBucket struct {
	*s3test.Server
	t     *testing.T
	relay *s3test.Relay
	conf  *conf.Configuration
	fsys  objectstore.Store
	root  filesystem.Path
}

// newBucket takes further settings as names and values in turn.
func newBucket(t *testing.T, kind s3test.Kind, settings ...string) *testBucket {
	t.Helper()
	b := &testBucket{Server: s3test.StartKind(t, kind), t: t, conf: new(conf.Configuration)}
	b.relay = b.Relay(t)
	b.relay.Configure(b.conf)
	for i := 0; i < len(settings); i += 2 {
		b.conf.Set(settings[i], settings[i+1])
	}
	root, err := filesystem.ParsePath(b.Path(""))
	check(t, err)
	fsys, root, err := filesystem.Get(t.Context(), b.conf, root)
	check(t, err)
	b.fsys, b.root = fsys.(objectstore.Store), root
	return b
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, want %v", err, want)
	}
}

// plant stores each key as its own content.
func (b *testBucket) plant(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.Put(b.t, key, []byte(key))
	}
}

func (b *testBucket) open(key string) io.ReadSeekCloser {
	b.t.Helper()
	file, err := b.fsys.Open(b.t.Context(), b.root.Join(key))
	check(b.t, err)
	b.t.Cleanup(func() { _ = file.Close() })
	return file
}

func (b *testBucket) write(key string, data []byte) error {
	file, err := b.fsys.Create(b.t.Context(), b.root.Join(key))
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func (b *testBucket) wantNoUpload() {
	b.t.Helper()
	if uploads := b.Uploads(b.t, ""); len(uploads) > 0 {
		b.t.Errorf("these uploads are open: %v", uploads)
	}
}

func randomBytes(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	return data
}

// offerMemory limits the memory for transfers, and checks that all of it comes back. The
// account is that of the process, so the tests that call this are not parallel.
func offerMemory(t *testing.T, bytes int) {
	withdraw := objectstore.Offer(bytes)
	t.Cleanup(func() {
		defer withdraw()
		if !objectstore.BorrowToWrite(bytes) {
			t.Fatal("some memory has not been given back")
		}
		objectstore.Repay(bytes)
	})
}
