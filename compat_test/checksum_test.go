package compat

import (
	"errors"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

var checksumProbe = hadoop.Probe{Class: "ChecksumProbe"}

// checksumFile is a file that repeats Unit. With a Side it is read, and without one written.
type checksumFile struct {
	Unit   hadoop.Bytes  `json:"unit"`
	Length int           `json:"length"`
	Chunk  int           `json:"chunk,omitempty"`
	Side   *hadoop.Bytes `json:"side,omitempty"`
}

type checksumAnswer struct {
	Side      hadoop.Bytes
	Read      int
	RefusedAt *int64
}

func (f checksumFile) data() []byte {
	return []byte(strings.Repeat(string(f.Unit), f.Length/len(f.Unit)+1)[:f.Length])
}

// enter changes to a new directory, and returns the path of its file "f".
func (f checksumFile) enter(t *testing.T) (filesystem.FileSystem, filesystem.Path) {
	t.Chdir(t.TempDir())
	c := conf.New()
	if f.Chunk != 0 {
		c.Set("file.bytes-per-checksum", strconv.Itoa(f.Chunk))
	}
	path, err := filesystem.ParsePath("f")
	must(t, err)
	fsys, path, err := filesystem.Get(t.Context(), c, path)
	must(t, err)
	return fsys, path
}

// write creates the first third of the file and appends the rest. It returns the
// side file as it is after each write and each close.
func (f checksumFile) write(t *testing.T) (states []checksumFile) {
	t.Run("write", func(t *testing.T) {
		fsys, path := f.enter(t)
		keep := func(length int) {
			side, err := os.ReadFile(".f.crc")
			must(t, err)
			states = append(states, checksumFile{Unit: f.Unit, Length: length, Side: new(hadoop.Bytes(side))})
		}
		open, start := fsys.Create, 0
		for _, end := range []int{f.Length / 3, f.Length} {
			w, err := open(t.Context(), path)
			must(t, err)
			_, err = w.Write(f.data()[start:end])
			must(t, err)
			keep(end)
			must(t, w.Close())
			keep(end)
			open, start = fsys.(filesystem.Appender).Append, end
		}
	})
	return states
}

// read does what ChecksumProbe.java does.
func (f checksumFile) read(t *testing.T) (answer checksumAnswer) {
	t.Run("read", func(t *testing.T) {
		fsys, path := f.enter(t)
		must(t, errors.Join(os.WriteFile("f", f.data(), 0o644), os.WriteFile(".f.crc", []byte(*f.Side), 0o644)))
		var data []byte
		r, err := fsys.Open(t.Context(), path)
		if err == nil {
			data, err = io.ReadAll(r)
			must(t, r.Close())
		}
		if e, ok := errors.AsType[*filesystem.ChecksumError](err); ok {
			answer.RefusedAt = &e.Offset
			return
		}
		must(t, err)
		answer.Read = len(data)
	})
	return answer
}

func TestChecksumSideFilesAreHadoops(t *testing.T) {
	files := []checksumFile{{Unit: "k\tv\n", Length: 4}, {Unit: "abc", Length: 20, Chunk: 7}, {Unit: "\xff\x00x", Length: 70000, Chunk: 30000}}
	for _, length := range []int{0, 1, 511, 512, 513, 1536, 5000} {
		files = append(files, checksumFile{Unit: "0123456", Length: length})
	}
	for i, hadoops := range hadoop.Recorded[checksumAnswer](t, checksumProbe, "checksum_written", files) {
		f := files[i]
		states := f.write(t)
		if ours := *states[len(states)-1].Side; ours != hadoops.Side {
			t.Errorf("%+v: the side file is %x, but Hadoop's is %x", f, ours, hadoops.Side)
		}
		f.Side, f.Chunk = &hadoops.Side, 0
		if got := f.read(t); got != (checksumAnswer{Read: f.Length}) {
			t.Errorf("%+v: read as %+v", f, got)
		}
	}
}

// What is on disk at each step is what a writer would leave if it were killed there.
func TestChecksumHadoopReadsWhateverWeLeave(t *testing.T) {
	files := checksumFile{Unit: "0123456", Length: 2000}.write(t)
	for i, hadoops := range hadoop.Recorded[checksumAnswer](t, checksumProbe, "checksum_left", files) {
		want := checksumAnswer{Read: files[i].Length}
		if ours := files[i].read(t); hadoops != want || ours != want {
			t.Errorf("step %d: Hadoop reads %+v and we %+v, want %+v", i, hadoops, ours, want)
		}
	}
}

func TestChecksumMismatches(t *testing.T) {
	side := checksumFile{Unit: "a", Length: 1536}.write(t)[3].Side
	cases := []struct {
		checksumFile
		silent bool // Hadoop reads it without complaint.
	}{
		{checksumFile{Unit: "b", Length: 1536, Side: side}, false},
		{checksumFile{Unit: hadoop.Bytes(strings.Repeat("a", 600) + "b"), Length: 1536, Side: side}, false},
		{checksumFile{Unit: "a", Length: 1500, Side: side}, false},
		{checksumFile{Unit: "a", Length: 1537, Side: side}, false},
		{checksumFile{Unit: "a", Length: 1024, Side: side}, true},
		{checksumFile{Unit: "a", Length: 0, Side: side}, true},
		{checksumFile{Unit: "a", Length: 9, Side: new(hadoop.Bytes("not checksums"))}, true},
		{checksumFile{Unit: "a", Length: 9, Side: new(hadoop.Bytes(""))}, true},
	}
	var files []checksumFile
	for _, c := range cases {
		files = append(files, c.checksumFile)
	}
	for i, hadoops := range hadoop.Recorded[checksumAnswer](t, checksumProbe, "checksum_mismatches", files) {
		switch ours := files[i].read(t); {
		case ours.RefusedAt == nil:
			t.Errorf("case %d is not refused", i)
		case cases[i].silent != (hadoops.RefusedAt == nil):
			t.Errorf("case %d: Hadoop answers %+v", i, hadoops)
		case !cases[i].silent && !cmp.Equal(ours, hadoops):
			t.Errorf("case %d is refused at %d, but by Hadoop at %d", i, *ours.RefusedAt, *hadoops.RefusedAt)
		}
	}
}
