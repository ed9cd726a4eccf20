package mapfile_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

type (
	number = writable.Int
	record = seqfile.Record[number, number]
)

var plain = mapfile.Options{Data: seqfile.Options{Compression: seqfile.NoCompression}, IndexInterval: 2}

// unchecked lets a test change a file behind the back of its checksums.
func unchecked() *conf.Configuration {
	c := conf.New()
	c.Set("fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem")
	return c
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err, target error, words string) {
	t.Helper()
	if err == nil || target != nil && !errors.Is(err, target) || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want %v with %q", err, target, words)
	}
}

func pathOf(t testing.TB, dir string) filesystem.Path {
	path, err := filesystem.ParsePath(dir)
	must(t, err)
	return path
}

// write gives each key its place as its value.
func write(t testing.TB, dir string, options mapfile.Options, keys ...number) (records []record) {
	w, err := mapfile.Create[number, number](t.Context(), unchecked(), pathOf(t, dir), options)
	must(t, err)
	for i, key := range keys {
		must(t, w.Append(key, number(i)))
		records = append(records, record{Key: key, Value: number(i)})
	}
	must(t, w.Close())
	return records
}

func open(t *testing.T, dir string) *mapfile.Reader[number, number] {
	r, err := mapfile.Open[number, number](t.Context(), unchecked(), pathOf(t, dir))
	must(t, err)
	t.Cleanup(func() { must(t, r.Close()) })
	return r
}

func collect(scan iter.Seq2[record, error]) (records []record, _ error) {
	for record, err := range scan {
		if err != nil {
			return records, err
		}
		records = append(records, record)
	}
	return records, nil
}

func TestLookUpsAgreeWithASortedSlice(t *testing.T) {
	for seed := range uint64(60) {
		rng, dir := rand.New(rand.NewPCG(seed, 0)), t.TempDir()
		keys := make([]number, seed/3*4)
		for i := range keys {
			keys[i] = number(rng.IntN(50))
		}
		slices.Sort(keys)
		kind := []seqfile.Compression{seqfile.NoCompression, seqfile.RecordCompression, seqfile.BlockCompression}[seed%3]
		data := seqfile.Options{Compression: kind, Codec: compress.Snappy, BlockSize: 1 + rng.IntN(80), SyncInterval: 1 + rng.IntN(80)}
		all := write(t, dir, mapfile.Options{Data: data, IndexInterval: 1 + rng.IntN(9)}, keys...)

		r := open(t, dir)
		want := func(what string, i int, got record, found bool, err error) {
			t.Helper()
			if exists := 0 <= i && i < len(all); err != nil || found != exists || found && got != all[i] {
				t.Fatalf("seed %d: %s gives %v, %t, %v: want record %d of %v", seed, what, got, found, err, i, keys)
			}
		}
		for _, n := range rng.Perm(53) {
			key := number(n - 1)
			after, exact := slices.BinarySearch(keys, key)
			at, before := -1, after-1
			if exact {
				at, before = after, after
			}
			value, found, err := r.Get(key)
			want(fmt.Sprint("Get ", key), at, record{Key: key, Value: value}, found, err)
			got, found, err := r.GetClosest(key, false)
			want(fmt.Sprint("after ", key), after, got, found, err)
			got, found, err = r.GetClosest(key, true)
			want(fmt.Sprint("before ", key), before, got, found, err)
			if tail, err := collect(r.From(key)); err != nil || !slices.Equal(tail, all[after:]) {
				t.Fatalf("seed %d: From(%d) gives %v, %v", seed, key, tail, err)
			}
		}
		last, found, err := r.FinalKey()
		want("FinalKey", len(all)-1, record{Key: last, Value: number(len(all) - 1)}, found, err)
		if got, err := collect(r.All()); err != nil || !slices.Equal(got, all) {
			t.Fatalf("seed %d: All gives %v, %v", seed, got, err)
		}
	}
}

func TestTheHeaderIsNotThatOfTheIndex(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, plain, 1, 2, 3)
	if h := open(t, dir).Header(); h.ValueClass != number(0).JavaClass() || h.Compression != seqfile.NoCompression {
		t.Errorf("got %+v, want the header of the data", h)
	}
}

func TestKeysAreCopiedAndValuesAreTheCallers(t *testing.T) {
	dir := pathOf(t, t.TempDir())
	w, err := mapfile.Create[writable.Text, writable.Text](t.Context(), conf.New(), dir, mapfile.Options{})
	must(t, err)
	key := writable.Text("b")
	must(t, w.Append(key, key))
	key[0] = 'a'
	wantError(t, w.Append(key, key), mapfile.ErrOutOfOrder, "key out of order: a after b")
	key[0] = 'c'
	must(t, errors.Join(w.Append(key, key), w.Close()))

	r, err := mapfile.Open[writable.Text, writable.Text](t.Context(), conf.New(), dir)
	must(t, err)
	b, _, errB := r.GetClosest(nil, false)
	c, _, errC := r.Get(key)
	if must(t, errors.Join(errB, errC, r.Close())); fmt.Sprint(b.Key, b.Value, c) != "b b c" {
		t.Errorf("got %s and %s", b, c)
	}
}

func TestOrderOfAComparator(t *testing.T) {
	dir, descending := t.TempDir(), func(a, b number) int { return cmp.Compare(b, a) }
	w, err := mapfile.CreateFunc[number, number](t.Context(), conf.New(), pathOf(t, dir), plain, descending)
	must(t, err)
	for n := range number(9) {
		must(t, w.Append(-n, n))
	}
	must(t, w.Close())
	r, err := mapfile.OpenFunc[number, number](t.Context(), conf.New(), pathOf(t, dir), descending)
	must(t, err)
	if value, found, err := r.Get(-5); value != 5 || !found {
		t.Errorf("got %d, %t, %v", value, found, err)
	}
	must(t, r.Close())
	_, _, err = open(t, dir).Get(-5)
	wantError(t, err, mapfile.ErrOutOfOrder, "another comparator")
}

func TestLookUpDuringAScanIsAnError(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, plain, 1, 2, 3)
	r := open(t, dir)
	var last error
	for _, last = range r.All() {
		_, _, err := r.Get(3)
		must(t, err)
	}
	wantError(t, last, nil, "moved during a scan")
}

func TestDamageIsNotTakenForAMissingKey(t *testing.T) {
	const recordSize = 16
	other := t.TempDir()
	write(t, other, plain, 0, 10, 20, 30, 40, 50)
	cut := func(name string, by int64) func(dir string) error {
		return func(dir string) error {
			info, err := os.Stat(filepath.Join(dir, name))
			must(t, err)
			return os.Truncate(filepath.Join(dir, name), info.Size()-by)
		}
	}
	for _, test := range []struct {
		damage func(dir string) error
		target error
		words  string
	}{
		{func(dir string) error { return os.Remove(filepath.Join(dir, "index")) }, fs.ErrNotExist, "index"},
		{func(dir string) error { return os.Rename(filepath.Join(other, "index"), filepath.Join(dir, "index")) }, seqfile.ErrCorrupt, "the data lacks it"},
		{cut("index", 1), io.ErrUnexpectedEOF, "index at offset"},
		{cut("data", 1), io.ErrUnexpectedEOF, "data at offset"},
		{cut("data", 2*recordSize), seqfile.ErrCorrupt, "data at offset"},
		{cut("data", 3*recordSize), seqfile.ErrCorrupt, "data at offset"},
	} {
		dir := t.TempDir()
		write(t, dir, plain, 1, 2, 3, 4, 5, 6)
		must(t, test.damage(dir))
		_, _, err := open(t, dir).Get(6)
		wantError(t, err, test.target, test.words)
	}
}

func TestRefusals(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, plain, 1)
	_, err := mapfile.Open[writable.Text, number](t.Context(), conf.New(), pathOf(t, dir))
	wantError(t, err, seqfile.ErrWrongClass, "wrong key class")
	for words, options := range map[string]mapfile.Options{
		"exists": {}, "interval is -1": {IndexInterval: -1}, "append to": {Data: seqfile.Options{AppendIfExists: true}},
	} {
		_, err := mapfile.Create[number, number](t.Context(), conf.New(), pathOf(t, dir), options)
		wantError(t, err, nil, words)
	}
}

func TestParts(t *testing.T) {
	dir := t.TempDir()
	openParts := func(partition func(_, _ number, _ int) int) (*mapfile.Parts[number, number], error) {
		return mapfile.OpenParts[number, number](t.Context(), conf.New(), pathOf(t, dir), partition)
	}
	must(t, os.WriteFile(filepath.Join(dir, "_SUCCESS"), nil, 0o666))
	_, err := openParts(nil)
	wantError(t, err, fs.ErrNotExist, "holds no MapFiles")

	write(t, filepath.Join(dir, "part-r-00000"), plain, 1, 2)
	write(t, filepath.Join(dir, "part-r-00002"), plain, 20, 21)
	_, err = openParts(nil)
	wantError(t, err, nil, "part-r-00002 where part 1 should be")
	_, err = mapfile.Open[number, number](t.Context(), conf.New(), pathOf(t, dir))
	wantError(t, err, fs.ErrNotExist, "use mapfile.OpenParts")

	write(t, filepath.Join(dir, "part-r-00001"), plain)
	parts, err := openParts(func(key, _ number, _ int) int { return int(key / 10) })
	must(t, err)
	for key, want := range map[number]bool{2: true, 3: false, 10: false, 21: true} {
		if value, found, err := parts.Get(key); found != want || found && value != 1 || err != nil {
			t.Errorf("Get(%d) gives %d, %t, %v", key, value, found, err)
		}
	}
	_, _, err = parts.Get(30)
	wantError(t, err, nil, "Illegal partition for 30 (3)")
	must(t, parts.Close())
	_, _, err = parts.Get(2)
	wantError(t, err, fs.ErrClosed, "")

	must(t, os.WriteFile(filepath.Join(dir, "part-r-00003"), nil, 0o666))
	_, err = openParts(nil)
	wantError(t, err, nil, "part-r-00003 is not a MapFile")
}

// Whatever an index says, a look-up in sound data is right or is an error.
func FuzzIndex(f *testing.F) {
	dir := f.TempDir()
	write(f, dir, plain, 0, 1, 2, 3, 4, 5)
	f.Add([]byte{0, 92, 2, 124, 4, 156}, uint8(3))
	f.Add([]byte{0, 93, 9, 255, 1, 0}, uint8(5))
	f.Fuzz(func(t *testing.T, entries []byte, key uint8) {
		index := filepath.Join(dir, "index")
		must(t, os.Remove(index))
		w, err := seqfile.Create[number, writable.Long](t.Context(), unchecked(), pathOf(t, index), plain.Data)
		must(t, err)
		for ; len(entries) >= 2; entries = entries[2:] {
			must(t, w.Append(number(entries[0]), writable.Long(entries[1])))
		}
		must(t, w.Close())
		if value, found, err := open(t, dir).Get(number(key)); err == nil && (found != (key < 6) || found && value != number(key)) {
			t.Errorf("Get(%d) gives %d, %t", key, value, found)
		}
	})
}
