package hdfs

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"testing"
	"testing/iotest"

	"github.com/howdah-mr/howdah/io/filesystem"
)

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

var errDamaged = errors.New("damaged")

// blocks is a fetcher that stops at the end of each block, and fails beyond its data.
type blocks struct {
	data    []byte
	size    int64
	fetches int // unguarded, so that the race detector sees two fetches at once
}

func (b *blocks) fetch(_ context.Context, p []byte, offset int64) (int, error) {
	if b.fetches++; offset >= int64(len(b.data)) {
		return 0, errDamaged
	}
	return copy(p, b.data[offset:min(offset-offset%b.size+b.size, int64(len(b.data)))]), nil
}

func TestReaderKeepsTheContract(t *testing.T) {
	for _, size := range []int{0, 1, minFetch, 3*minFetch + 1} {
		data := noise(size)
		if err := iotest.TestReader(newReader(t.Context(), filesystem.Path{}, &blocks{data: data, size: 100_000}, int64(size)), data); err != nil {
			t.Errorf("%d bytes: %.200v", size, err)
		}
	}
}

func TestReaderSeeksWhileItReadsAhead(t *testing.T) {
	data, random := noise(5*maxFetch), rand.New(rand.NewPCG(1, 2))
	for _, size := range []int64{512, minFetch, 700_001, 1 << 27} {
		r := newReader(t.Context(), filesystem.Path{}, &blocks{data: data, size: size}, int64(len(data)))
		offset := 0
		for range 200 {
			offset = min(max(offset+random.IntN(3)*(random.IntN(2*maxFetch)-3*maxFetch/2), 0), len(data))
			want := data[offset:min(offset+random.IntN(1<<random.IntN(21)), len(data))]
			_, seekErr := r.Seek(int64(offset), io.SeekStart)
			got := make([]byte, len(want))
			if _, err := io.ReadFull(r, got); errors.Join(seekErr, err) != nil || !bytes.Equal(got, want) {
				t.Fatalf("blocks of %d: %d bytes at %d are wrong: %v", size, len(want), offset, err)
			}
			offset += len(want)
		}
	}
}

func TestReaderGivesAllBeforeTheDamage(t *testing.T) {
	source := &blocks{data: noise(10_000_000), size: 1 << 27}
	r := newReader(t.Context(), filesystem.Path{}, source, 20_000_000)
	got, err := io.ReadAll(r)
	if wantError(t, err, "offset 10000000"); !errors.Is(err, errDamaged) || !bytes.Equal(got, source.data) {
		t.Errorf("got %d bytes and %v", len(got), err)
	}
	if source.fetches > 20 {
		t.Errorf("a scan took %d fetches", source.fetches)
	}
	_ = r.Close()
	if _, err := r.Read(got); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("after Close, got %v", err)
	}
}
