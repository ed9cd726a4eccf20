package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/writable"
)

// Splits and records are tested against Hadoop, in compat_test.

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

// withInput changes to a new directory, and makes its "in" the input.
func withInput(tb testing.TB, files map[string]string) *conf.Configuration {
	tb.Chdir(tb.TempDir())
	for name, data := range files {
		must(tb, os.MkdirAll(filepath.Dir(name), 0o755))
		must(tb, os.WriteFile(name, []byte(data), 0o644))
	}
	c := conf.New()
	must(tb, AddPaths(c, "in"))
	return c
}

func openFirst(t *testing.T, format Format, c *conf.Configuration, key, value writable.Writable) RecordReader {
	splits, err := format.Splits(t.Context(), c)
	must(t, err)
	reader, err := format.NewRecordReader(t.Context(), c, splits[0], key, value)
	must(t, err)
	t.Cleanup(func() { _ = reader.Close() }) // A test may have closed it.
	return reader
}

func next(t *testing.T, reader RecordReader) {
	if ok, err := reader.Next(); !ok {
		t.Fatalf("no record: %v", err)
	}
}

func TestCheckTypes(t *testing.T) {
	long, text := new(writable.Long), new(writable.Text)
	must(t, Text{}.CheckTypes(long, text))
	must(t, KeyValueText{}.CheckTypes(text, text))
	wantError(t, Text{}.CheckTypes(text, text),
		"input.Text gives keys and values of types *writable.Long and *writable.Text, but the mapper takes *writable.Text and *writable.Text")
	wantError(t, KeyValueText{}.CheckTypes(text, long), "takes *writable.Text and *writable.Long")
	_, err := Text{}.NewRecordReader(t.Context(), conf.New(), new(FileSplit), nil, text)
	wantError(t, err, "takes <nil> and")
	_, err = Text{}.NewRecordReader(t.Context(), conf.New(), nil, long, text)
	wantError(t, err, "want a *input.FileSplit")
}

func TestBadSettingsFailBeforeAnyTask(t *testing.T) {
	for _, c := range []struct {
		format     Format
		key, value string
	}{
		{Text{}, lines.DelimiterKey, ""},
		{Text{}, lines.MaxLengthKey, "0"},
		{Text{}, pathFilterKey, "com.example.Filter"},
		{Text{}, maxSizeKey, "1"},
		{KeyValueText{}, separatorKey, ""},
		{KeyValueText{}, lines.MaxLengthKey, "x"},
	} {
		settings := withInput(t, map[string]string{"in": ""})
		must(t, os.Truncate("in", maxSplits+1))
		settings.Set(c.key, c.value)
		_, err := c.format.Splits(t.Context(), settings)
		wantError(t, err, c.key)
	}
}

func TestLZOIsRefused(t *testing.T) {
	c := withInput(t, map[string]string{"in/a.lzo": "x", "in/0.lzo.txt": "x"})
	for _, format := range []Format{Text{}, KeyValueText{}} {
		_, err := format.Splits(t.Context(), c)
		wantError(t, err, "a.lzo: LZO compression (.lzo) is not supported")
	}
	splits, err := FileSplits(t.Context(), c, nil)
	must(t, err)
	_, err = Text{}.NewRecordReader(t.Context(), c, splits[1], new(writable.Long), new(writable.Text))
	wantError(t, err, "a.lzo: LZO compression (.lzo) is not supported")
}

func TestCorruptFileIsNamed(t *testing.T) {
	packed := compress.Gzip.Compress(nil, []byte("k\tv\nlast"))
	var key, value writable.Text
	reader := openFirst(t, KeyValueText{}, withInput(t, map[string]string{"in/a.gz": string(packed[:len(packed)-3])}), &key, &value)
	if next(t, reader); string(key) != "k" || string(value) != "v" {
		t.Errorf("the first record is %q, %q", key, value)
	}
	_, err := reader.Next()
	wantError(t, err, fmt.Sprintf("a.gz at offset 4: corrupt compressed data (gzip, near compressed byte %d): unexpected EOF", len(packed)-3))
}

func TestSelfOverlappingDelimiterKeepsBZip2Whole(t *testing.T) {
	c := withInput(t, map[string]string{"in/a.bz2": strings.Repeat("x", 30)})
	c.SetInt(maxSizeKey, 10)
	for delimiter, want := range map[string]int{"\r\n": 3, "\n\n": 1} {
		c.Set(lines.DelimiterKey, delimiter)
		if splits, err := (Text{}).Splits(t.Context(), c); len(splits) != want {
			t.Errorf("with %q, got %v and the error %v, want %d splits", delimiter, splits, err, want)
		}
	}
}

func TestPositionAndBytesRead(t *testing.T) {
	c := withInput(t, map[string]string{"in": "a\ntoo long\nb\r\n"})
	c.SetInt(lines.MaxLengthKey, 5)
	var key writable.Long
	reader := openFirst(t, Text{}, c, &key, new(writable.Text))
	for _, want := range [][3]int64{{0, 0, 2}, {2, 11, 14}} {
		next(t, reader)
		at := reader.Position()
		if got := [3]int64{int64(key), at.Offset, reader.BytesRead()}; got != want || at.Path.Name() != "in" {
			t.Errorf("key, offset and bytes read are %v in %s, want %v", got, at.Path, want)
		}
	}
}

// The random jobs hold this rule to Hadoop's.
func TestInTheOldAPIALineAfterDroppedOnesKeepsItsOffset(t *testing.T) {
	for _, format := range []Format{Text{}, NLine{}, CombineText{}} {
		c := withInput(t, map[string]string{"in": "a\ntoo long\nb\n"})
		c.SetInt(lines.MaxLengthKey, 5)
		c.SetInt("mapreduce.input.lineinputformat.linespermap", 3)
		settings.SetOldAPI(c, true)
		var key writable.Long
		reader := openFirst(t, format, c, &key, new(writable.Text))
		next(t, reader)
		if next(t, reader); key != 11 {
			t.Errorf("%T: the key is %d, want 11", format, key)
		}
	}
}

func TestRecordsCannotDamageTheBuffer(t *testing.T) {
	var key, value writable.Text
	reader := openFirst(t, KeyValueText{}, withInput(t, map[string]string{"in": "a\tb\nc\nd\te\n"}), &key, &value)
	for _, want := range []string{"a!!!=b!!!", "c!!!=!!!", "d!!!=e!!!"} {
		next(t, reader)
		if got := fmt.Sprintf("%s=%s", append(key, "!!!"...), append(value, "!!!"...)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	must(t, reader.Close())
	if key != nil || value != nil {
		t.Errorf("%q and %q still point into a pooled buffer", key, value)
	}
}

func TestFileChangesAfterSplitting(t *testing.T) {
	c := withInput(t, map[string]string{"in": "a\nbbb\n"})
	splits, err := Text{}.Splits(t.Context(), c)
	must(t, err)
	must(t, os.Truncate("in", 4))
	reader, err := Text{}.NewRecordReader(t.Context(), c, splits[0], new(writable.Long), new(writable.Text))
	must(t, err)
	next(t, reader)
	if _, err = reader.Next(); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("truncated: %v", err)
	}
	wantError(t, err, "/in at offset 2")
	must(t, reader.Close())

	must(t, os.Remove("in"))
	if _, err := (Text{}).NewRecordReader(t.Context(), c, splits[0], new(writable.Long), new(writable.Text)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("removed: %v", err)
	}
}

func TestNextDoesNotAllocate(t *testing.T) {
	const runs, records = 10, 30_000 // Each run refills the buffer.
	c := withInput(t, map[string]string{"in": strings.Repeat("key\tvalue\n", (runs+1)*records)})
	for format, key := range map[Format]writable.Writable{Text{}: new(writable.Long), KeyValueText{}: new(writable.Text)} {
		reader := openFirst(t, format, c, key, new(writable.Text))
		allocations := testing.AllocsPerRun(runs, func() {
			for range records {
				next(t, reader)
			}
		})
		if allocations > 0 {
			t.Errorf("%T: %v allocations", format, allocations)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const line = "13512345678\t2481\t24681\tsome more text of a line\n"
	small, gzipped := map[string]string{}, map[string]string{}
	for i := range 1000 {
		small[fmt.Sprint("in/", i)] = line
		gzipped[fmt.Sprint("in/", i, ".gz")] = string(compress.Gzip.Compress(nil, []byte(line)))
	}
	large := map[string]string{"in": strings.Repeat(line, 1_000_000)}
	for _, c := range []struct {
		name   string
		format Format
		key    writable.Writable
		files  map[string]string
	}{
		{"Text", Text{}, new(writable.Long), large},
		{"KeyValueText", KeyValueText{}, new(writable.Text), large},
		{"XML", XML{}, new(writable.Long), large},
		{"OneLineFiles", Text{}, new(writable.Long), small},
		{"OneLineGzipFiles", Text{}, new(writable.Long), gzipped},
	} {
		b.Run(c.name, func(b *testing.B) {
			settings := withInput(b, c.files)
			settings.Set("xmlinput.start", "135")
			settings.Set("xmlinput.end", "line\n")
			records := 0
			b.ReportAllocs()
			for b.Loop() {
				splits, err := c.format.Splits(b.Context(), settings)
				must(b, err)
				for _, split := range splits {
					reader, err := c.format.NewRecordReader(b.Context(), settings, split, c.key, new(writable.Text))
					must(b, err)
					ok, err := reader.Next()
					for ; ok; ok, err = reader.Next() {
						records++
					}
					must(b, errors.Join(err, reader.Close()))
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(records), "ns/record")
		})
	}
}
