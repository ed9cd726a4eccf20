package output_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// descending is a key of a user's own.
type descending struct{ writable.Int }

func (d descending) CompareTo(other descending) int { return other.Int.CompareTo(d.Int) }

// unordered has only the CompareTo of another type.
type unordered struct{ writable.Int }

func TestMapFileKeepsToTheOrderOfAUsersKey(t *testing.T) {
	dir, value := t.TempDir(), new(writable.Int(7))
	path, err := filesystem.ParsePath(dir)
	if err != nil {
		t.Fatal(err)
	}
	w, err := output.MapFile{}.NewRecordWriter(t.Context(), conf.New(), path, new(descending), value)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(w.Write(&descending{3}, value), w.Write(&descending{1}, value)); err != nil {
		t.Fatal(err)
	}
	if err := w.Write(&descending{2}, value); !errors.Is(err, mapfile.ErrOutOfOrder) {
		t.Errorf("got the error %v", err)
	}
	err = w.Close()
	data, dataErr := os.ReadFile(filepath.Join(dir, "data"))
	index, indexErr := os.ReadFile(filepath.Join(dir, "index"))
	if err := errors.Join(err, dataErr, indexErr); err != nil || w.BytesWritten() != int64(len(data)+len(index)) {
		t.Errorf("BytesWritten is %d for %d and %d bytes: %v", w.BytesWritten(), len(data), len(index), err)
	}

	r, err := mapfile.Open[descending, writable.Int](t.Context(), conf.New(), path)
	if err != nil {
		t.Fatal(err)
	}
	got, _, err := r.Get(descending{1})
	if err := errors.Join(err, r.Close()); err != nil || got != *value {
		t.Errorf("got %d and the error %v", got, err)
	}
}

func TestMapFileRefusesBeforeAnyTask(t *testing.T) {
	const compressKey = "mapreduce.output.fileoutputformat.compress"
	for _, test := range []struct {
		key                   writable.Writable
		setting, value, words string
	}{
		{new(unordered), compressKey, "true", "not writable.Comparable"},
		{new(writable.Text), compressKey + ".type", "block", `"block": want NONE, RECORD or BLOCK`},
		{new(writable.Text), compressKey + ".codec", "com.hadoop.compression.lzo.LzoCodec", "LzoCodec"},
		{new(writable.Text), "io.map.index.interval", "often", "often"},
		{new(writable.Text), "io.seqfile.compress.blocksize", "large", "large"},
	} {
		c := conf.New()
		c.Set(compressKey, "true")
		c.Set(test.setting, test.value)
		if err := (output.MapFile{}).CheckOutputSpecs(t.Context(), c, test.key, new(writable.Text)); err == nil || !strings.Contains(err.Error(), test.words) {
			t.Errorf("%T with %s=%s: got the error %v", test.key, test.setting, test.value, err)
		}
	}
}
