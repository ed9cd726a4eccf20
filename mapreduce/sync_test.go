package mapreduce_test

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce"
)

// recordingFS notes each sync, with all that the path held at the time.
type recordingFS struct {
	filesystem.FileSystem
	syncs *[]string
}

func (f recordingFS) SyncAll(ctx context.Context, p filesystem.Path) error {
	var held []string
	err := filepath.WalkDir(p.Path(), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			held = append(held, entry.Name())
		}
		return err
	})
	if err != nil {
		return err
	}
	*f.syncs = append(*f.syncs, strings.Join(held, " "))
	return f.FileSystem.SyncAll(ctx, p)
}

func TestAllOutputIsSyncedBeforeSuccessIsWritten(t *testing.T) {
	var syncs []string
	recording := registerWrapped(func(local filesystem.FileSystem) filesystem.FileSystem { return recordingFS{local, &syncs} })
	withSideFile := define(func(job *textSpec) {
		job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
			dir, err := ctx.WorkOutputPath()
			if err != nil {
				return err
			}
			if err := os.WriteFile(dir.Join("side").Path(), value, 0o666); err != nil {
				return err
			}
			return ctx.Write(key, value)
		}))
	})
	const whole = "out .part-r-00000.crc .part-r-00001.crc _temporary part-r-00000 part-r-00001 side"
	for marked, want := range map[string][]string{"true": {whole, "_SUCCESS"}, "false": {whole}} {
		syncs = nil
		j := newJob(t, withSideFile, files{"a": "k\tv\n"}, recording, "mapreduce.job.reduces=2",
			"mapreduce.fileoutputcommitter.marksuccessfuljobs="+marked)
		if err := j.WaitForCompletion(t.Context(), false); err != nil || !slices.Equal(syncs, want) {
			t.Errorf("%v, and synced %q, want %q", err, syncs, want)
		}
	}
}
