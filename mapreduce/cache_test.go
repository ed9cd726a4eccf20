package mapreduce_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/filecache"
)

// readCached writes, for each name in its input, what the cache has under it.
var readCached = define(func(job *textSpec) {
	job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, name *text, _ textValues) error {
		c := ctx.Configuration()
		if string(*name) == "*" {
			plain, err := filecache.Files(c)
			archives, archivesErr := filecache.Archives(c)
			return errors.Join(err, archivesErr, ctx.Write(*name, fmt.Append(nil, plain, archives)))
		}
		path, err := filecache.Path(c, string(*name))
		if errors.Is(err, fs.ErrNotExist) {
			return ctx.Write(*name, text("none"))
		}
		data, readErr := os.ReadFile(path)
		return errors.Join(err, readErr, ctx.Write(*name, data))
	}))
})

func writeZip(t *testing.T, path, member string) {
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	w := zip.NewWriter(file)
	content, err := w.Create(member)
	if err == nil {
		_, err = content.Write([]byte("zipped"))
	}
	if err := errors.Join(err, w.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestTasksFindTheCache(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{"a b%é": {Data: []byte("odd")}, "v2": {Data: []byte("renamed")}, "tree/sub/f": {Data: []byte("deep")}})
	writeZip(t, "d.zip", "en/words")

	job := newJob(t, readCached, files{"a": "*\na b%é\nlist\nv2\ntree/sub/f\nd.zip/en/words\ndict/en/words\n../x\n"})
	c := job.Configuration()
	_, optionsErr := c.ParseGenericOptions([]string{"-files", "a b%é,tree", "-archives", "d.zip"})
	if err := errors.Join(err, optionsErr, filecache.AddFile(c, "v2#list"), filecache.AddArchive(c, "d.zip#dict")); err != nil {
		t.Fatal(err)
	}
	const want = "*\t[list a b%é tree] [dict d.zip]\n../x\tnone\na b%é\todd\nd.zip/en/words\tzipped\n" +
		"dict/en/words\tzipped\nlist\trenamed\ntree/sub/f\tdeep\nv2\tnone\n"
	if got := job.succeed()["part-r-00000"]; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABadCacheIsRefusedBeforeAnyTask(t *testing.T) {
	dir := t.TempDir()
	archive := filepath.Join(dir, "bad.zip")
	writeZip(t, archive, "../../escaped")
	newJob(t, readCached, files{"a": "x"}, "mapreduce.job.cache.archives="+archive).refuse(`bad.zip: member "../../escaped": it would unpack, or link, outside`)
	newJob(t, readCached, files{"a": "x"}, "mapreduce.job.cache.files="+filepath.Join(dir, "absent")).refuse("absent")
}
