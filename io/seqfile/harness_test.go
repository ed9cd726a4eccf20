package seqfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

type (
	text = writable.Text
	pair = [2]string
)

var (
	textClass = text{}.JavaClass()
	marker    = [16]byte([]byte("0123456789ABCDEF"))
	syncPoint = "\xff\xff\xff\xff" + string(marker[:])
	kinds     = []seqfile.Compression{seqfile.NoCompression, seqfile.RecordCompression, seqfile.BlockCompression}
)

// eachKind runs a test under each kind of compression.
func eachKind(t *testing.T, codec compress.Codec, test func(*testing.T, seqfile.Options)) {
	for _, kind := range kinds {
		t.Run(string(kind), func(t *testing.T) { test(t, seqfile.Options{Compression: kind, Codec: codec, SyncMarker: marker}) })
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func wantError(t *testing.T, err, target error, words ...string) {
	t.Helper()
	if err == nil || target != nil && !errors.Is(err, target) {
		t.Fatalf("got the error %v, want %v with %q", err, target, words)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("%q lacks %q", err, word)
		}
	}
}

// randomPairs returns distinct keys, with values of fewer than most bytes.
func randomPairs(rng *rand.Rand, count, most int) []pair {
	pairs := make([]pair, count)
	for i := range pairs {
		value := make([]byte, rng.IntN(most))
		for j := range value {
			value[j] = "\xff\xff\xff0123\x00"[rng.IntN(8)] // Near misses of a sync point.
		}
		pairs[i] = pair{fmt.Sprint(i), string(value)}
	}
	return pairs
}

func somePairs(count, most int) []pair { return randomPairs(rand.New(rand.NewPCG(1, 1)), count, most) }

func appendAll(t testing.TB, w *seqfile.Writer[text, text], pairs []pair) {
	t.Helper()
	for _, p := range pairs {
		must(t, w.Append(text(p[0]), text(p[1])))
	}
	must(t, w.Close())
}

func encode(t testing.TB, options seqfile.Options, pairs []pair) []byte {
	t.Helper()
	var file bytes.Buffer
	w, err := seqfile.NewWriter[text, text](&file, options)
	must(t, err)
	appendAll(t, w, pairs)
	return file.Bytes()
}

func newReader(t testing.TB, file []byte) *seqfile.Reader[text, text] {
	t.Helper()
	r, err := seqfile.NewReader[text, text](bytes.NewReader(file))
	must(t, err)
	t.Cleanup(func() { must(t, r.Close()) })
	return r
}

func rest(r *seqfile.Reader[text, text]) (pairs []pair, _ error) {
	for key, value := range r.All() {
		pairs = append(pairs, pair{string(key), string(value)})
	}
	return pairs, r.Err()
}

// decode reads a file in splits of the given size, up to the first error.
func decode(file []byte, splitSize int) (pairs []pair, err error) {
	for start := 0; err == nil && (start == 0 || start < len(file)); start += splitSize {
		var r *seqfile.Reader[text, text]
		if r, err = seqfile.NewReader[text, text](bytes.NewReader(file)); err != nil {
			break
		}
		_ = r.Split(int64(start), int64(splitSize)) // The error stays for Err.
		var some []pair
		some, err = rest(r)
		pairs, err = append(pairs, some...), errors.Join(err, r.Close())
	}
	return pairs, err
}

const whole = 1 << 30 // as a split size

func pathOf(t testing.TB, name string) filesystem.Path {
	t.Helper()
	path, err := filesystem.ParsePath(name)
	must(t, err)
	return path
}

func save(t testing.TB, dir, name string, file []byte) string {
	t.Helper()
	name = filepath.Join(dir, name)
	must(t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, file, 0o666)))
	return name
}
