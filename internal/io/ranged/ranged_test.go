package ranged

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"sync/atomic"
	"testing"
)

type counted struct {
	*bytes.Reader
	requests, bytes atomic.Int64
}

func (c *counted) ReadAt(p []byte, offset int64) (int, error) {
	c.requests.Add(1)
	c.bytes.Add(int64(len(p)))
	return c.Reader.ReadAt(p, offset)
}

func openRandom(t *testing.T, size int) (*File, *counted, []byte) {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // It never fails.
	src := &counted{Reader: bytes.NewReader(data)}
	f, err := Open(src, int64(size))
	if err != nil {
		t.Fatal(err)
	}
	src.requests.Store(0)
	src.bytes.Store(0)
	return f, src, data
}

func readAndCheck(t *testing.T, f *File, data []byte, places [][2]int) {
	t.Helper()
	var parts []Part
	for _, place := range places {
		parts = append(parts, Part{int64(place[0]), make([]byte, place[1])})
	}
	if err := f.Read(parts...); err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		if !bytes.Equal(part.Data, data[part.Offset:part.end()]) {
			t.Fatalf("of %v, the part at %d has other bytes", places, part.Offset)
		}
	}
}

func TestRequests(t *testing.T) {
	const size = 2*maxRequest + 1<<20
	f, src, data := openRandom(t, size)
	for name, test := range map[string]struct {
		places          [][2]int
		requests, bytes int64
	}{
		"neighbours":    {[][2]int{{110, 5}, {100, 10}, {115 + maxGap, 5}}, 1, 20 + maxGap},
		"far apart":     {[][2]int{{100, 10}, {111 + maxGap, 5}}, 2, 15},
		"one within":    {[][2]int{{100, 50}, {110, 5}}, 1, 50},
		"in the tail":   {[][2]int{{size - tailSize, tailSize}, {size - 8, 8}, {size, 0}}, 0, 0},
		"into the tail": {[][2]int{{size - tailSize - 7, 100}}, 1, 7},
		"large":         {[][2]int{{1, 2*maxRequest + 1}}, 3, 2*maxRequest + 1},
	} {
		readAndCheck(t, f, data, test.places)
		if requests, fetched := src.requests.Swap(0), src.bytes.Swap(0); requests != test.requests || fetched != test.bytes {
			t.Errorf("%s: %d requests for %d bytes, want %d for %d", name, requests, fetched, test.requests, test.bytes)
		}
	}
}

func TestRandomParts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{0, 1, tailSize, 5 * tailSize} {
		f, _, data := openRandom(t, size)
		for range 200 {
			places := make([][2]int, random.IntN(8))
			for i := range places {
				offset := random.IntN(size + 1)
				places[i] = [2]int{offset, random.IntN(min(size-offset, 2*maxGap) + 1)}
			}
			readAndCheck(t, f, data, places)
		}
	}
}

func TestPartBeyondTheEnd(t *testing.T) {
	f, _, _ := openRandom(t, 100)
	if err := f.Read(Part{90, make([]byte, 11)}); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}
