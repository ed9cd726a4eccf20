package filecopy_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filecopy"
	"github.com/howdah-mr/howdah/io/filesystem"
	_ "github.com/howdah-mr/howdah/s3"
)

// bucket is one in which each object holds its key.
type bucket struct {
	*s3test.Server
	relay *s3test.Relay
}

func bucketOf(t *testing.T, server *s3test.Server, keys ...string) bucket {
	for _, key := range keys {
		server.Put(t, key, []byte(key))
	}
	return bucket{server, server.Relay(t)}
}

func (b bucket) move(t *testing.T, from, to string) error {
	c := conf.New()
	b.relay.Configure(c)
	src, srcErr := filesystem.ParsePath(from)
	dst, dstErr := filesystem.ParsePath(to)
	if srcErr != nil || dstErr != nil {
		t.Fatal(srcErr, dstErr)
	}
	return filecopy.Copy(t.Context(), c, src, dst, filecopy.Options{DeleteSource: true, Overwrite: true})
}

func TestMoveOnS3FailsAtEachRequest(t *testing.T) {
	for n, isLast := 1, false; !isLast; n++ {
		b := bucketOf(t, s3test.StartKind(t, s3test.Memory), "from/_SUCCESS", "from/a", "from/sub/b")
		b.relay.Inject(s3test.Nth(n), s3test.Denied)
		err := b.move(t, b.Path("from"), b.Path("to"))
		isLast = b.relay.Count() < n
		left := b.Keys(t, "")
		isWhole := func(dir string) bool { return slices.Contains(left, dir+"/a") && slices.Contains(left, dir+"/sub/b") }
		isMoved := slices.Equal(left, []string{"to/_SUCCESS", "to/a", "to/sub/b"})
		if !isWhole("from") && !isWhole("to") || slices.Contains(left, "to/_SUCCESS") && !isWhole("to") || err == nil && !isMoved {
			t.Errorf("with request %d denied, it leaves %q: %v", n, left, err)
		}
	}
}

func TestMoveOnS3KeepsWhatWasReplacedMeanwhile(t *testing.T) {
	b := bucketOf(t, s3test.Start(t), "from/a")
	// The length is the same, and the time most likely is too.
	b.relay.Inject(s3test.Operation("PutObject", "to/a"), s3test.After(func() { b.Put(t, "from/a", []byte("newer!")) }))
	err := b.move(t, b.Path("from"), b.Path("to"))
	if err == nil || !strings.Contains(err.Error(), "has changed meanwhile") || string(b.Get(t, "from/a")) != "newer!" {
		t.Errorf("got %v", err)
	}
}

func TestMoveOnS3KnowsBothSchemes(t *testing.T) {
	b := bucketOf(t, s3test.Start(t), "a")
	if err := b.move(t, b.Path("a"), "s3://"+b.Bucket+"/a"); err == nil || string(b.Get(t, "a")) != "a" {
		t.Errorf("got %v", err)
	}
}

func TestMoveOnS3OfAKeyThatIsAlsoAPrefix(t *testing.T) {
	b := bucketOf(t, s3test.StartKind(t, s3test.Memory), "a", "a/b", "dir/c", "dir/c/d")
	for from, to := range map[string]string{"a": "x", "dir": "y"} {
		if err := b.move(t, b.Path(from), b.Path(to)); err != nil {
			t.Error(err)
		}
	}
	if got := b.Keys(t, ""); !slices.Equal(got, []string{"a/b", "x", "y/c", "y/c/d"}) {
		t.Errorf("got %q", got)
	}
}
