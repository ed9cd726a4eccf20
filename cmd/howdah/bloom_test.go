package main

import (
	"errors"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/bloommapfile"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
)

func TestABloomMapFileIsReadAsAMapFile(t *testing.T) {
	dir := t.TempDir()
	path, err := filesystem.ParsePath(dir + "/out/part-r-00000")
	if err != nil {
		t.Fatal(err)
	}
	w, err := bloommapfile.Create[writable.Text, writable.Int](t.Context(), conf.New(), path, mapfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(w.Append(writable.Text("ant"), 1), w.Close()); err != nil {
		t.Fatal(err)
	}
	if got := howdah(t, dir, nil, "text", "out/*/data"); got != (result{0, "ant\t1\n", ""}) {
		t.Errorf("text: %+v", got)
	}
	for _, name := range []string{"out", "out/part-r-00000"} {
		if got := howdah(t, dir, nil, "inspect", name); got.code != 0 || !strings.Contains(got.stdout, "MapFile") || !strings.Contains(got.stdout, "in 1 part\n") {
			t.Errorf("inspect %s: %+v", name, got)
		}
	}
}
