package s3_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/iotest"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/s3test"
)

func TestReaderKeepsTheRulesOfPackageIO(t *testing.T) {
	b := newBucket(t, s3test.Default)
	for _, size := range []int{0, 1, 100} {
		b.Put(t, "file", randomBytes(size))
		check(t, iotest.TestReader(b.open("file"), randomBytes(size)))
	}
}

func TestRandomReadsAndSeeks(t *testing.T) {
	data := randomBytes(10<<20 + 77)
	for _, memory := range []int{0, 1 << 20, 64 << 20} {
		t.Run(fmt.Sprint(memory), func(t *testing.T) {
			offerMemory(t, memory)
			b := newBucket(t, s3test.Default)
			b.Put(t, "file", data)
			r := rand.New(rand.NewPCG(1, uint64(memory)))
			ctx := objectstore.WithPieces(t.Context(), []objectstore.Piece{b.piece("file", 1<<20, 2<<20)})
			file, err := b.fsys.Open(ctx, b.root.Join("file"))
			check(t, err)
			defer file.Close() //nolint:errcheck // It is only read.

			model := bytes.NewReader(data)
			for range 150 {
				if r.IntN(3) == 0 {
					position, _ := model.Seek(0, io.SeekCurrent)
					reach := int64(1) << r.IntN(24)
					position = max(position+r.Int64N(2*reach)-reach, 0) % int64(len(data)+1000)
					_, _ = model.Seek(position, io.SeekStart)
					_, err := file.Seek(position, io.SeekStart)
					check(t, err)
				}
				want := make([]byte, 1+r.IntN(1<<r.IntN(20)))
				got := make([]byte, len(want))
				wantN, wantErr := io.ReadFull(model, want)
				if n, err := io.ReadFull(file, got); n != wantN || !errors.Is(err, wantErr) || !bytes.Equal(got, want) {
					t.Fatalf("got %d bytes and %v, want %d and %v, or the bytes differ", n, err, wantN, wantErr)
				}
			}
		})
	}
}

// piece is a range of the present version of an object.
func (b *testBucket) piece(key string, start, length int64) objectstore.Piece {
	var listed objectstore.Versions
	status, err := b.fsys.Stat(listed.Watch(b.t.Context()), b.root.Join(key))
	check(b.t, err)
	version, _ := listed.Of(status.Path)
	return objectstore.Piece{Path: status.Path.String(), Start: start, Length: length, Version: version}
}

// countRanges adds up the bytes that are asked for.
func (b *testBucket) countRanges() *atomic.Int64 {
	var total atomic.Int64
	b.relay.Inject(s3test.Operation("GetObject", ""), func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		var first, last int64
		if _, err := fmt.Sscanf(r.Header.Get("Range"), "bytes=%d-%d", &first, &last); err != nil {
			b.t.Errorf("a read has no range: %v", err)
		}
		total.Add(last - first + 1)
		server.ServeHTTP(w, r)
	})
	return &total
}

func TestHowFarIsReadAhead(t *testing.T) {
	b := newBucket(t, s3test.Memory)
	b.Put(t, "file", make([]byte, 64<<20))
	split := []objectstore.Piece{b.piece("file", 16<<20, 32<<20)}
	for _, test := range []struct {
		name          string
		pieces        []objectstore.Piece
		start, length int64
		maxRequests   int
		maxBytes      int64
	}{
		{"a look-up", nil, 5 << 20, 100, 2, 64 << 10},
		{"a whole file", nil, 0, 64 << 20, 20, 64 << 20},
		{"a split", split, 16<<20 - 1, 32<<20 + 100, 5, 34 << 20},
		{"the header before a split", split, 0, 100, 1, 64 << 10},
	} {
		b.relay.Clear()
		asked := b.countRanges()
		file, err := b.fsys.Open(objectstore.WithPieces(t.Context(), test.pieces), b.root.Join("file"))
		check(t, err)
		_, err = file.Seek(test.start, io.SeekStart)
		check(t, err)
		_, err = io.CopyN(io.Discard, file, test.length)
		check(t, errors.Join(err, file.Close()))
		if b.relay.Count() > test.maxRequests || asked.Load() > test.maxBytes {
			t.Errorf("%s takes %d requests for %d bytes", test.name, b.relay.Count(), asked.Load())
		}
	}
}

func TestReadResumesAfterEachBreak(t *testing.T) {
	b := newBucket(t, s3test.Default, "fs.s3a.retry.limit", "2")
	data := randomBytes(1 << 20)
	b.Put(t, "file", data)
	// There are more breaks than retries, but each comes after some progress.
	b.relay.Inject(s3test.Operation("GetObject", "").First(8), s3test.Cut)
	got := make([]byte, len(data))
	if _, err := io.ReadFull(b.open("file"), got); err != nil || !bytes.Equal(got, data) {
		t.Errorf("the bytes differ, with the error %v", err)
	}
}

func TestReadThatGetsNowhereIsNoEndOfFile(t *testing.T) {
	b := newBucket(t, s3test.Default)
	b.Put(t, "file", randomBytes(100))
	b.relay.Inject(s3test.Operation("GetObject", ""), s3test.Cut)
	_, err := io.ReadAll(b.open("file"))
	if err == nil || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || !strings.Contains(err.Error(), b.Path("file")) {
		t.Errorf("got the error %v", err)
	}
}

func TestReadFailsIfTheObjectChanges(t *testing.T) {
	const size = 1 << 20
	changes := map[string]func(*testBucket){
		"replaced":  func(b *testBucket) { b.Put(t, "file", make([]byte, size)) },
		"shortened": func(b *testBucket) { b.plant("file") },
		"deleted":   func(b *testBucket) { check(t, b.fsys.RemoveAll(t.Context(), b.root.Join("file"))) },
	}
	for name, change := range changes {
		for _, heedsCondition := range []bool{true, false} {
			b := newBucket(t, s3test.Memory)
			b.Put(t, "file", randomBytes(size))
			b.relay.Inject(s3test.All, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				if !heedsCondition {
					r.Header.Del("If-Match")
				}
				server.ServeHTTP(w, r)
			})
			file := b.open("file")
			_, err := file.Read(make([]byte, 1))
			check(t, err)
			change(b)
			if _, err := io.ReadAll(file); !errors.Is(err, objectstore.ErrChanged) {
				t.Errorf("%s: got the error %v", name, err)
			}
		}
	}
}

func TestOpenOfWhatIsNoFile(t *testing.T) {
	b := newBucket(t, s3test.Default)
	b.plant("dir/file")
	for key, want := range map[string]error{"dir": syscall.EISDIR, "": syscall.EISDIR, "none": fs.ErrNotExist, "\xff": fs.ErrInvalid} {
		_, err := b.fsys.Open(t.Context(), b.root.Join(key))
		wantError(t, err, want)
	}
}

func TestNextPiecesAreFetchedWhileOneIsRead(t *testing.T) {
	offerMemory(t, 64<<20)
	b := newBucket(t, s3test.Default)
	var pieces []objectstore.Piece
	for i := range 20 {
		b.Put(t, fmt.Sprint(i), randomBytes(10_000*i+1))
		pieces = append(pieces, b.piece(fmt.Sprint(i), 0, int64(10_000*i+1)))
	}
	b.relay.Clear()
	// The first file is held back until all have been asked for. One of the others fails at first.
	var asked sync.WaitGroup
	asked.Add(len(pieces))
	b.relay.Inject(s3test.Operation("GetObject", "").First(len(pieces)), s3test.Before(func() {
		asked.Done()
		asked.Wait()
	}))
	b.relay.Inject(s3test.Operation("GetObject", "7").First(1), s3test.Denied)
	ctx, stop := objectstore.WithPreloading(t.Context(), pieces, 1)
	defer stop()
	for i := range pieces[:len(pieces)-1] { // The last one's memory must come back though it is never opened.
		file, err := b.fsys.Open(objectstore.WithPieces(ctx, pieces[i:i+1]), b.root.Join(fmt.Sprint(i)))
		check(t, err)
		got, err := io.ReadAll(file)
		if err := errors.Join(err, file.Close()); err != nil || !bytes.Equal(got, randomBytes(10_000*i+1)) {
			t.Errorf("file %d differs, with the error %v", i, err)
		}
	}
	if got := b.relay.Count(); got != len(pieces)+1 {
		t.Errorf("%d requests were made", got)
	}
}

func TestWrongChecksumFailsARead(t *testing.T) {
	b := newBucket(t, s3test.Memory, "fs.s3a.checksum.validation", "true")
	b.plant("file")
	b.relay.Inject(s3test.Operation("GetObject", ""), func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		r.Header.Del("Range") // The SDK checks only a whole object.
		w.Header().Set("X-Amz-Checksum-Crc32", "AAAAAA==")
		server.ServeHTTP(w, r)
	})
	if _, err := io.ReadAll(b.open("file")); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("got the error %v", err)
	}
}

func TestThrottlingLeavesTheRetriesForOtherFailures(t *testing.T) {
	b := newBucket(t, s3test.Default, "fs.s3a.retry.limit", "2", "fs.s3a.retry.throttle.limit", "4")
	b.plant("dir/file")
	b.relay.Inject(s3test.Operation("ListObjectsV2", "").First(4), s3test.SlowDown)
	b.relay.Inject(s3test.Operation("ListObjectsV2", "").First(6), s3test.InternalError)
	_, err := b.fsys.List(t.Context(), b.root.Join("dir"))
	check(t, err)
}

// Only a real server looks at the region of a signature.
func TestServerMayNameTheRegion(t *testing.T) {
	b := newBucket(t, s3test.Default, "fs.s3a.endpoint.region", "")
	b.plant("file")
	if got, err := io.ReadAll(b.open("file")); string(got) != "file" {
		t.Errorf("got %q, and the error %v", got, err)
	}
}
