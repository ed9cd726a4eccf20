package hdfs

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func setTempDir(t *testing.T, dir string) {
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
}

func TestJournalReplaysTheLastBlock(t *testing.T) {
	dir, data := t.TempDir(), noise(2*journalMemory)
	setTempDir(t, dir)
	var j journal
	for i, size := range []int{journalMemory + 500_000, 0, 1, journalMemory, journalMemory + 1} {
		j.reset()
		want := data[i:][:size]
		for piece := range slices.Chunk(want, 300_001) {
			j.add(piece)
		}
		replay, err := j.replay()
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(replay); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%d bytes: got %d and %v", size, len(got), err)
		}
	}
	j.close()
	if left, err := os.ReadDir(dir); len(left) > 0 || err != nil {
		t.Errorf("%v is left: %v", left, err)
	}
}

func TestJournalWithoutADiskFailsOnlyItsReplay(t *testing.T) {
	setTempDir(t, filepath.Join(t.TempDir(), "missing"))
	var j journal
	j.add(noise(journalMemory + 1))
	_, err := j.replay()
	if wantError(t, err, "no copy of the block", "missing"); j.size != journalMemory+1 {
		t.Errorf("the size is %d", j.size)
	}
}
