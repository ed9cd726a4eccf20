package filesystem

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/howdah-mr/howdah/conf"
)

// summedDir is a temporary working directory.
type summedDir struct {
	testing.TB
	fsys FileSystem
	dir  Path
}

func enterSummed(tb testing.TB, settings ...string) summedDir {
	tb.Chdir(tb.TempDir())
	return summedDir{TB: tb}.with(settings...)
}

// with returns the same directory under settings given as keys and values.
func (d summedDir) with(settings ...string) summedDir {
	c := conf.New()
	for i := 0; i < len(settings); i += 2 {
		c.Set(settings[i], settings[i+1])
	}
	here, err := ParsePath(".")
	d.must(err)
	d.fsys, d.dir, err = Get(d.Context(), c, here)
	d.must(err)
	return d
}

func (d summedDir) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d summedDir) create(name string) io.WriteCloser {
	d.Helper()
	w, err := d.fsys.Create(d.Context(), d.dir.Join(name))
	d.must(err)
	return w
}

func (d summedDir) append(name string) io.WriteCloser {
	d.Helper()
	w, err := d.fsys.(Appender).Append(d.Context(), d.dir.Join(name))
	d.must(err)
	return w
}

func (d summedDir) finish(w io.WriteCloser, data []byte) {
	d.Helper()
	d.must(errors.Join(errorOf(w.Write(data)), w.Close()))
}

func (d summedDir) open(name string) io.ReadSeekCloser {
	d.Helper()
	r, err := d.fsys.Open(d.Context(), d.dir.Join(name))
	d.must(err)
	d.Cleanup(func() { _ = r.Close() }) // The test may have closed it.
	return r
}

func (d summedDir) read(name string) ([]byte, error) {
	r, err := d.fsys.Open(d.Context(), d.dir.Join(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(r)
	return data, errors.Join(err, r.Close())
}

func (d summedDir) wantContent(name string, want []byte) {
	d.Helper()
	if got, err := d.read(name); err != nil || !bytes.Equal(got, want) {
		d.Errorf("%s has %d bytes, want these %d: %v", name, len(got), len(want), err)
	}
}

// wantOnDisk compares the names that the system lists.
func (d summedDir) wantOnDisk(want string) {
	d.Helper()
	names, err := fs.Glob(os.DirFS("."), "*")
	if got := strings.Join(names, " "); got != want {
		d.Errorf("on disk: %q, want %q: %v", got, want, err)
	}
}

func noise(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // It never fails.
	return data
}

func TestAnyWritesAndAppendsReadBackFromAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	upTo := func(bits int) int { return random.IntN(1 << random.IntN(bits+1)) }
	for _, chunkSize := range []int{1, 7, 512, 20000} {
		d := enterSummed(t, chunkSizeKey, strconv.Itoa(chunkSize))
		data := noise(chunkSize * (70000 / chunkSize))
		d.finish(d.create("whole"), data)
		w := d.create("f")
		for rest := data; len(rest) > 0; {
			n := min(upTo(14), len(rest))
			d.must(errorOf(w.Write(rest[:n])))
			if rest = rest[n:]; random.IntN(3) == 0 {
				d.must(w.Close())
				d.wantContent("f", data[:len(data)-len(rest)])
				w = d.with().append("f") // The file's chunk size holds, not the setting.
			}
		}
		d.must(w.Close())
		whole, _ := os.ReadFile(".whole.crc")
		if side, err := os.ReadFile(".f.crc"); err != nil || !bytes.Equal(side, whole) {
			t.Errorf("chunks of %d: the side file depends on how the data was written: %v", chunkSize, err)
		}

		r := d.with().open("f")
		for range 300 {
			offset, p := random.IntN(len(data)+9), make([]byte, upTo(16))
			d.must(errorOf(r.Seek(int64(offset), io.SeekStart)))
			n, err := io.ReadFull(r, p)
			if want := data[min(offset, len(data)):min(offset+len(p), len(data))]; !bytes.Equal(p[:n], want) {
				t.Fatalf("chunks of %d: %d+%d gives %d bytes, want these %d: %v", chunkSize, offset, len(p), n, len(want), err)
			}
		}
	}
}

func TestCheckedReaderKeepsTheRulesOfIO(t *testing.T) {
	d, data := enterSummed(t), noise(1300)
	d.finish(d.create("f"), data)
	r := d.open("f")
	d.must(iotest.TestReader(r, data))
	if _, err := r.Seek(-1, io.SeekStart); err == nil {
		t.Error("sought before the start")
	}
	d.must(r.Close())
	w := d.append("f")
	d.must(w.Close())
	for _, err := range []error{errorOf(r.Read(data)), errorOf(r.Seek(0, io.SeekStart)), r.Close(), errorOf(w.Write(data)), w.Close()} {
		if !errors.Is(err, fs.ErrClosed) {
			t.Errorf("after Close: %v", err)
		}
	}
	d.wantContent("f", data)
}

func TestNoDamagedByteIsHandedOut(t *testing.T) {
	d, data := enterSummed(t), noise(20000)
	d.finish(d.create("f"), data)
	for _, at := range []int{0, 511, 512, 9000, 19999} {
		damaged := bytes.Clone(data)
		damaged[at] ^= 1
		d.must(os.WriteFile("f", damaged, 0o644))
		for _, size := range []int{1, 700, 1 << 16} {
			var got bytes.Buffer
			_, err := io.CopyBuffer(struct{ io.Writer }{&got}, d.open("f"), make([]byte, size))
			sound := at / 512 * 512
			want := ChecksumError{Path: d.dir.Join("f"), Offset: int64(sound)}
			e, _ := errors.AsType[*ChecksumError](err)
			if e == nil || e.Path != want.Path || e.Offset != want.Offset || !bytes.Equal(got.Bytes(), data[:sound]) {
				t.Errorf("damage at %d, reads of %d: %d bytes, then %v", at, size, got.Len(), err)
			}
		}
	}
}

func TestBadSideFileIsNamedWithTheRemedy(t *testing.T) {
	replace := func(side string) func() error {
		return func() error { return os.WriteFile(".f.crc", []byte(side), 0o644) }
	}
	for reason, spoil := range map[string]func() error{
		"has the CRC":                      func() error { return os.WriteFile("f", make([]byte, 1024), 0o644) },
		"one for a file of 512 bytes has":  func() error { return os.Truncate("f", 512) },
		"one for a file of 1025 bytes has": func() error { return os.Truncate("f", 1025) },
		"has 15 bytes":                     func() error { return os.Truncate(".f.crc", 15) },
		"is cut short":                     replace("crc"),
		"is not a checksum file":           replace("something else"),
		"claims chunks of 0 bytes":         replace("crc\x00\x00\x00\x00\x00"),
		"claims chunks of 2147483647":      replace("crc\x00\x7f\xff\xff\xffsums"),
		"is not a regular file":            func() error { return errors.Join(os.Remove(".f.crc"), os.Mkdir(".f.crc", 0o755)) },
	} {
		d := enterSummed(t)
		d.finish(d.create("f"), noise(1024))
		d.must(spoil())
		for _, err := range []error{errorOf(d.read("f")), errorOf(d.fsys.(Appender).Append(t.Context(), d.dir.Join("f")))} {
			if _, ok := errors.AsType[*ChecksumError](err); !ok {
				t.Fatalf("%s: got %v", reason, err)
			}
			for _, want := range []string{reason, ".f.crc", "delete the side file"} {
				if !strings.Contains(err.Error(), want) {
					t.Errorf("%q lacks %q", err, want)
				}
			}
		}
		d.must(os.Remove(".f.crc"))
		d.must(errorOf(d.read("f")))
	}
}

func TestSideFilesGoWhereTheirFilesGo(t *testing.T) {
	d, ctx := enterSummed(t), t.Context()
	leaveBehind := func(name string) { d.must(os.WriteFile(sideName(name), []byte("stale"), 0o644)) }

	leaveBehind("a")
	d.finish(d.create("a"), []byte("A"))
	if _, err := d.fsys.Create(ctx, d.dir.Join("a")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("created twice: %v", err)
	}
	leaveBehind("b")
	d.must(d.fsys.Rename(ctx, d.dir.Join("a"), d.dir.Join("b")))
	d.wantContent("b", []byte("A"))
	d.wantOnDisk(".b.crc b")
	if list, err := d.fsys.List(ctx, d.dir); len(list) != 1 {
		t.Errorf("listed %v, %v", list, err)
	}
	d.must(d.fsys.RemoveAll(ctx, d.dir.Join("b")))
	d.wantOnDisk("")

	d.must(os.WriteFile("plain", []byte("P"), 0o644))
	leaveBehind("c")
	d.must(d.fsys.Rename(ctx, d.dir.Join("plain"), d.dir.Join("c")))
	d.finish(d.append("c"), []byte("Q"))
	d.wantContent("c", []byte("PQ"))
	d.wantOnDisk("c")
}

func TestNameTooLongForASideFile(t *testing.T) {
	d, long := enterSummed(t), strings.Repeat("n", 255)
	d.finish(d.create(long), []byte("A"))
	d.wantContent(long, []byte("A"))
	d.must(d.fsys.RemoveAll(t.Context(), d.dir.Join(long)))
	d.finish(d.create("short"), []byte("B"))
	d.must(d.fsys.Rename(t.Context(), d.dir.Join("short"), d.dir.Join(long)))
	d.wantOnDisk(long)
}

func TestAppendThroughALinkKeepsBothNamesReadable(t *testing.T) {
	d := enterSummed(t)
	d.finish(d.create("f"), []byte("A"))
	if err := errors.Join(os.Symlink("f", "link"), os.Link(".f.crc", ".link.crc")); err != nil && windows {
		t.Skip("links need a privilege: ", err)
	}
	d.finish(d.append("link"), []byte("B"))
	d.wantContent("f", []byte("AB"))
	d.wantContent("link", []byte("AB"))
	d.wantOnDisk(".f.crc f link")
}

func TestReadingWhileAWriterIsAtWork(t *testing.T) {
	d, data := enterSummed(t), noise(3000)
	w := d.create("f")
	d.must(errorOf(w.Write(data[:700])))
	d.wantContent("f", data[:700])
	d.must(w.Close())

	early := d.open("f")
	w = d.append("f")
	d.must(errorOf(w.Write(data[700:])))
	d.wantContent("f", data)
	d.must(w.Close())
	if got, err := io.ReadAll(early); !bytes.Equal(got, data[:700]) || err != nil {
		t.Errorf("a reader from before the append got %d bytes, %v", len(got), err)
	}

	late := d.open("f")
	d.must(os.Truncate("f", 1024))
	if _, err := io.ReadAll(late); err == nil {
		t.Error("a file shrank unnoticed")
	}
}

func TestAppendNeedsAFile(t *testing.T) {
	d := enterSummed(t)
	appender := d.fsys.(Appender)
	if _, err := appender.Append(t.Context(), d.dir.Join("missing")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	if _, err := appender.Append(t.Context(), d.dir); err == nil {
		t.Error("appended to a directory")
	}
	d.wantOnDisk("")
}

func TestRawFileSystemLeavesNothingStale(t *testing.T) {
	d := enterSummed(t)
	raw := d.with(classKey, rawClass)
	d.finish(d.create("f"), []byte("A"))
	d.must(os.WriteFile("f", []byte("B"), 0o644))
	raw.wantContent("f", []byte("B"))
	if list, err := raw.fsys.List(t.Context(), d.dir); len(list) != 2 {
		t.Errorf("listed %v, %v", list, err)
	}
	raw.finish(raw.append("f"), []byte("C"))
	raw.finish(raw.create("g"), []byte("D"))
	d.wantOnDisk("f g")
}

func TestChunkSizeIsChecked(t *testing.T) {
	for _, size := range []string{"0", "-1", "16777217", "many"} {
		c := conf.New()
		c.Set(chunkSizeKey, size)
		if _, err := NewLocal(t.Context(), c, Path{}); err == nil || !strings.Contains(err.Error(), chunkSizeKey) {
			t.Errorf("%s: %v", size, err)
		}
	}
}

func FuzzSideFile(f *testing.F) {
	f.Add([]byte("k\tv\n"), []byte("crc\x00\x00\x00\x02\x00\x5b\x02\xa3\xff"))
	f.Add([]byte("abc"), []byte("crc\x00\x00\x00\x00\x02sum1sum2"))
	f.Add([]byte{}, []byte("crc?\x00\x00\x02\x00"))
	f.Fuzz(func(t *testing.T, data, side []byte) {
		d := summedDir{TB: t}.with()
		name := filepath.Join(t.TempDir(), "f")
		d.must(errors.Join(os.WriteFile(name, data, 0o644), os.WriteFile(sideName(name), side, 0o644)))
		d.dir = mustParse(t, filepath.Dir(name))
		got, err := d.read("f")
		if _, refused := errors.AsType[*ChecksumError](err); !bytes.HasPrefix(data, got) || !refused && (err != nil || len(got) < len(data)) {
			t.Errorf("read %q, %v", got, err)
		}
	})
}

// BenchmarkSideFiles writes and reads 64 MiB, in the pieces that formats use.
func BenchmarkSideFiles(b *testing.B) {
	const pieces = 256
	piece := noise(256 << 10)
	for name, class := range map[string]string{"checked": "", "raw": rawClass} {
		d := enterSummed(b, classKey, class)
		b.Run("write/"+name, func(b *testing.B) {
			b.SetBytes(int64(pieces * len(piece)))
			for b.Loop() {
				d.must(d.fsys.RemoveAll(b.Context(), d.dir.Join("f")))
				w := d.create("f")
				for range pieces {
					d.must(errorOf(w.Write(piece)))
				}
				d.must(w.Close())
			}
		})
		b.Run("read/"+name, func(b *testing.B) {
			b.SetBytes(int64(pieces * len(piece)))
			for b.Loop() {
				r := d.open("f")
				for range pieces {
					d.must(errorOf(io.ReadFull(r, piece)))
				}
				d.must(r.Close())
			}
		})
	}
}
