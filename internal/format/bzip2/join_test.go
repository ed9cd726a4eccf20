package bzip2

import (
	"bytes"
	stdbzip2 "compress/bzip2"
	"errors"
	"io"
	"math/rand/v2"
	"testing"

	dsnet "github.com/dsnet/compress/bzip2"
)

func smallBlocks(t *testing.T, plain []byte) []byte {
	t.Helper()
	var stream bytes.Buffer
	w, err := dsnet.NewWriter(&stream, &dsnet.WriterConfig{Level: 1})
	if err == nil {
		_, err = w.Write(plain)
	}
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return stream.Bytes()
}

// So many blocks of random lengths meet at every pair of bit positions.
func TestJoinedBlocksAreOneStream(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		var joiner Joiner
		var joined, want []byte
		for range 1 + rng.IntN(30) {
			plain := make([]byte, 1+rng.IntN(60))
			for i := range plain {
				plain[i] = byte(rng.IntN(20))
			}
			next, err := joiner.Join(smallBlocks(t, plain))
			if err != nil {
				t.Fatal(err)
			}
			joined, want = append(joined, next...), append(want, plain...)
		}
		got, err := io.ReadAll(stdbzip2.NewReader(bytes.NewReader(joiner.End(joined))))
		if err != nil || !bytes.Equal(got, want) {
			t.Fatalf("read %d of %d bytes, with the error %v", len(got), len(want), err)
		}
	}
}

func TestOnlyAStreamOfOneBlockIsJoined(t *testing.T) {
	for _, size := range []int{0, 60_000} {
		if _, err := new(Joiner).Join(smallBlocks(t, bytes.Repeat([]byte("ab"), size))); !errors.Is(err, errNotOneBlock) {
			t.Errorf("%d pairs: the error is %v", size, err)
		}
	}
}
