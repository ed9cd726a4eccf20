package hadoop_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/java/hadoop"
	"github.com/howdah-mr/howdah/java/lang"
	_ "github.com/howdah-mr/howdah/s3"
)

// Package compat_test/s3shell compares Rename on S3 with Hadoop's.

func onS3(t *testing.T) (*hadoop.FileSystem, *s3test.Server, *s3test.Relay) {
	server, c := s3test.Start(t), conf.New()
	relay := server.Relay(t)
	relay.Configure(c)
	return lang.Must(hadoop.FileSystemOf(t.Context(), c, hadoop.NewPath(server.Path("")))), server, relay
}

func TestObjectIsReplacedOnlyByClose(t *testing.T) {
	fsys, server, _ := onS3(t)
	server.Put(t, "dir/old", []byte("old"))
	for _, name := range []string{"/dir/old", "/new/file"} {
		out := lang.Must(fsys.Create(t.Context(), hadoop.NewPath(name), true))
		lang.Must(out.Write([]byte("new")))
		if got := server.Keys(t, ""); !slices.Equal(got, []string{"dir/old"}) || name == "/dir/old" && string(server.Get(t, "dir/old")) != "old" {
			t.Errorf("%s shows before it is closed: %q", name, got)
		}
		if err := out.Close(); err != nil || string(server.Get(t, name[1:])) != "new" {
			t.Errorf("%s is not stored: %v", name, err)
		}
	}
	if _, err := fsys.Append(t.Context(), hadoop.NewPath("/dir/old")); !strings.Contains(fmt.Sprint(err), "not supported by S3AFileSystem") {
		t.Errorf("got %v", err)
	}
}

func TestUnclosedObjectIsNotStored(t *testing.T) {
	fsys, server, _ := onS3(t)
	server.Put(t, "old", []byte("old"))
	out := lang.Must(fsys.Create(t.Context(), hadoop.NewPath("/old"), true))
	lang.Must(out.Write(make([]byte, 9<<20)))
	if err := fsys.Close(); !strings.Contains(fmt.Sprint(err), "was never closed") {
		t.Errorf("got %v", err)
	}
	if open := server.Uploads(t, ""); len(open) > 0 || string(server.Get(t, "old")) != "old" {
		t.Errorf("the old file has changed, or uploads are open: %v", open)
	}
}

func TestWalkOnS3ListsFlat(t *testing.T) {
	fsys, server, relay := onS3(t)
	for i := range 30 {
		server.Put(t, fmt.Sprintf("dir/%d/a", i), []byte("12"))
	}
	got, err := fsys.ContentSummary(t.Context(), hadoop.NewPath("/dir"))
	if want := (hadoop.ContentSummary{Length: 60, Files: 30, Directories: 31}); got != want || relay.Count() > 10 {
		t.Errorf("got %v from %d requests: %v", got, relay.Count(), err)
	}
}
