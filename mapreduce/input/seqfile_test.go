package input_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// writeSequence gives each key a value of up to 2,000 random bytes.
func writeSequence(t *testing.T, name string, options seqfile.Options, keys ...string) {
	t.Helper()
	path, err := filesystem.ParsePath(name)
	if err != nil {
		t.Fatal(err)
	}
	w, err := seqfile.Create[writable.Text, writable.Bytes](t.Context(), conf.New(), path, options)
	if err != nil {
		t.Fatal(err)
	}
	noise := rand.NewChaCha8([32]byte{})
	for _, key := range keys {
		value := make([]byte, noise.Uint64()%2000)
		_, _ = noise.Read(value)
		err = errors.Join(err, w.Append(writable.Text(key), value))
	}
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
}

// sequenceKeys reads all splits under one setting of FileInputFormat.
func sequenceKeys(t *testing.T, paths, setting string) (keys []string, splitCount int, _ error) {
	c := conf.New()
	if name, value, ok := strings.Cut(setting, "="); ok {
		c.Set("mapreduce.input.fileinputformat."+name, value)
	}
	if err := input.AddPaths(c, paths); err != nil {
		return nil, 0, err
	}
	splits, err := input.SequenceFile{}.Splits(t.Context(), c)
	if err != nil {
		return nil, 0, err
	}
	for _, split := range splits {
		var key writable.Text
		r, err := input.SequenceFile{}.NewRecordReader(t.Context(), c, split, &key, new(writable.Bytes))
		if err != nil {
			return nil, 0, err
		}
		more, err := r.Next()
		for ; more; more, err = r.Next() {
			keys = append(keys, string(key))
		}
		if err := errors.Join(err, r.Close()); err != nil {
			return nil, 0, err
		}
		if r.BytesRead() != split.Length() {
			t.Errorf("%s: BytesRead is %d", split, r.BytesRead())
		}
	}
	return keys, len(splits), nil
}

func TestSequenceFileReadsEachRecordOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	want := make([]string, 900)
	for i := range want {
		want[i] = fmt.Sprint(i)
	}
	for _, kind := range []seqfile.Compression{seqfile.NoCompression, seqfile.RecordCompression, seqfile.BlockCompression} {
		name := filepath.Join(t.TempDir(), "file.gz") // The extension means nothing here.
		writeSequence(t, name, seqfile.Options{Compression: kind, Codec: compress.LZ4, BlockSize: 150_000}, want...)
		for range 8 {
			setting := fmt.Sprint("split.maxsize=", 50_000+rng.IntN(300_000))
			if got, splits, err := sequenceKeys(t, name, setting); splits < 2 || !slices.Equal(got, want) {
				t.Errorf("%s, %s: %d records in %d splits, and the error %v", kind, setting, len(got), splits, err)
			}
		}
	}
}

func TestSequenceFileFindsTheDataOfMapFiles(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"in/a", "in/m[1],{x}/data", "in/m[1],{x}/index", "in/_m/data", "deep/a", "deep/sub/m/data", "deep/sub/m/index"} {
		writeSequence(t, filepath.Join(dir, name), seqfile.Options{}, name)
	}
	for _, test := range []struct{ pattern, setting, want string }{
		{"in", "", "in/a in/m[1],{x}/data"},
		{"in/*", "", "in/a in/m[1],{x}/data"},
		{"in/m*", "", "in/m[1],{x}/data"},
		{"deep", "input.dir.recursive=true", "deep/a deep/sub/m/data"},
		{"deep", "input.dir.nonrecursive.ignore.subdirs=true", "deep/a"},
	} {
		if keys, _, err := sequenceKeys(t, filepath.Join(dir, test.pattern), test.setting); strings.Join(keys, " ") != test.want {
			t.Errorf("%+v: got %q and the error %v", test, keys, err)
		}
	}
	for pattern, words := range map[string]string{"deep": "sub is neither a file nor a MapFile", "none": "none"} {
		_, _, err := sequenceKeys(t, filepath.Join(dir, pattern), "")
		if _, ok := errors.AsType[*input.InvalidInputError](err); !ok || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got the error %v", pattern, err)
		}
	}
}

func TestSequenceFileNamesBadInput(t *testing.T) {
	name := filepath.Join(t.TempDir(), "the-file")
	writeSequence(t, name, seqfile.Options{Compression: seqfile.BlockCompression, Codec: compress.LZ4}, "a", "b")
	sound, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	replace := func(from, to string) []byte { return bytes.Replace(sound, []byte(from), []byte(to), 1) }
	for _, test := range []struct {
		file  []byte
		want  error
		words string
	}{
		{sound[:len(sound)-3], io.ErrUnexpectedEOF, "at offset 126: "},
		{replace("io.Text", "io.UTF8"), seqfile.ErrWrongClass, "wrong key class"},
		{replace("Lz4Codec", "LzoCodec"), errors.ErrUnsupported, "LzoCodec"},
		{[]byte("PAR1\x15\x04"), seqfile.ErrNotSequenceFile, "Parquet"},
		{nil, seqfile.ErrNotSequenceFile, "empty"},
	} {
		// Under a new name, there is no .crc file to notice the change first.
		bad := filepath.Join(t.TempDir(), "the-file")
		if err := os.WriteFile(bad, test.file, 0o666); err != nil {
			t.Fatal(err)
		}
		_, _, err := sequenceKeys(t, bad, "")
		if !errors.Is(err, test.want) || !strings.Contains(err.Error(), "the-file at offset ") || !strings.Contains(err.Error(), test.words) {
			t.Errorf("got the error %v, want %v with %q", err, test.want, test.words)
		}
	}
}

// A file that was cut between two records looks whole, except to its splits.
func TestSequenceFileThatHasShrunkIsAnError(t *testing.T) {
	name := filepath.Join(t.TempDir(), "the-file")
	writeSequence(t, name, seqfile.Options{Compression: seqfile.NoCompression}, slices.Repeat([]string{"key"}, 300)...)
	c := conf.New()
	c.Set("mapreduce.input.fileinputformat.split.maxsize", "1")
	if err := input.AddPaths(c, name); err != nil {
		t.Fatal(err)
	}
	splits, err := input.SequenceFile{}.Splits(t.Context(), c)
	if err := errors.Join(err, os.Remove(name)); err != nil || len(splits) < 2 {
		t.Fatalf("got %d splits and the error %v", len(splits), err)
	}
	writeSequence(t, name, seqfile.Options{Compression: seqfile.NoCompression}, "key")
	for _, split := range splits {
		r, err := input.SequenceFile{}.NewRecordReader(t.Context(), c, split, new(writable.Text), new(writable.Bytes))
		if err != nil {
			t.Fatal(err)
		}
		more := true
		for more {
			more, err = r.Next()
		}
		if err := errors.Join(err, r.Close()); !errors.Is(err, io.ErrUnexpectedEOF) || !strings.Contains(err.Error(), "has shrunk") {
			t.Errorf("%s: got the error %v", split, err)
		}
	}
}
