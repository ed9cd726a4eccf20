//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// digestOfParts writes an output, with a file beside its parts that must not count.
func digestOfParts(t *testing.T, scan format, parts ...string) (digest, error) {
	t.Helper()
	dir := t.TempDir()
	files := map[string]string{"_logs": dir}
	for i, content := range parts {
		files[fmt.Sprint("part-", i)] = content
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return digestOf(t.Context(), conf.New(), dir, scan)
}

func compare(t *testing.T, scan format, ours, theirs []string, order order, sameParts bool) error {
	t.Helper()
	want, err := digestOfParts(t, scan, ours...)
	if err != nil {
		t.Fatal(err)
	}
	got, err := digestOfParts(t, scan, theirs...)
	if err != nil {
		return err
	}
	return got.agrees(want, order, sameParts)
}

func checkError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func TestLinesAgree(t *testing.T) {
	const a, b, c, d = "a\t1\n", "b\t2\n", "c\t3\n", "d\t4\n"
	ours := []string{a + c, b + d}
	for _, test := range []struct {
		name      string
		theirs    []string
		order     order
		sameParts bool
		want      string
	}{
		{"the same", ours, withinParts, true, ""},
		{"shuffled", []string{d + a + c + b}, unsorted, false, ""},
		{"cut elsewhere", []string{a + b, "", c + d}, overAllParts, false, ""},
		{"a changed value", []string{a + c, b + "d\t5\n"}, unsorted, false, "other records"},
		{"swapped values", []string{"a\t3\nc\t1\n", b + d}, unsorted, false, "other records"},
		{"one record for another", []string{a + a, b + d}, unsorted, false, "other records"},
		{"no last newline", []string{a + c, b + "d\t4"}, unsorted, false, "other records"},
		{"a lost record", []string{a + c, b}, unsorted, false, "3 records, not 4"},
		{"a repeated record", []string{a + c, b + d + d}, unsorted, false, "5 records, not 4"},
		{"nothing", []string{""}, unsorted, false, "empty"},
		{"an unsorted part", []string{a + b, d + c}, withinParts, false, "not sorted"},
		{"overlapping parts", ours, overAllParts, false, "not sorted"},
		{"another order", []string{c + a, b + d}, unsorted, true, "another order"},
		{"a record in another part", []string{a, b + c + d}, withinParts, true, "other files"},
		{"one part more", []string{a + c, b + d, ""}, withinParts, true, "other files"},
	} {
		t.Run(test.name, func(t *testing.T) {
			checkError(t, compare(t, lines, ours, test.theirs, test.order, test.sameParts), test.want)
		})
	}
}

func TestTeraRecordsAgree(t *testing.T) {
	low, high := strings.Repeat("\n", teraRecordSize), strings.Repeat("\xff", teraRecordSize)
	for want, theirs := range map[string][]string{
		"":               {low + high},
		"not sorted":     {high, low},
		"other records":  {low, high[1:] + "x"},
		"unexpected EOF": {low, high + "x"},
	} {
		checkError(t, compare(t, teraRecords, []string{low, high}, theirs, overAllParts, false), want)
	}
}

func TestSequenceFilesAgree(t *testing.T) {
	file := func(compression seqfile.Compression, codec compress.Codec, key, value string) []string {
		var data bytes.Buffer
		w, err := seqfile.NewWriter[writable.Text, writable.Text](&data, seqfile.Options{Compression: compression, Codec: codec})
		if err != nil {
			t.Fatal(err)
		}
		checkError(t, w.Append(writable.Text(key), writable.Text(value)), "")
		checkError(t, w.Close(), "")
		return []string{data.String()}
	}
	ours := file(seqfile.BlockCompression, compress.Snappy, "ab", "c")
	for want, theirs := range map[string][]string{
		"":              file(seqfile.BlockCompression, compress.Snappy, "ab", "c"),
		"other records": file(seqfile.BlockCompression, compress.Snappy, "a", "bc"),
		"RECORD":        file(seqfile.RecordCompression, compress.Snappy, "ab", "c"),
		"DefaultCodec":  file(seqfile.BlockCompression, compress.Default, "ab", "c"),
	} {
		checkError(t, compare(t, snappyBlocks, ours, theirs, withinParts, true), want)
	}
}
