package ifile

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/iotest"
)

type record struct{ key, value string }

func randomRecords(r *rand.Rand) []record {
	field := func() string { return string(bytes.Repeat([]byte{byte(r.Int())}, r.IntN(1<<r.IntN(10)))) }
	records := make([]record, r.IntN(20))
	for i := range records {
		records[i] = record{field(), field()}
	}
	return records
}

func writeSegment(t testing.TB, records []record, bufferSize int) []byte {
	var file bytes.Buffer
	w := NewWriter(&file, make([]byte, bufferSize))
	for _, r := range records {
		if err := w.Append([]byte(r.key), []byte(r.value)); err != nil {
			t.Fatal(err)
		}
	}
	if size, err := w.EndSegment(); err != nil || size != int64(file.Len()) {
		t.Fatalf("EndSegment = %d, %v after %d bytes", size, err, file.Len())
	}
	return file.Bytes()
}

func readAll(r Reader) (records []record, err error) {
	for r.Next() {
		records = append(records, record{string(r.Key), string(r.Value)})
	}
	return records, r.Err()
}

func readSegment(data []byte, bufferSize int) ([]record, error) {
	return readAll(ReadSegment(bytes.NewReader(data), int64(len(data)), make([]byte, bufferSize)))
}

func TestRoundTrip(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		want := randomRecords(r)
		data := writeSegment(t, want, MaxHeaderSize+r.IntN(300))
		if got, err := readSegment(data, r.IntN(300)); err != nil || !slices.Equal(got, want) {
			t.Fatalf("from a file: got %q, %v, want %q", got, err, want)
		}
		if got, err := readAll(ReadRecords(data[:len(data)-TrailerSize])); err != nil || !slices.Equal(got, want) {
			t.Fatalf("from memory: got %q, %v, want %q", got, err, want)
		}
	}
}

func TestDamageIsFound(t *testing.T) {
	data := writeSegment(t, []record{{"key", "value"}, {"", ""}, {"k", string(make([]byte, 200))}}, 64)
	for i := range data {
		for bit := range 8 {
			damaged := slices.Clone(data)
			damaged[i] ^= 1 << bit
			if _, err := readSegment(damaged, 16); !errors.Is(err, ErrCorrupt) {
				t.Errorf("bit %d of byte %d flipped: %v", bit, i, err)
			}
		}
		if _, err := readAll(ReadSegment(bytes.NewReader(data[:i]), int64(len(data)), nil)); !errors.Is(err, ErrCorrupt) {
			t.Errorf("cut at %d: %v", i, err)
		}
	}
}

func TestReadErrorIsNotCorruption(t *testing.T) {
	_, err := readAll(ReadSegment(iotest.ErrReader(io.ErrClosedPipe), 100, nil))
	if !errors.Is(err, io.ErrClosedPipe) || errors.Is(err, ErrCorrupt) {
		t.Errorf("got %v", err)
	}
}

func FuzzReadSegment(f *testing.F) {
	f.Add(writeSegment(f, []record{{"key", "value"}}, 64))
	f.Add([]byte("\x8c\x7f\xff\xff\xff\x88\x7f\xff\xff\xff\xff\xff\xff\xff\xff\xff0000"))
	f.Fuzz(func(t *testing.T, data []byte) {
		small, smallErr := readSegment(data, 0)
		large, largeErr := readSegment(data, len(data))
		if (smallErr == nil) != (largeErr == nil) || smallErr == nil && !slices.Equal(small, large) {
			t.Errorf("the buffer's size matters: %q, %v against %q, %v", small, smallErr, large, largeErr)
		}
	})
}
