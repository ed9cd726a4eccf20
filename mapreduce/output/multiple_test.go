package output_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// Whole jobs are tested against Hadoop, in compat_test/formats.

// writeAll writes records, whose keys and values alternate, as a task would. It returns the size of its files.
func writeAll(format output.Format, dir string, records ...string) (int64, error) {
	part, err := filesystem.ParsePath(filepath.Join(dir, "part-00000"))
	if err != nil {
		return 0, err
	}
	var key, value writable.Text
	w, err := format.NewRecordWriter(context.Background(), conf.New(), part, &key, &value)
	if err != nil {
		return 0, err
	}
	for i := 0; i < len(records) && err == nil; i += 2 {
		key, value = writable.Text(records[i]), writable.Text(records[i+1])
		err = w.Write(&key, &value)
	}
	err = errors.Join(err, w.Close())
	return w.BytesWritten(), err
}

func ExampleMultiple() {
	// Each value goes to a directory that is named after its key. The key itself is not written.
	byYear := output.Multiple[writable.Text, writable.Text]{
		GenerateFileNameForKeyValue: func(year, _ writable.Text, name string) (string, error) {
			return year.String() + "/" + name, nil
		},
		Format: output.Transform(output.Text{}, func(_, reading writable.Text) (writable.Null, writable.Text, error) {
			return writable.Null{}, reading, nil
		}),
	}

	dir, err := os.MkdirTemp("", "multiple")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if _, err := writeAll(byYear, dir, "1949", "111", "1950", "22", "1949", "78"); err != nil {
		log.Panic(err)
	}
	names, _ := fs.Glob(os.DirFS(dir), "*/part-*")
	for _, name := range names {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		fmt.Printf("%s: %q\n", name, data)
	}
	// Output:
	// 1949/part-00000: "111\n78\n"
	// 1950/part-00000: "22\n"
}

var namedByKey = output.Multiple[writable.Text, writable.Text]{
	Format:                      output.Text{},
	GenerateFileNameForKeyValue: func(key, _ writable.Text, _ string) (string, error) { return key.String(), nil },
}

func TestANameFromTheDataStaysInTheOutput(t *testing.T) {
	root := t.TempDir()
	dir := filepath.Join(root, "out")
	for _, name := range []string{"", ".", "a/..", "..", "../x", "a/../../x", root + "/x", "file:" + root + "/x", "_temporary/x", "_SUCCESS", "a/.b.crc"} {
		if _, err := writeAll(namedByKey, dir, name, "v"); !errors.Is(err, output.ErrBadFileName) || !strings.Contains(err.Error(), fmt.Sprintf("%q", name)) {
			t.Errorf("%q: got %v", name, err)
		}
	}
	if entries, err := os.ReadDir(root); err != nil || len(entries) > 0 {
		t.Errorf("left %v, %v", entries, err)
	}
}

func TestTwoSpellingsOfANameShareAFile(t *testing.T) {
	dir := t.TempDir()
	size, err := writeAll(namedByKey, dir, "a//b", "1", "c", "2", "a/b", "3", "a/./b/", "4")
	data, _ := os.ReadFile(filepath.Join(dir, "a", "b"))
	if want := "a//b\t1\na/b\t3\na/./b/\t4\n"; err != nil || string(data) != want || size != int64(len(want+"c\t2\n")) {
		t.Errorf("got %q, %d bytes in all, and %v", data, size, err)
	}
}

func TestWrappersAreCheckedBeforeAJobStarts(t *testing.T) {
	same := func(key, value writable.Text) (writable.Text, writable.Text, error) { return key, value, nil }
	for want, format := range map[string]output.Format{
		"has no Format":                       output.Multiple[writable.Int, writable.Text]{},
		"output.Multiple takes keys":          namedByKey,
		"needs both":                          output.Transform(nil, same),
		"output.Transform takes keys":         output.Transform(output.Text{}, same),
		"takes keys and values of type *writ": output.SequenceFileAsBinary{},
	} {
		if err := format.CheckOutputSpecs(t.Context(), conf.New(), new(writable.Int), new(writable.Text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnErrorOfTheUsersFunctionsEndsTheWriting(t *testing.T) {
	name := namedByKey
	name.GenerateFileNameForKeyValue = func(_, _ writable.Text, _ string) (string, error) { return "", fs.ErrInvalid }
	actual := output.Transform(output.Text{}, func(k, v writable.Text) (writable.Text, writable.Text, error) { return k, v, fs.ErrInvalid })
	for _, format := range []output.Format{name, actual} {
		if _, err := writeAll(format, t.TempDir(), "k", "v"); !errors.Is(err, fs.ErrInvalid) {
			t.Errorf("%T: got %v", format, err)
		}
	}
}
