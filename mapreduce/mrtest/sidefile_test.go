package mrtest_test

import (
	"errors"
	"testing"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

var keepLine = mapreduce.Define("keep-line", func(job *mapreduce.Spec[writable.Text, writable.Null]) error {
	job.SetMapperClass(mapreduce.MapperFunc(func(ctx *mapreduce.Context[writable.Text, writable.Null], _ writable.Long, line writable.Text) error {
		dir, err := ctx.WorkOutputPath()
		if err != nil {
			return err
		}
		file, err := filesystem.Create(ctx, ctx.Configuration(), dir.Join("kept").Join("line"))
		if err != nil {
			return err
		}
		_, err = file.Write(line)
		return errors.Join(err, file.Close())
	}))
	return nil
})

func TestSideFile(t *testing.T) {
	if got := mrtest.Run(t, keepLine, mrtest.Lines("ant")).SideFile("kept/line"); string(got) != "ant" {
		t.Errorf("got %q", got)
	}
}
