package har_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/har"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Archives that Hadoop has made are read in compat_test/har.

const index = "/ dir none 0 0 a b.har \n/a file part-0 2 5 \n/b.har file part-0 7 1 \n"

var sound = map[string]string{"_masterindex": fmt.Sprintf("1 \n0 9 0 %d \n", len(index)), "_index": index, "part-0": "..hello!.."}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// writeArchive writes the sound archive with some files changed. An empty one is left out.
func writeArchive(dir string, changes map[string]string) error {
	files := maps.Clone(sound)
	maps.Copy(files, changes)
	err := os.MkdirAll(dir, 0o777)
	for name, text := range files {
		if text != "" {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
		}
	}
	return err
}

func uriOf(dir string) string { return "har:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") }

func get(t *testing.T, name string) (filesystem.FileSystem, filesystem.Path) {
	t.Helper()
	path, err := filesystem.ParsePath(name)
	must(t, err)
	fsys, path, err := filesystem.Get(t.Context(), conf.New(), path)
	must(t, err)
	return fsys, path
}

func newArchive(t *testing.T, changes map[string]string) (fsys filesystem.FileSystem, root filesystem.Path, dir string) {
	dir = filepath.Join(t.TempDir(), "x.har")
	must(t, writeArchive(dir, changes))
	fsys, root = get(t, uriOf(dir))
	return fsys, root, dir
}

func read(t *testing.T, fsys filesystem.FileSystem, path filesystem.Path) (string, error) {
	file, err := fsys.Open(t.Context(), path)
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(file)
	return string(data), errors.Join(err, file.Close())
}

func errorOf[T any](_ T, err error) error { return err }

func TestAFileIsItsRangeOfAPart(t *testing.T) {
	fsys, root, _ := newArchive(t, nil)
	var readers sync.WaitGroup
	for name, want := range map[string]string{"a": "hello", "b.har": "!"} {
		readers.Go(func() {
			file, err := fsys.Open(t.Context(), root.Join(name))
			if err == nil {
				err = errors.Join(iotest.TestReader(file, []byte(want)), file.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	readers.Wait()
}

func TestWrongPaths(t *testing.T) {
	fsys, root, _ := newArchive(t, nil)
	ctx := t.Context()
	other, err := filesystem.ParsePath("har://hdfs-other/x.har")
	must(t, err)
	for _, test := range []struct {
		err, kind error
		want      string
	}{
		{errorOf(fsys.Stat(ctx, root.Join("gone"))), fs.ErrNotExist, "x.har/gone"},
		{errorOf(fsys.Stat(ctx, root.Join("a/below"))), fs.ErrNotExist, "x.har/a/below"},
		{errorOf(fsys.Stat(ctx, root.Join("../gone.har/a"))), fs.ErrNotExist, "gone.har/a"},
		{errorOf(filesystem.Glob(ctx, fsys, root.Join("gone"))), fs.ErrNotExist, "x.har/gone"},
		{errorOf(fsys.Open(ctx, root)), nil, "is a directory"},
		{errorOf(fsys.List(ctx, root.Join("a"))), nil, "not a directory"},
		{errorOf(fsys.List(ctx, root.Parent())), nil, "Invalid path for the Har Filesystem. No name in it ends in .har"},
		{errorOf(fsys.Stat(ctx, other)), nil, "Wrong FS"},
		{errorOf(fsys.Create(ctx, root.Join("new"))), errors.ErrUnsupported, "can only be read"},
		{fsys.MkdirAll(ctx, root.Join("new")), errors.ErrUnsupported, "can only be read"},
		{fsys.Rename(ctx, root.Join("a"), root.Join("new")), errors.ErrUnsupported, "can only be read"},
		{fsys.RemoveAll(ctx, root), errors.ErrUnsupported, "can only be read"},
	} {
		if !strings.Contains(fmt.Sprint(test.err), test.want) || test.kind != nil && !errors.Is(test.err, test.kind) {
			t.Errorf("got the error %v, want %q", test.err, test.want)
		}
	}
}

func TestWrongAuthorities(t *testing.T) {
	for _, test := range []struct{ path, defaultFS, want string }{
		{"har://nn:8020/x.har", "file:/", "'-' is not found"},
		{"har://har-:/x.har", "file:/", "cannot lie on a file system of archives"},
		{"har:///x.har", "har:///y.har", "cannot lie on a file system of archives"},
		{"har://nosuch-place/x.har", "file:/", `No FileSystem for scheme "nosuch"`},
	} {
		c := conf.New()
		c.Set("fs.defaultFS", test.defaultFS)
		path, err := filesystem.ParsePath(test.path)
		must(t, err)
		if _, _, err := filesystem.Get(t.Context(), c, path); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got the error %v, want %q", test.path, err, test.want)
		}
	}
}

// An error that matched ErrNotExist would have a glob pass over the file in silence.
func TestDamageIsNeverTakenForAMissingFile(t *testing.T) {
	for _, test := range []struct {
		file, text string
		kind       error
		want       string
	}{
		{"_index", index[:30], har.ErrCorrupt, "x.har: _index has 30 bytes"},
		{"part-0", "", har.ErrCorrupt, "it lacks part-0, which holds /a"},
		{"part-0", "..hel", har.ErrCorrupt, "/a ends at byte 7 of part-0, which has 5"},
		{"_masterindex", "4 \n", errors.ErrUnsupported, "the version is 4"},
		{"_masterindex", "", nil, "No index file in"},
	} {
		fsys, root, _ := newArchive(t, map[string]string{test.file: test.text})
		for _, err := range []error{errorOf(filesystem.Glob(t.Context(), fsys, root.Join("*"))), errorOf(filesystem.Glob(t.Context(), fsys, root.Join("a")))} {
			if !strings.Contains(fmt.Sprint(err), test.want) || test.kind != nil && !errors.Is(err, test.kind) || errors.Is(err, fs.ErrNotExist) {
				t.Errorf("got the error %v, want %q", err, test.want)
			}
		}
	}
}

func TestAPartThatShrinks(t *testing.T) {
	fsys, root, dir := newArchive(t, nil)
	must(t, errorOf(fsys.Stat(t.Context(), root)))
	must(t, os.Truncate(filepath.Join(dir, "part-0"), 5))
	if _, err := read(t, fsys, root.Join("a")); !baddata.Is(err) || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got the error %v", err)
	}
}

func TestAnArchiveThatIsMadeAnewIsReadAnew(t *testing.T) {
	fsys, root, dir := newArchive(t, nil)
	must(t, errorOf(fsys.Stat(t.Context(), root)))
	const changed = "/ dir none 0 0 a \n/a file part-0 0 3 \n"
	must(t, writeArchive(dir, map[string]string{"_masterindex": fmt.Sprintf("1 \n0 9 0 %d \n", len(changed)), "_index": changed}))
	fsys, root = get(t, root.String())
	if got, err := read(t, fsys, root.Join("a")); got != "..h" || err != nil {
		t.Errorf("got %q and %v", got, err)
	}
}
