package input

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// Path filters, XML and the SequenceFileAs formats are tested against Hadoop, in compat_test/formats.

func withXML(tb testing.TB, files map[string]string) *conf.Configuration {
	c := withInput(tb, files)
	c.Set("xmlinput.start", "<a>")
	c.Set("xmlinput.end", "</a>")
	c.SetInt(maxSizeKey, 1<<20)
	return c
}

func TestXMLIsDecompressedAsOneSplit(t *testing.T) {
	data := []byte(strings.Repeat("<a>some text</a>\r\n", 50_000))
	c := withXML(t, map[string]string{"in/1.bz2": string(compress.BZip2.Compress(nil, data[:1800])), "in/2.gz": string(compress.Gzip.Compress(nil, data))})
	c.SetInt(maxSizeKey, 20)
	if got := valuesBySplit(t, XML{}, c); len(got) != 2 || len(got[0]) != 100 || len(got[1]) != 50_000 {
		t.Errorf("got %d splits, of %d records in all", len(got), len(slices.Concat(got...)))
	}
}

func TestXMLThatEndsTooSoon(t *testing.T) {
	packed := compress.Gzip.Compress(nil, []byte("<a>1"))
	for name, want := range map[string]error{"in/plain": ErrUnclosedRecord, "in/cut.gz": compress.ErrCorrupt} {
		data := map[string]string{"in/plain": "<a>1", "in/cut.gz": string(packed[:len(packed)-9])}[name]
		c := withXML(t, map[string]string{name: data})
		if _, err := openFirst(t, XML{}, c, new(writable.Ignored), new(writable.Text)).Next(); !errors.Is(err, want) || !baddata.Is(err) {
			t.Errorf("%s: got %v", name, err)
		}
		c.SetBoolean(dropTruncatedKey, true)
		if ok, err := openFirst(t, XML{}, c, new(writable.Ignored), new(writable.Text)).Next(); ok || (err == nil) != (name == "in/plain") {
			t.Errorf("%s with %s: got %v and %v", name, dropTruncatedKey, ok, err)
		}
	}
}

func TestXMLSettingsAreCheckedBeforeAJobStarts(t *testing.T) {
	c := withInput(t, map[string]string{"in": ""})
	_, err := XML{}.Splits(t.Context(), c)
	wantError(t, err, "xmlinput.start is not set")
	c.Set("stream.recordreader.class", "com.example.Reader")
	_, err = streamFormat{}.Splits(t.Context(), c)
	wantError(t, err, `stream.recordreader.class is "com.example.Reader"`)
	c.SetBoolean("stream.recordreader.slowmatch", true)
	_, err = StreamXML{}.Splits(t.Context(), c)
	wantError(t, err, "stream.recordreader.slowmatch is true")
}

func TestAFailingPathFilterFailsTheListing(t *testing.T) {
	c := withInput(t, map[string]string{"in/a": ""})
	SetPathFilter(c, DefinePathFilter("Failing", func(context.Context, *conf.Configuration) (filesystem.PathFilter, error) {
		return func(path filesystem.Path) (bool, error) {
			if path.Name() == "a" {
				return false, fs.ErrInvalid
			}
			return true, nil
		}, nil
	}))
	for _, format := range []Format{Text{}, CombineText{}, NLine{}, SequenceFile{}} {
		_, err := format.Splits(t.Context(), c)
		wantError(t, err, "in/a: invalid argument")
	}
}

func TestAnUnknownClassCannotBeReadAsText(t *testing.T) {
	c := withInput(t, nil)
	file, err := os.Create("in")
	must(t, err)
	w, err := seqfile.NewRawWriter(file, "com.example.Key", writable.Int(0).JavaClass(), seqfile.Options{})
	must(t, err)
	must(t, errors.Join(w.Append([]byte("?"), []byte{0, 0, 0, 7}), w.Close(), file.Close()))

	var value writable.Text
	if next(t, openFirst(t, SequenceFileAsText{}, c, new(writable.Ignored), &value)); string(value) != "7" {
		t.Errorf("got %q", value)
	}
	splits, err := SequenceFileAsText{}.Splits(t.Context(), c)
	must(t, err)
	_, err = SequenceFileAsText{}.NewRecordReader(t.Context(), c, splits[0], new(writable.Text), &value)
	wantError(t, err, `"com.example.Key": to be read as text, it needs a Go type`)
}
