package compat

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const (
	formatLinesPerMapKey  = "mapreduce.input.lineinputformat.linespermap"
	formatRecordLengthKey = "fixedlengthinputformat.record.length"
	formatPerNodeKey      = inputMinSizeKey + ".per.node"
	formatPerRackKey      = inputMinSizeKey + ".per.rack"

	// What `printf 'ab\ncd\n' | gzip -n` and `| bzip2` write.
	formatGzip  = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03\x4b\x4c\xe2\x4a\x4e\xe1\x02\x00\xd1\x8b\xf0\x55\x06\x00\x00\x00"
	formatBZip2 = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\xf0\x33\x40\x1a\x00\x00\x01\x41\x00\x00\x10\x3c\x00\x20\x00\x30\xcd\x00\xc3\x46\x29\x37\x17\x72\x45\x38\x50\x90\xf0\x33\x40\x1a"
)

var (
	formatProbe = hadoop.Probe{Class: "FormatProbe"}
	formatNamed = map[string]input.Format{"NLine": input.NLine{}, "FixedLength": input.FixedLength{}, "CombineText": input.CombineText{}}
)

type formatQuestion struct {
	Format string `json:"format"`
	inputQuestion
}

type formatAnswer struct {
	Splits  []inputSplit
	Message string
}

// formatOver asks for all the files of a tree, under settings given as keys and values.
func formatOver(format string, files pathTree, settings ...string) formatQuestion {
	return formatQuestion{format, inputFrom(files, ".", settings...)}
}

func formatNLine(data string, settings ...string) formatQuestion {
	return formatQuestion{"NLine", inputText(data, settings...)}
}

func formatFixed(data, length string, settings ...string) formatQuestion {
	return formatQuestion{"FixedLength", inputText(data, append(settings, formatRecordLengthKey, length)...)}
}

// ours does what FormatProbe.java does. Each split is serialized on its way to the reader.
func (q formatQuestion) ours(t *testing.T) (answer formatAnswer, err error) {
	q.Files.enter(t)
	c, format := conf.New(), formatNamed[q.Format]
	for key, value := range q.Conf {
		c.Set(key, value)
	}
	if err := input.AddPaths(c, q.Paths); err != nil {
		t.Fatal(err)
	}
	splits, err := format.Splits(t.Context(), c)
	if err != nil {
		return answer, err
	}
	for _, split := range splits {
		received := format.NewSplit()
		formatDecode(t, formatEncode(split), received)
		records, err := formatRead(t, format, c, received)
		if err != nil {
			return answer, err
		}
		answer.Splits = append(answer.Splits, inputSplit{formatDescribe(received), records})
	}
	return answer, nil
}

func formatEncode(split input.Split) []byte {
	var out writable.DataOutput
	split.Write(&out)
	return out.Bytes()
}

func formatDecode(t *testing.T, data []byte, split input.Split) {
	var in writable.DataInput
	in.Reset(data)
	if split.ReadFields(&in); in.Err() != nil || in.Remaining() > 0 {
		t.Fatalf("%v, with %d bytes left", in.Err(), in.Remaining())
	}
}

func formatDescribe(split input.Split) string {
	if s, ok := split.(*input.FileSplit); ok {
		return fmt.Sprintf("%s:%d+%d", s.Path().Name(), s.Start(), s.Length())
	}
	var pieces []string
	for _, piece := range split.(*input.CombineFileSplit).Pieces() {
		pieces = append(pieces, formatDescribe(&piece))
	}
	return strings.Join(pieces, " ")
}

func formatRead(t *testing.T, format input.Format, c *conf.Configuration, split input.Split) (records [][2]hadoop.Bytes, _ error) {
	var key writable.Long
	var text writable.Text
	var value writable.Writable = &text
	if format == (input.FixedLength{}) {
		value = (*writable.Bytes)(&text)
	}
	reader, err := format.NewRecordReader(t.Context(), c, split, &key, value)
	if err != nil {
		return nil, err
	}
	for {
		ok, err := reader.Next()
		if ok {
			records = append(records, [2]hadoop.Bytes{hadoop.Bytes(key.String()), hadoop.Bytes(text)})
			continue
		}
		if read := reader.BytesRead(); err == nil && read != split.Length() {
			t.Errorf("%s: %d bytes are read at the end", split, read)
		}
		return records, errors.Join(err, reader.Close())
	}
}

// check wants Hadoop's splits and records, or an error where Hadoop has one.
func (q formatQuestion) check(t *testing.T, want formatAnswer) {
	got, err := q.ours(t)
	if (err != nil) != (want.Message != "") {
		t.Fatalf("%#v: the error is %v, and Hadoop's %q", q, err, want.Message)
	}
	if diff := cmp.Diff(want.Splits, got.Splits, cmpopts.EquateEmpty()); err == nil && diff != "" {
		t.Errorf("%#v (-Hadoop +ours):\n%s", q, diff)
	}
}

// withoutRepeat removes the blank first line that Hadoop's NLine gives the second map too.
func (a formatAnswer) withoutRepeat() (_ formatAnswer, repeated bool) {
	blank := [2]hadoop.Bytes{"0", ""}
	if len(a.Splits) < 2 || !slices.Contains(a.Splits[0].Records, blank) || !slices.Contains(a.Splits[1].Records, blank) {
		return a, false
	}
	a.Splits = slices.Clone(a.Splits)
	a.Splits[1].Records = a.Splits[1].Records[1:]
	return a, true
}

func formatCheckRecorded(t *testing.T, name string, questions []formatQuestion) {
	for i, want := range hadoop.Recorded[formatAnswer](t, formatProbe, name, questions) {
		t.Run("", func(t *testing.T) { questions[i].check(t, want) })
	}
}

func TestFormatNLine(t *testing.T) {
	formatCheckRecorded(t, "format_nline", []formatQuestion{
		formatNLine("aa\nbb\ncc\ndd\nee", formatLinesPerMapKey, "2"),
		formatNLine("aa\nbb\ncc\ndd\n", formatLinesPerMapKey, "2"),
		formatNLine("a\r\nb\rc\n\n\nd"),
		formatNLine("\r\na\n"),
		formatNLine("\n\na\n", formatLinesPerMapKey, "2"),
		formatNLine(""),
		formatNLine("a"),
		formatNLine("\n"),
		formatNLine(inputBOM),
		formatNLine(inputBOM + "\na\n"),
		formatNLine("a\nb\n", formatLinesPerMapKey, "0"),
		formatNLine("a\nb\n", formatLinesPerMapKey, "-1"),
		formatNLine("a|b\nc|d\n", inputDelimiterKey, "|"),
		formatNLine("a\nb\nc\n", formatLinesPerMapKey, "2", inputMaxSizeKey, "1"),
		formatNLine("a\nlong line\nb\nc\n", formatLinesPerMapKey, "3", inputMaxLengthKey, "5"),
		formatOver("NLine", pathTree{"a": "1\n2\n3\n", "b": "", "c": "4\n", "_d": "5\n"}, formatLinesPerMapKey, "2"),
	})
}

func TestFormatNLineGivesABlankFirstLineOnce(t *testing.T) {
	questions := []formatQuestion{formatNLine("\na\nb\n"), formatNLine("\ra"), formatNLine("\n\n\n"), formatNLine("\r\r\n")}
	for i, hadoops := range hadoop.Recorded[formatAnswer](t, formatProbe, "format_nline_blank", questions) {
		t.Run("", func(t *testing.T) {
			want, repeated := hadoops.withoutRepeat()
			if !repeated {
				t.Errorf("Hadoop does not repeat the line: %v", hadoops)
			}
			questions[i].check(t, want)
		})
	}
}

func TestFormatFixedLength(t *testing.T) {
	formatCheckRecorded(t, "format_fixed", []formatQuestion{
		formatFixed("ab\n\x00\xffc", "3"),
		formatFixed("", "3"),
		formatFixed("abc", "1", inputMaxSizeKey, "1"),
		formatFixed("aaabbbcccddd", "3", inputMaxSizeKey, "3"),
		formatFixed("aaabbbcccddd", "3", inputMaxSizeKey, "4"),
		formatFixed("aaaaaabbbbbb", "6", inputMaxSizeKey, "2"),
		formatOver("FixedLength", pathTree{"a.gz": formatGzip, "b.bz2": formatBZip2}, formatRecordLengthKey, "2", inputMaxSizeKey, "9"),

		formatFixed("aaabb", "3"),
		formatFixed("aaa", "0"),
		formatFixed("aaa", "-3"),
		formatOver("FixedLength", pathTree{"a": "aaa"}),
		formatOver("FixedLength", pathTree{"a.gz": formatGzip}, formatRecordLengthKey, "4"),
		formatOver("FixedLength", pathTree{"a.gz": hadoop.Bytes(formatGzip[:len(formatGzip)-3])}, formatRecordLengthKey, "2"),
	})
}

func TestFormatCombineText(t *testing.T) {
	small := pathTree{"a": "1\n22\n", "b": "", "c": "333", "d": inputBOM + "4\n", "e": "", "f": "5\n", "_g": "6\n"}
	long := pathTree{"a": "aaa\nbbb\nccc\nddd\neee\nf\n", "b": "g\n"}
	mixed := pathTree{"a": "1\n", "b.gz": formatGzip, "c": "2\n", "d.bz2": formatBZip2}
	combine := func(files pathTree, settings ...string) formatQuestion {
		return formatOver("CombineText", files, settings...)
	}
	formatCheckRecorded(t, "format_combine", []formatQuestion{
		combine(small),
		combine(small, inputMaxSizeKey, "5"),
		combine(small, inputMaxSizeKey, "7"),
		combine(small, formatPerNodeKey, "3"),
		combine(small, formatPerNodeKey, "99"),
		combine(small, formatPerNodeKey, "1", formatPerRackKey, "2", inputMaxSizeKey, "8"),
		combine(long, inputMaxSizeKey, "8"),
		combine(long, inputMaxSizeKey, "15", inputMinSizeKey, "100"),
		combine(long, "fs.local.block.size", "4"),
		combine(long, inputMaxSizeKey, "9", inputDelimiterKey, "c\n"),
		combine(mixed),
		combine(mixed, inputMaxSizeKey, "20"),
		combine(pathTree{"a": "", "b": ""}, inputMaxSizeKey, "1"),
		combine(pathTree{"_a": "1\n"}),

		combine(small, formatPerNodeKey, "9", inputMaxSizeKey, "8"),
		combine(small, formatPerRackKey, "9", inputMaxSizeKey, "8"),
		combine(small, formatPerNodeKey, "9", formatPerRackKey, "8"),
	})
}

func TestFormatCombineFileSplitIsSerializedAsHadoops(t *testing.T) {
	type question struct {
		Serialized hadoop.Bytes `json:"serialized"`
	}
	long := func(n byte) string { return "\x00\x00\x00\x00\x00\x00\x00" + string(n) }
	const two = "\x00\x00\x00\x02"
	serialized := long(12) + two + long(5) + long(7) + two + "\x07file:/a\x0dhdfs://nn/d/b" + two + long(0) + long(64)
	hadoops := hadoop.Recorded[[3]hadoop.Bytes](t, formatProbe, "format_combinesplit", []question{{hadoop.Bytes(serialized)}})[0]

	var split input.CombineFileSplit
	formatDecode(t, []byte(serialized), &split)
	ours := [3]hadoop.Bytes{hadoop.Bytes(split.JavaClass()), hadoop.Bytes(formatDescribe(&split)), hadoop.Bytes(formatEncode(&split))}
	if ours != hadoops {
		t.Errorf("got %q, want %q", ours, hadoops)
	}
}
