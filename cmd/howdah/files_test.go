package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// What text prints for good files is compared with hadoop fs -text in compat_test.

const (
	textClass = "org.apache.hadoop.io.Text"
	longClass = "org.apache.hadoop.io.LongWritable"
)

var uncompressed = seqfile.Options{Compression: seqfile.NoCompression}

// sequenceFile returns a file of Text keys, from serialized keys and values in turn.
func sequenceFile(t *testing.T, valueClass string, options seqfile.Options, records ...string) string {
	var file bytes.Buffer
	w, err := seqfile.NewRawWriter(&file, textClass, valueClass, options)
	for i := 0; i < len(records) && err == nil; i += 2 {
		err = w.Append([]byte(records[i]), []byte(records[i+1]))
	}
	if err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

func position(offset int) string {
	var out writable.DataOutput
	out.WriteLong(int64(offset))
	return string(out.Bytes())
}

func gzipped(s string) string { return string(compress.Gzip.Compress(nil, []byte(s))) }

func cut(s string, n int) string { return s[:len(s)-n] }

func TestText(t *testing.T) {
	const flow = "\x00\x03135\x00\x00\x00\x07"
	good := sequenceFile(t, textClass, uncompressed, "\x01a", "\x01x", "\x01b", "\x01\xff")
	dir := writeFiles(t, map[string]string{
		"good":     good,
		"short":    cut(good, 1),
		"bad":      sequenceFile(t, longClass, uncompressed, "\x01a", "123456789"),
		"flows":    sequenceFile(t, "com.example.Flow", uncompressed, "\x01a", flow),
		"maps":     sequenceFile(t, "org.apache.hadoop.io.MapWritable", uncompressed, "\x01a", "\x01\x01\x00\x01F\x00\x00\x00\x01\x8c\x01k\x01"+flow),
		"lines":    "one\r\n\n\"\xff",
		"lines.gz": gzipped("one\ntwo\n"),
		"short.gz": cut(gzipped("one\n"), 3),
		"empty.gz": "",
		"x.lzo":    "data",
		"parquet":  "PAR1\x15\x00\x15\x08\x00\x00\x00PAR1",
		"orc":      "ORC\x00\x03ORC\x17",
		"avro":     "Obj\x01\x00",
		"dir/a":    "a\n",
	})
	for _, test := range []struct {
		args           string
		code           int
		stdout, stderr string
	}{
		{"-D a=b -json good", 0, "{\"key\":\"a\",\"value\":\"x\"}\n{\"key\":\"b\",\"value\":\"\ufffd\"}\n", ""},
		{"-json lines", 0, "{\"key\":0,\"value\":\"one\"}\n{\"key\":5,\"value\":\"\"}\n{\"key\":6,\"value\":\"\\\"\ufffd\"}\n", ""},
		{"-json lines.gz", 0, "{\"key\":0,\"value\":\"one\"}\n{\"key\":4,\"value\":\"two\"}\n", ""},
		{"-key hex -value vint,hex good", 0, "01 61\t1\t78\n01 62\t1\tff\n", ""},
		{"flows", 0, "a\t00 03 31 33 35 00 00 00 07\n", `"com.example.Flow" is unknown`},
		{"-value phone:utf,up:int flows", 0, "a\t135\t7\n", ""},
		{"-json -class com.example.Flow=phone:utf,up:int flows", 0, `{"key":"a","value":{"phone":"135","up":7}}` + "\n", ""},
		{"-json maps", 0, `{"key":"a","value":"0101000146000000018c016b01000331333500000007"}` + "\n", `"F" is unknown`},
		{"-class F=phone:utf,up:int maps", 0, "a\t{k={phone=135, up=7}}\n", ""},

		{"-value utf flows", 1, "", "4 of its 9 bytes are left over"},
		{"short dir/a", 1, "a\tx\na\n", "short at offset 90"},
		{"bad", 1, "", "bad at offset 86: cannot read " + longClass},
		{"short.gz", 1, "one\n", "short.gz at offset 4 of its decompressed bytes"},
		{"empty.gz", 1, "", "empty.gz at offset 0"},
		{"-json empty.gz", 1, "", "empty.gz at offset 0"},
		{"x.lzo", 1, "", "x.lzo at offset 0"},
		{"parquet", 1, "", "parquet at offset"},
		{"orc", 1, "", "orc at offset"},
		{"-json avro", 1, "", "avro at offset"},
		{"dir", 1, "", "Is a directory"},
		{"missing dir/* none*", 1, "a\n", "none*: No such file or directory\nhowdah text: could not print 2 of 3 paths"},
		{"nosuch://place/a", 1, "", `No FileSystem for scheme "nosuch"`},

		{"", 2, "", "Usage: howdah text"},
		{"-json", 2, "", "want at least one PATH"},
		{"good -json", 2, "", "options go before the paths"},
		{"-json -D a=b good", 2, "", "Usage: howdah text [generic options] [options]"},
		{"-json -D a=b good", 2, "", "cannot use -D here: generic options go first"},
		{"-json -Da=b good", 2, "", "generic options go first"},
		{"-json -fs file:/// good", 2, "", "generic options go first"},
		{"-value integer good", 2, "", "want a type"},
		{"-class int good", 2, "", "want CLASS=FIELDS"},
	} {
		got := howdah(t, dir, nil, strings.Fields("text "+test.args)...)
		if got.code != test.code || got.stdout != test.stdout || !strings.Contains(got.stderr, test.stderr) || test.stderr == "" && got.stderr != "" {
			t.Errorf("%s:\n got %+v\nwant %d, %q and %q", test.args, got, test.code, test.stdout, test.stderr)
		}
	}
}

func TestTextEndsQuietlyWhenNobodyReads(t *testing.T) {
	// Each file fills the buffer before its damage is reached.
	long := strings.Repeat("x", 1<<20)
	dir := writeFiles(t, map[string]string{
		"short":    "a\n",
		"long.gz":  cut(gzipped(long+"\n"+long), 3),
		"sequence": cut(sequenceFile(t, "org.apache.hadoop.io.BytesWritable", uncompressed, "\x00", "\x00\x10\x00\x00"+long, "\x00", "1234"), 1),
	})
	for _, args := range []string{"short missing", "long.gz", "-json long.gz", "sequence"} {
		r, w, err := os.Pipe()
		if err != nil || r.Close() != nil {
			t.Fatal(err)
		}
		var stderr strings.Builder
		cmd := command(t, dir, nil, strings.Fields("text "+args)...)
		cmd.Stdout, cmd.Stderr = w, &stderr
		if err := cmd.Run(); err != nil || stderr.Len() > 0 {
			t.Errorf("%s: %v, %s", args, err, &stderr)
		}
		_ = w.Close()
	}
}

func TestInspectReport(t *testing.T) {
	options := seqfile.Options{Compression: seqfile.RecordCompression, Codec: compress.Snappy, Metadata: map[string]string{"by": "me", "z": "a\nb"}}
	files := map[string]string{
		"out/part-r-00000":    sequenceFile(t, "Flow", options, "\x01a", "1", "\x01b", "2"),
		"out/part-r-00001":    sequenceFile(t, "Flow", options),
		"out/rejects/a.gz":    gzipped("a\r\nb\rc"),
		"out/rejects/b":       gzipped(""),
		"out/_logs/history":   "Obj\x01",
		"out/.part-r-00000.x": "Obj\x01",
	}
	dir := writeFiles(t, files)
	got := howdah(t, dir, nil, "inspect", "out")
	sizes, total := []any{}, 0
	for _, name := range []string{"part-r-00000", "part-r-00001", "rejects/a.gz", "rejects/b"} {
		sizes, total = append(sizes, len(files["out/"+name])), total+len(files["out/"+name])
	}
	want := fmt.Sprintf(`Directory:   DIR/out/

Format:      SequenceFile, version 6
Key class:   org.apache.hadoop.io.Text
Value class: Flow
Compression: RECORD
Codec:       org.apache.hadoop.io.compress.SnappyCodec
Metadata:    by = me
Metadata:    "z = a\nb"
Note:        Flow is an unknown class, so its bytes were read but not decoded

     Records           Bytes  Part
           2 %15d  part-r-00000
           0 %15d  part-r-00001

Format:      text
Codec:       org.apache.hadoop.io.compress.GzipCodec

     Records           Bytes  Part
           3 %15d  rejects/a.gz

Format:      text
Codec:       org.apache.hadoop.io.compress.GzipCodec
Note:        the name does not end in .gz, so a job would not use this codec

     Records           Bytes  Part
           0 %15d  rejects/b

           5 %15d  in 4 parts

DIR/out has no _SUCCESS: if a job wrote it, that job may not have finished.
`, append(sizes, total)...)
	uri := regexp.MustCompile(`file:.*` + regexp.QuoteMeta(filepath.Base(dir)))
	if got.stdout = uri.ReplaceAllString(got.stdout, "DIR"); got != (result{0, want, ""}) {
		t.Errorf("got %+v\nwant %s", got, want)
	}
}

func TestInspectFindsEachDamagedPart(t *testing.T) {
	data := sequenceFile(t, textClass, uncompressed, "\x01a", "\x01x", "\x01b", "\x01y")
	const first, second = 78, 90 // the offsets of its records
	index := sequenceFile(t, longClass, uncompressed, "\x01a", position(first), "\x01b", position(second))
	badSum := []byte(gzipped("a\n"))
	badSum[len(badSum)-8]++
	dir := writeFiles(t, map[string]string{
		"seq/_SUCCESS": "", "seq/part-0": data, "seq/part-1": cut(data, 1), "seq/part-2": "", "seq/part-3": "X" + data[1:],
		"seq/part-4": sequenceFile(t, textClass, uncompressed, "\x01a", "\x05x"),
		"seq/part-5": strings.Replace(sequenceFile(t, textClass, seqfile.Options{Codec: compress.LZ4}), "Lz4", "Lzx", 1),

		"text/_SUCCESS": "", "text/part-0": "", "text/part-1.gz": string(badSum), "text/part-2.gz": gzipped("a\n") + "junk",
		"text/part-3.snappy": cut(string(compress.Snappy.Compress(nil, []byte("abcdef"))), 3), "text/part-4": "RCF\x01",

		"map/_SUCCESS": "", "map/part-0/data": data, "map/part-0/index": index,
		"map/part-1/data": data[:second], "map/part-1/index": index,
		"map/part-2/data": data, "map/part-2/index": sequenceFile(t, longClass, uncompressed, "\x01a", position(second)),
		"map/part-3/data": data, "map/part-3/index": cut(index, 1),
		"map/part-4/data": data, "map/part-4/index": data,
		"map/part-5/data": data, "map/part-6/index": index,

		"lookup/data": data, "lookup/index": index, "unfinished/_temporary/a": "",
	})
	for _, test := range []struct {
		args   string
		code   int
		stdout string
		stderr []string // a pattern for each line
	}{
		{"seq", 1, "part-1  FAILED", []string{
			"part-1 at offset 90", "part-2 at offset 0: not a SequenceFile", "part-3 at offset 0: not a SequenceFile",
			"part-4 at offset 78: cannot read " + textClass, "part-5.*LzxCodec", "5 of 6 parts",
		}},
		{"text", 1, "Format:      RCFile", []string{"part-1.gz.*checksum", "part-2.gz", "part-3.snappy", "part-4.*RCFile", "4 of 5 parts"}},
		{"map", 1, "Format:      MapFile, version 6", []string{
			"part-1/index.*data ends at 90", "part-2/index.*entry for offset 90", "part-3/index at offset 104",
			"part-4/index.*not the keys of the data to positions", "part-5/index", "part-6/data", "6 of 7 parts",
		}},
		{"lookup", 0, "  lookup\n", nil},
		{"*/part-0", 0, "in 3 parts", nil},
		{"seq/part-0", 0, "in 1 part\n", nil},
		{"unfinished", 0, "has no _SUCCESS", nil},
		{"missing", 1, "", []string{"missing"}},
		{"none*", 1, "", []string{"matches 0 files"}},
	} {
		got := howdah(t, dir, nil, "inspect", test.args)
		var stderr strings.Builder
		for _, line := range test.stderr {
			stderr.WriteString("howdah inspect: .*" + line + ".*\n")
		}
		if got.code != test.code || !strings.Contains(got.stdout, test.stdout) || !regexp.MustCompile("^"+stderr.String()+"$").MatchString(got.stderr) ||
			strings.Contains(got.stdout, "_SUCCESS") != (test.args == "unfinished") {
			t.Errorf("%s: got %+v", test.args, got)
		}
	}
}

func TestInspectNamesCompressionThatTheNameHides(t *testing.T) {
	for want, data := range map[string]string{
		"bzip2, which is decompressed only if the name ends in .bz2": string(compress.BZip2.Compress(nil, []byte("a\n"))),
		"zstd, which is decompressed only if the name ends in .zst":  string(compress.Zstd.Compress(nil, []byte("a\n"))),
		"xz":                              "\xfd7zXZ\x00",
		"LZO":                             "\x89LZO\x00\r\n",
		"LZ4 frames (of the lz4 command)": "\x04\x22\x4d\x18\x64",
	} {
		got := howdah(t, writeFiles(t, map[string]string{"in/a": data, "in/a.old": data}), nil, "inspect", "in")
		if got.code != 1 || strings.Count(got.stderr, "the format is "+want) != 2 {
			t.Errorf("%s: got %+v", want, got)
		}
	}
}

func TestInspectRemarksOnWhatIsMissing(t *testing.T) {
	data, index := sequenceFile(t, textClass, uncompressed), sequenceFile(t, longClass, uncompressed)
	dir := writeFiles(t, map[string]string{
		"map/_SUCCESS": "", "map/part-r-00000/data": data, "map/part-r-00000/index": index, "map/part-r-00002/data": data, "map/part-r-00002/index": index,
		"text/_SUCCESS": "", "text/part-00001": "", "text/part-00004": "",
		"whole/_SUCCESS": "", "whole/part-m-00000": "", "whole/part-m-00001": "", "whole/part-m-00002": "",
		"noindex/data": data, "nodata/index": index,
	})
	for path, want := range map[string]string{
		"map":             "map has no part-r-00001: keys would be looked up in the wrong MapFiles",
		"text":            "text has no part-00000, nor 2 later parts: unless its job had lazy output",
		"noindex":         "noindex has no index",
		"nodata":          "nodata has no data",
		"whole/*[02]":     "",
		"text/part-00004": "",
	} {
		if got := howdah(t, dir, nil, "inspect", path); got.code != 0 || !strings.Contains(got.stdout, want) || want == "" && strings.Contains(got.stdout, "has no") {
			t.Errorf("%s: got %+v", path, got)
		}
	}
}

func TestSortSaysWhichClassesItTakes(t *testing.T) {
	dir := writeFiles(t, map[string]string{"in": sequenceFile(t, longClass, uncompressed)})
	got := howdah(t, dir, nil, "example", "sort", "-D", "mapreduce.job.inputformat.class=org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat", "in", "out")
	if got.code != 1 || !strings.Contains(got.stderr, "sorts only Text keys with Text values") || strings.Contains(got.stderr, "retrying") {
		t.Errorf("got %+v", got)
	}
}
