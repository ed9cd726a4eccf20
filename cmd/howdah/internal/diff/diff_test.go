package diff

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

var plain = seqfile.Options{Compression: seqfile.NoCompression}

func TestEachKindIsToldAndCanBeAccepted(t *testing.T) {
	const first, second = "a:1,b:x y,c:0.25,c:7", "d:1.0E7,e:0.3"
	reference := lines(first, second)
	nan := func(bits uint64) files {
		return parts(rawSequenceFile(t, "org.apache.hadoop.io.DoubleWritable", "\x01a", longBytes(bits)))
	}
	for k, test := range [kindCount]struct{ a, b files }{
		lonePart:    {reference, lines(first, second, "")},
		otherFormat: {lines("a:1"), parts(sequenceFile(t, plain, text("a"), integer(1)))},
		otherFilter: {bloomMapFile(t, "a"), bloomMapFile(t, "b")},
		missing:     {reference, lines("b:x y,c:0.25,c:7", second)},
		extra:       {reference, lines(first, "d:1.0E7,d:1.0E7,e:0.3")},
		otherValue:  {reference, lines("a:1,b:x y,c:0.25,c:8", second)},
		otherPart:   {reference, lines("b:x y,c:0.25,c:7", "a:1,"+second)},
		keyOrder:    {reference, lines(first, "e:0.3,d:1.0E7")},
		valueOrder:  {reference, lines("a:1,b:x y,c:7,c:0.25", second)},
		itemOrder:   {reference, lines("a:1,b:y x,c:0.25,c:7", second)},
		rounding:    {reference, lines(first, "d:1.0E7,e:0.30000000000000004")},
		spelling:    {reference, lines(first, "d:1e+07,e:0.3")},
		otherBytes:  {nan(0x7ff8000000000000), nan(math.Float64bits(math.NaN()))},
	} {
		name := kinds[k].name
		t.Run(name, func(t *testing.T) {
			var others []string
			for _, other := range slices.Delete(slices.Clone(kinds[:]), k, k+1) {
				others = append(others, other.name)
			}
			for accept, same := range map[string]bool{name: true, strings.Join(others, ","): false} {
				if r := diffOf(t, test.a, test.b, "-accept", accept); r.counts() != name+"=1" || r.Same != same || len(r.Differences[0].Examples) != 1 {
					t.Errorf("-accept %s:\n%s", accept, r)
				}
			}
		})
	}
}

func longBytes(n uint64) string {
	var out writable.DataOutput
	out.WriteLong(int64(n))
	return string(out.Bytes())
}

func rawSequenceFile(t *testing.T, valueClass, key, value string) string {
	var file strings.Builder
	w, err := seqfile.NewRawWriter(&file, "org.apache.hadoop.io.Text", valueClass, plain)
	if err != nil || w.Append([]byte(key), []byte(value)) != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestCounts(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for _, test := range []struct {
		name          string
		a, b          files
		options, want string
	}{
		{"no parts", files{}, files{}, "", ""},
		{"no end of line", parts("a\n"), parts("a"), "", ""},
		{"an empty line", parts("a\n"), parts("a\n\n"), "", "extra=1"},
		{"an empty value", lines("a"), lines("a:"), "", "value=1"},
		{"the old API's names", lines("a", "b"), files{"part-00000": "a\n", "part-00001": "b\n"}, "", ""},
		{"hidden files", lines("a"), files{"part-r-00000": "a\n", "_logs/x": "x", ".x": "x"}, "", ""},
		{"one part twice", lines("a"), files{"part-r-00000": "a\n", "part-00000": "a\n"}, "", "files=1 extra=1"},
		{"named outputs", files{"x/p-r-00000": "a\n", "y-r-00000": "b\n"}, files{"x/p-r-00000": "b\n", "y-r-00000": "a\n"}, "", "part=2"},
		{"lazy output", lines("a", "", "b"), files{"part-r-00000": "a\n", "part-r-00002": "b\n"}, "", "files=1"},
		{"moved and changed", lines("a:1", ""), lines("", "a:2"), "", "value=1 part=1"},
		{"a twin in the part is preferred", lines("a:1", "a:1"), lines("", "a:1"), "", "missing=1"},
		{"the nearest value is preferred", lines("a:1.0,a:5.0"), lines("a:5,a:1"), "", "value-order=1 spelling=2"},
		{"a group is torn", lines("a:1,a:2,b:1"), lines("a:1,b:1,a:2"), "", "order=1"},
		{"keys that are numbers", lines("1.0:a,2.5:b"), lines("1:a,2.50:b"), "", "spelling=2"},
		{"a key that is another number", lines("1:a"), lines("2:a"), "", "missing=1 extra=1"},
		{"records larger than memory", lines("a:" + long + ",b:" + long), lines("b:" + long + ",a:" + long + "y"), "", "value=1 order=1"},
		{"no separator", lines("a=1"), lines("a=2"), "", "missing=1 extra=1"},
		{"a separator", lines("a=>1"), lines("a=>2"), "-separator =>", "value=1"},
		{"one field", lines("a:x:1"), lines("a:y:1"), "", "value=1"},
		{"two fields", lines("a:x:1,a:z:1"), lines("a:y:1,a:z:2"), "-fields 2", "missing=1 extra=1 value=1"},
		{"a wide tolerance", lines("a:100.0,b:100.0"), lines("a:100.5,b:102.0"), "-tolerance 0.01", "value=1 rounding=1"},
		{"no tolerance", lines("a:1.00,b:1.0"), lines("a:1.01,b:1"), "-tolerance 0", "value=1 spelling=1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if r := diffOf(t, test.a, test.b, strings.Fields(test.options)...); r.counts() != test.want || r.Same != (test.want == "") {
				t.Errorf("want %s:\n%s", test.want, r)
			}
		})
	}
}

// encodings returns two records in every format and codec. A name starts with the format.
func encodings(t *testing.T, last int32) map[string]files {
	lines := []byte("a\t1\nb\t" + writable.Int(last).String() + "\n")
	records := []writable.Writable{text("a"), integer(1), text("b"), integer(last)}
	all := map[string]files{"SequenceFile": parts(sequenceFile(t, plain, records...))}
	for codec := compress.None; codec <= compress.Zstd; codec++ {
		all["text "+codec.String()] = files{"part-r-00000" + codec.Extension(): string(codec.Compress(nil, lines))}
		for _, c := range []seqfile.Compression{seqfile.RecordCompression, seqfile.BlockCompression} {
			all["SequenceFile "+string(c)+" "+codec.String()] = parts(sequenceFile(t, seqfile.Options{Compression: c, Codec: codec}, records...))
		}
	}

	dir := t.TempDir()
	path, err := filesystem.ParsePath(dir)
	if err != nil {
		t.Fatal(err)
	}
	w, err := mapfile.Create[writable.Text, writable.Int](t.Context(), conf.New(), path, mapfile.Options{})
	if err != nil || cmp.Or(w.Append(writable.Text("a"), 1), w.Append(writable.Text("b"), writable.Int(last)), w.Close()) != nil {
		t.Fatal(err)
	}
	all["MapFile"] = files{}
	for _, name := range []string{"data", "index"} {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		all["MapFile"]["part-r-00000/"+name] = string(content)
	}
	return all
}

func TestEveryFormatAndCodec(t *testing.T) {
	same, changed := encodings(t, 2), encodings(t, 3)
	for _, reference := range []string{"text " + compress.None.String(), "SequenceFile", "MapFile"} {
		for name := range same {
			var format string
			if strings.Fields(name)[0] != strings.Fields(reference)[0] {
				format = "format=1 "
			}
			if r := diffOf(t, same[reference], same[name], "-accept", "format"); r.counts() != strings.TrimSpace(format) || !r.Same || r.B.Records != 2 {
				t.Errorf("%s against %s:\n%s", reference, name, r)
			}
			if r := diffOf(t, changed[name], same[reference], "-accept", "format"); r.counts() != format+"value=1" || r.Same {
				t.Errorf("%s, changed, against %s:\n%s", name, reference, r)
			}
		}
	}
}

func TestClasses(t *testing.T) {
	of := func(records ...writable.Writable) files { return parts(sequenceFile(t, plain, records...)) }
	bean := func(value string) files { return parts(rawSequenceFile(t, "com.example.Mean", "\x01a", value)) }
	double := func(x float64) files { return bean(longBytes(math.Float64bits(x))) }
	null := &writable.Null{}
	for _, test := range []struct {
		name          string
		a, b          files
		options, want string
	}{
		{"int and long", of(text("a"), integer(1)), of(text("a"), new(writable.Long(1))), "", "format=1"},
		{"float and double", of(text("a"), new(writable.Float(0.1))), of(text("a"), new(writable.Double(float32(0.1)))), "", "format=1 rounding=1"},
		{"no key", of(null, text("a\t1")), of(null, text("a\t2")), "", "value=1"},
		{"no key, as text", of(null, text("a\t1")), lines("a:1"), "", "format=1"},
		{"no value, as text", of(text("a"), null), lines("a"), "", "format=1"},
		{"a tab in a key, as text", of(text("a\tb"), text("c")), lines("a:b:c"), "", "format=1"},
		{"a tab in a key or a value", of(text("a\tb"), text("c")), of(text("a"), text("b\tc")), "", "missing=1 extra=1"},
		{"bytes, as text", of(new(writable.Bytes("ab")), text("\xff")), lines("61 62:\xff"), "", "format=1"},
		{"malformed text", of(text("a"), text("\xfe")), of(text("a"), text("\xff")), "", "value=1"},
		{"another separator", of(text("a"), integer(1)), lines("a;1"), "-separator ;", "format=1"},
		{"an unknown class", bean("\x01\x02"), bean("\x01\x03"), "", "value=1"},
		{"an unknown class with its bytes swapped", bean("\x01\x02"), bean("\x02\x01"), "", "value=1"},
		{"hexadecimal is no number", of(text("a"), new(writable.Bytes("\x1e\x00"))), of(text("a"), new(writable.Bytes("\x01\x00"))), "", "value=1"},
		{"a field list", double(0.3), double(0.30000000000000004), "-value double", "rounding=1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if r := diffOf(t, test.a, test.b, strings.Fields(test.options)...); r.counts() != test.want {
				t.Errorf("want %s:\n%s", test.want, r)
			}
		})
	}
}

func TestSingleParts(t *testing.T) {
	mapFile := filepath.Join(encodings(t, 2)["MapFile"].write(t), "part-r-00000")
	dir := files{"expected.txt": "a\t1\nb\t2\n"}.write(t)
	file := filepath.Join(dir, "expected.txt")
	for _, other := range []string{file, dir, mapFile} {
		if r, err := run(t, "-accept", "format", file, other); err != nil || !r.Same || r.B.Records != 2 {
			t.Errorf("%s: %v, %v", other, r, err)
		}
	}
}

func TestTrouble(t *testing.T) {
	zipped := string(compress.Gzip.Compress(nil, []byte("a\n")))
	sequence := sequenceFile(t, plain, text("a"), integer(1))
	good := lines("a").write(t)
	unmarked := lines("a").write(t)
	if err := os.Remove(filepath.Join(unmarked, "_SUCCESS")); err != nil {
		t.Fatal(err)
	}
	running := files{"part-r-00000": "a\n", "_temporary/0/x": ""}.write(t)
	for want, bad := range map[string]string{
		"has no _SUCCESS":                  unmarked,
		"has a _temporary":                 running,
		"No such file or directory":        filepath.Join(good, "none"),
		"part-r-00000.gz at offset 2":      files{"part-r-00000.gz": zipped[:len(zipped)-3]}.write(t),
		"part-r-00001.gz at offset 0":      files{"part-r-00000": "a\n", "part-r-00001.gz": ""}.write(t),
		"part-r-00000 at offset":           parts(sequence[:len(sequence)-1]).write(t),
		"at record 1: cannot read":         parts(rawSequenceFile(t, "org.apache.hadoop.io.IntWritable", "\x01a", "12345")).write(t),
		"the format is RCFile":             parts("RCF\x01").write(t),
		"no lzop header":                   files{"part-r-00000.lzo": "a\n"}.write(t),
		"Checksum error":                   files{"part-r-00000": "a\n", ".part-r-00000.crc": "crc\x00\x00\x00\x02\x001234"}.write(t),
		`No FileSystem for scheme "other"`: "other:/a",
	} {
		for _, args := range [][]string{{good, bad}, {bad, good}} {
			if r, err := run(t, args...); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("want %q, got %v and %v", want, err, r)
			}
		}
	}
	if r, err := run(t, "-unfinished", unmarked, running); err != nil || !r.Same {
		t.Errorf("-unfinished: %v, %v", r, err)
	}
	file := filepath.Join(good, "part-r-00000")
	if _, err := run(t, file, lines("a", "b").write(t)); err == nil || !strings.Contains(err.Error(), "one part with a directory of 2") {
		t.Errorf("a part and a directory: %v", err)
	}
	large := parts(strings.Repeat("b\n", 50_000)).write(t)
	if _, err := run(t, "-tmp", file, good, large); err == nil || !strings.Contains(err.Error(), "-tmp names another place") {
		t.Errorf("no room to sort: %v", err)
	}
}

// Damage that both sides share must not pass for agreement.
func TestTheSameDamageOnBothSides(t *testing.T) {
	zipped := string(compress.Gzip.Compress(nil, []byte("a\nb")))
	dir := files{"part-r-00000.gz": zipped[:len(zipped)-3]}.write(t)
	if r, err := run(t, dir, dir); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v and %v", r, err)
	}
}

func TestAnInterruptIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir := lines("a").write(t)
	if same, err := Run(ctx, conf.New(), []string{dir, dir}, io.Discard); same || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and %v", same, err)
	}
}
