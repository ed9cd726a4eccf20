package seqfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

func TestCreateMakesTheDirectoryAndDoesNotOverwrite(t *testing.T) {
	path := pathOf(t, filepath.Join(t.TempDir(), "new", "file"))
	w, err := seqfile.Create[text, text](t.Context(), conf.New(), path, seqfile.Options{})
	must(t, err)
	appendAll(t, w, somePairs(3, 5))
	must(t, w.Close())
	wantError(t, w.Append(nil, nil), fs.ErrClosed)

	wantError(t, errorOf(seqfile.Create[text, text](t.Context(), conf.New(), path, seqfile.Options{})), fs.ErrExist)
	if records, err := seqfile.ReadAll[text, text](t.Context(), conf.New(), path.String()); len(records) != 3 {
		t.Errorf("%d records are left: %v", len(records), err)
	}
}

func TestMarkersDiffer(t *testing.T) {
	if bytes.Equal(encode(t, seqfile.Options{}, nil), encode(t, seqfile.Options{}, nil)) {
		t.Error("two files have the same marker")
	}
}

func TestWritersAndReadersGiveTheSameHeader(t *testing.T) {
	path, metadata := pathOf(t, filepath.Join(t.TempDir(), "file")), map[string]string{"source": "test"}
	want := seqfile.Header{
		Version: 6, KeyClass: textClass, ValueClass: textClass, Metadata: metadata, SyncMarker: marker,
		Compression: seqfile.BlockCompression, CodecClass: "org.apache.hadoop.io.compress.SnappyCodec",
	}
	check := func(who string, got seqfile.Header) {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", who, got, want)
		}
	}
	for i, options := range []seqfile.Options{
		{Compression: seqfile.BlockCompression, Codec: compress.Snappy, Metadata: metadata, SyncMarker: marker},
		{AppendIfExists: true},
	} {
		w, err := seqfile.Create[text, text](t.Context(), conf.New(), path, options)
		must(t, err)
		check(fmt.Sprint("writer ", i), w.Header())
		must(t, w.Close())
	}
	r, err := seqfile.Open[text, text](t.Context(), conf.New(), path)
	must(t, err)
	check("reader", r.Header())
	must(t, r.Close())
}

func TestBadOptionsCreateNothing(t *testing.T) {
	name := filepath.Join(t.TempDir(), "file")
	for cause, options := range map[string]seqfile.Options{
		`"block"`:           {Compression: "block"},
		"block size of -1":  {BlockSize: -1},
		"interval of -1":    {SyncInterval: -1},
		"not the name of a": {},
	} {
		wantError(t, errorOf(seqfile.CreateRaw(t.Context(), conf.New(), pathOf(t, name), textClass, "", options)), nil, cause)
	}
	wantError(t, errorOf(os.Stat(name)), fs.ErrNotExist)
	wantError(t, errorOf(seqfile.NewWriter[text, text](io.Discard, seqfile.Options{AppendIfExists: true})), nil, "needs a path")
}

func TestAppend(t *testing.T) {
	eachKind(t, compress.Snappy, func(t *testing.T, options seqfile.Options) {
		name, want := filepath.Join(t.TempDir(), "file"), somePairs(400, 2000)
		options.AppendIfExists = true
		for _, some := range [][]pair{nil, want[:1], nil, want[1:390], want[390:]} {
			w, err := seqfile.Create[text, text](t.Context(), conf.New(), pathOf(t, name), options)
			must(t, err)
			must(t, w.Sync())
			appendAll(t, w, some)
			options = seqfile.Options{AppendIfExists: true}
		}
		file, err := os.ReadFile(name)
		must(t, err)
		if got, err := decode(file, 10_000); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %d of %d records, and the error %v", len(got), len(want), err)
		}
		if bytes.Contains(file, []byte(syncPoint+syncPoint)) {
			t.Error("two sync points in a row end the file for Hadoop")
		}
	})
}

func TestRefusedAppendChangesNothing(t *testing.T) {
	sound := encode(t, seqfile.Options{Compression: seqfile.RecordCompression, Codec: compress.Snappy}, somePairs(500, 2000))
	plain := header(t, seqfile.NoCompression)
	version5 := "SEQ\x05" + plain[4:len(plain)-len(marker)-4] + string(marker[:])
	for _, test := range []struct {
		file, keyClass string
		options        seqfile.Options
		target         error
		cause          string
	}{
		{string(sound[:len(sound)-1]), textClass, seqfile.Options{}, io.ErrUnexpectedEOF, "at offset"},
		{string(sound), "Other", seqfile.Options{}, seqfile.ErrWrongClass, "wrong key class"},
		{string(sound), textClass, seqfile.Options{Compression: seqfile.BlockCompression}, nil, "BLOCK is not the file's RECORD"},
		{string(sound), textClass, seqfile.Options{Codec: compress.Gzip}, nil, "GzipCodec is not the file's"},
		{version5, textClass, seqfile.Options{}, errors.ErrUnsupported, "version 5"},
		{"a line\n", textClass, seqfile.Options{}, seqfile.ErrNotSequenceFile, "a li"},
	} {
		name := save(t, t.TempDir(), "the-file", []byte(test.file))
		test.options.AppendIfExists = true
		_, err := seqfile.CreateRaw(t.Context(), conf.New(), pathOf(t, name), test.keyClass, textClass, test.options)
		wantError(t, err, test.target, "the-file", test.cause)
		if after, err := os.ReadFile(name); string(after) != test.file {
			t.Errorf("%s: the file has changed: %v", test.cause, err)
		}
	}
}

// failingWriter fails its n-th write only.
type failingWriter struct{ n int }

func (w *failingWriter) Write(p []byte) (int, error) {
	if w.n--; w.n == -1 {
		return 0, errDisk
	}
	return len(p), nil
}

func TestEachFailedWriteIsReportedByClose(t *testing.T) {
	pairs := somePairs(1500, 2000)
	eachKind(t, compress.Snappy, func(t *testing.T, options seqfile.Options) {
		options.BlockSize = 33_000
		for n := 0; ; n++ {
			dst := &failingWriter{n}
			w, err := seqfile.NewWriter[text, text](dst, options)
			must(t, err)
			for _, p := range pairs {
				_ = w.Append(text(p[0]), text(p[1]))
			}
			if err = w.Close(); err == nil && dst.n >= 0 && n > 2 {
				return
			}
			wantError(t, err, errDisk)
		}
	})
}

func TestRecordThatCannotBeSerializedLeavesNoTrace(t *testing.T) {
	var file bytes.Buffer
	w, err := seqfile.NewWriter[text, unwritable](&file, seqfile.Options{})
	must(t, err)
	wantError(t, w.Append(text("bad"), true), nil, "serialize a record")
	must(t, errors.Join(w.Append(text("good"), false), w.Close()))
	if got, err := decode(file.Bytes(), whole); !slices.Equal(got, []pair{{"good", ""}}) {
		t.Errorf("got %q and the error %v", got, err)
	}
}

// unwritable is an empty Text or, if true, fails to be written.
type unwritable bool

func (unwritable) JavaClass() string               { return textClass }
func (*unwritable) ReadFields(*writable.DataInput) {}

func (u unwritable) Write(out *writable.DataOutput) {
	if out.WriteVInt(0); u {
		out.WriteUTF(string(make([]byte, 1<<16)))
	}
}
