package compress

import (
	"bufio"
	"bytes"
	stdbzip2 "compress/bzip2"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/howdah-mr/howdah/internal/system/spare"
)

var pieceCodecs = []Codec{Default, Gzip, BZip2, Snappy, LZ4}

// asTask makes the caller the one task of a job that has so many cores.
func asTask(cores int) (end func()) {
	withdraw := spare.Offer(cores, 1<<30)
	spare.Occupy()
	return func() {
		spare.ReturnCore()
		withdraw()
	}
}

func writeOn(t *testing.T, cores int, c Codec, plain []byte, writeSize int) []byte {
	t.Helper()
	defer asTask(cores)()
	var stream bytes.Buffer
	w := c.NewWriter(&stream)
	for part := range slices.Chunk(plain, writeSize) {
		if _, err := w.Write(part); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return stream.Bytes()
}

// readOneStream uses the standard library's decoders, and wants nothing after the first stream.
func readOneStream(t *testing.T, c Codec, packed []byte) []byte {
	t.Helper()
	var r io.Reader
	var err error
	src := bufio.NewReader(bytes.NewReader(packed))
	switch c {
	case Gzip:
		var z *gzip.Reader
		if z, err = gzip.NewReader(src); err == nil {
			z.Multistream(false)
		}
		r = z
	case Default:
		r, err = zlib.NewReader(src)
	case BZip2:
		if n := bytes.Count(packed, []byte("BZh91AY&SY")); n > 1 {
			t.Fatalf("%d streams", n)
		}
		r = stdbzip2.NewReader(src)
	default:
		r = c.NewReader(src)
	}
	if err != nil {
		t.Fatal(err)
	}
	plain, err := io.ReadAll(r)
	if _, end := src.Peek(1); err != nil || end == nil {
		t.Fatalf("the error is %v, and that of reading on is %v", err, end)
	}
	return plain
}

func TestPiecesMakeOneStreamWhateverTheCores(t *testing.T) {
	plain := sample(2_700_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(plain[1_000_000:1_100_000])
	for _, c := range pieceCodecs {
		t.Run(c.String(), func(t *testing.T) {
			alone := writeOn(t, 1, c, plain, len(plain))
			if !bytes.Equal(readOneStream(t, c, alone), plain) {
				t.Error("the stream holds other bytes")
			}
			if helped := writeOn(t, 4, c, plain, 70_001); !bytes.Equal(helped, alone) {
				t.Error("the stream depends on the cores, or on the sizes of the writes")
			}
			if whole := c.Compress(nil, plain); len(alone) > len(whole)+len(whole)/200 {
				t.Errorf("the stream has %d bytes, but %d if it is compressed as a whole", len(alone), len(whole))
			}
		})
	}
}

func TestOnePieceIsWhatTheLibraryWrites(t *testing.T) {
	for _, c := range pieceCodecs {
		for _, size := range []int{0, 1, 50, 100_000} {
			if plain := sample(size); !bytes.Equal(writeOn(t, 2, c, plain, 999), c.Compress(nil, plain)) {
				t.Errorf("%v differs for %d bytes", c, size)
			}
		}
	}
}

func TestStreamsThatEndNearTheEndOfAPiece(t *testing.T) {
	plain := sample(2*deflatePiece + 200)
	for _, size := range []int{deflatePiece, deflatePiece + 1, deflatePiece + 40, 2 * deflatePiece, len(plain)} {
		for _, c := range []Codec{Default, Gzip} {
			if !bytes.Equal(readOneStream(t, c, writeOn(t, 2, c, plain[:size], deflatePiece)), plain[:size]) {
				t.Errorf("%v spoils %d bytes", c, size)
			}
		}
	}
}

// Runs of four bytes grow in a block, and longer ones shrink.
func TestBZip2PiecesOfRuns(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	var plain []byte
	for len(plain) < 800_000 {
		plain = append(plain, bytes.Repeat([]byte{byte(len(plain))}, 4)...)
	}
	for len(plain) < 3*maxBZip2Piece {
		plain = append(plain, bytes.Repeat([]byte{byte(rng.IntN(3))}, 250+rng.IntN(15))...)
	}
	if !bytes.Equal(readOneStream(t, BZip2, writeOn(t, 2, BZip2, plain, 100_000)), plain) {
		t.Error("the stream holds other bytes")
	}
}

// A goroutine that outlived its bubble would fail the test.
func TestAFailedOrDroppedStreamEndsItsHelpers(t *testing.T) {
	plain := sample(6 * deflatePiece)
	synctest.Test(t, func(t *testing.T) {
		defer asTask(2)()
		r, dst := io.Pipe()
		full := errors.New("disk full")
		r.CloseWithError(full)
		w := Gzip.NewWriter(dst)
		if _, err := w.Write(plain); !errors.Is(err, full) || !errors.Is(w.Close(), full) || !spare.Idle() {
			t.Errorf("the error is %v, and a core is idle: %v", err, spare.Idle())
		}
		w.Reset(io.Discard)
		_, _ = w.Write(plain)
		if w.Reset(io.Discard); !spare.Idle() {
			t.Error("a helper outlived Reset")
		}
	})
}
