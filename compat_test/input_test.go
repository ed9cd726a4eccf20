package compat

import (
	"errors"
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
	inputDirKey           = "mapreduce.input.fileinputformat.inputdir"
	inputMinSizeKey       = "mapreduce.input.fileinputformat.split.minsize"
	inputMaxSizeKey       = "mapreduce.input.fileinputformat.split.maxsize"
	inputRecursiveKey     = "mapreduce.input.fileinputformat.input.dir.recursive"
	inputIgnoreSubdirsKey = "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs"
	inputMaxLengthKey     = "mapreduce.input.linerecordreader.line.maxlength"
	inputSeparatorKey     = "mapreduce.input.keyvaluelinerecordreader.key.value.separator"
	inputDelimiterKey     = "textinputformat.record.delimiter"
	inputBOM              = "\xef\xbb\xbf"
)

var inputProbe = hadoop.Probe{Class: "InputProbe"}

type inputQuestion struct {
	Files    pathTree          `json:"files,omitempty"`
	Paths    string            `json:"paths,omitempty"`
	Conf     map[string]string `json:"conf,omitempty"`
	KeyValue bool              `json:"keyValue,omitempty"`
}

type inputAnswer struct {
	InputDir           string
	Splits             []inputSplit
	Exception, Message string
}

type inputSplit struct {
	Split   string
	Records [][2]hadoop.Bytes
}

// inputFrom asks for paths in a tree, under settings given as keys and values.
func inputFrom(files pathTree, paths string, settings ...string) inputQuestion {
	q := inputQuestion{Files: files, Paths: paths, Conf: map[string]string{}}
	for i := 0; i < len(settings); i += 2 {
		q.Conf[settings[i]] = settings[i+1]
	}
	return q
}

func inputText(data string, settings ...string) inputQuestion {
	return inputFrom(pathTree{"f": hadoop.Bytes(data)}, "f", settings...)
}

func inputKeyValue(data string, settings ...string) inputQuestion {
	q := inputText(data, settings...)
	q.KeyValue = true
	return q
}

// ours does what InputProbe.java does.
func (q inputQuestion) ours(t *testing.T) (answer inputAnswer, err error) {
	show := q.Files.enter(t)
	defer func() {
		if err != nil {
			answer.Message = show(err.Error())
		}
	}()
	c := conf.New()
	for key, value := range q.Conf {
		c.Set(key, value)
	}
	if q.Paths != "" {
		if err := input.AddPaths(c, q.Paths); err != nil {
			return answer, err
		}
		list, _ := c.GetRaw(inputDirKey)
		answer.InputDir = show(list)
	}
	var format input.Format = input.Text{}
	if q.KeyValue {
		format = input.KeyValueText{}
	}
	splits, err := format.Splits(t.Context(), c)
	for _, split := range splits {
		answer.Splits = append(answer.Splits, inputSplit{show(split.String()), inputRead(t, format, c, split)})
	}
	return answer, err
}

// inputRead tolerates no error: whatever is wrong, Splits must have said so.
func inputRead(t *testing.T, format input.Format, c *conf.Configuration, split input.Split) (records [][2]hadoop.Bytes) {
	var offset writable.Long
	var text, value writable.Text
	var key writable.Writable = &offset
	if format == (input.KeyValueText{}) {
		key = &text
	}
	reader, err := format.NewRecordReader(t.Context(), c, split, key, &value)
	if err != nil {
		t.Fatal(err)
	}
	for {
		ok, err := reader.Next()
		if !ok {
			if err := errors.Join(err, reader.Close()); err != nil {
				t.Fatal(err)
			}
			return records
		}
		if key == &offset {
			text = writable.Text(offset.String())
		}
		records = append(records, [2]hadoop.Bytes{hadoop.Bytes(text), hadoop.Bytes(value)})
	}
}

// check wants Hadoop's splits and records, or an error where Hadoop has one.
func (q inputQuestion) check(t *testing.T, want inputAnswer) {
	got, err := q.ours(t)
	if want.Exception == "" {
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%#v (-Hadoop +ours):\n%s", q, diff)
		}
		return
	}
	if err == nil {
		t.Fatalf("%#v: no error, but Hadoop throws %s: %s", q, want.Exception, want.Message)
	}
	if _, ok := errors.AsType[*input.InvalidInputError](err); !ok && want.Exception == "InvalidInputException" {
		t.Errorf("%#v: the error is a %T", q, err)
	}
	if !strings.HasPrefix(got.Message, want.Message) {
		t.Errorf("%#v: the error is %q, but Hadoop's is %q", q, got.Message, want.Message)
	}
}

func inputCheckRecorded(t *testing.T, name string, questions []inputQuestion) {
	for i, want := range hadoop.Recorded[inputAnswer](t, inputProbe, name, questions) {
		t.Run("", func(t *testing.T) { questions[i].check(t, want) })
	}
}

func TestInputLines(t *testing.T) {
	inputCheckRecorded(t, "input_lines", []inputQuestion{
		inputText("a\rb\nc\r\nd"),
		inputText("a\r\r\nb\n\rc\n\n"),
		inputText("a\r"),
		inputText("\xff\x00\xc3\n\u2028\u0085\v\f\n"),
		inputText(inputBOM + "ab\ncd\n"),
		inputText(inputBOM),
		inputText(inputBOM + "\n"),
		inputText(inputBOM + inputBOM + "a\n" + inputBOM + "b\n"),
		inputText(inputBOM[:2] + "\n"),
		inputText(inputBOM+"ab\ncd\n", inputMaxSizeKey, "2"),
		inputText(inputBOM+"ab|cd", inputDelimiterKey, "|"),
		inputText(inputBOM+"ab"+inputBOM+"cd", inputDelimiterKey, inputBOM),

		inputText("a\r\nb\n", inputDelimiterKey, "\n"),
		inputText("a\nb\\nc", inputDelimiterKey, `\n`),
		inputText("aaabc", inputDelimiterKey, "aab"),
		inputText("ABABCD", inputDelimiterKey, "ABC"),
		inputText("xABCyAB", inputDelimiterKey, "ABC"),
		inputText("a b  c ", inputDelimiterKey, " "),
		inputText("a§b§", inputDelimiterKey, "§"),
		inputText("a\n\n\nb\n\n\nc", inputDelimiterKey, "\n\n"),
		inputText("ab\n\ncd\n\nef\n\n", inputDelimiterKey, "\n\n", inputMaxSizeKey, "3"),
		inputText("a<p>bb<p><p>ccc<p>", inputDelimiterKey, "<p>", inputMaxSizeKey, "2"),
		inputText("a", inputDelimiterKey, ""),

		inputText("abc\nabcd\nabcde\nx\nyy\n", inputMaxLengthKey, "5"),
		inputText("abc\r\nab\r\nabcd", inputMaxLengthKey, "5"),
		inputText("a\nabcde", inputMaxLengthKey, "5"),
		inputText(inputBOM+"abc\nx\n", inputMaxLengthKey, "5"),
		inputText(inputBOM+"abcd\nx\n", inputMaxLengthKey, "5"),
		inputText("ab<>abc<>x", inputMaxLengthKey, "5", inputDelimiterKey, "<>"),
		inputText("a", inputMaxLengthKey, "1k"),

		inputKeyValue("a\tb\tc\nno tab\n\n\tv\nk\t\r\n"),
		inputKeyValue(inputBOM + "k\tv"),
		inputKeyValue("x::y:z\n", inputSeparatorKey, "::"),
		inputKeyValue("a b\tc\n", inputSeparatorKey, " "),
		inputKeyValue("a§b\nc\xa7d\n", inputSeparatorKey, "§"),
		inputKeyValue("a€b\n", inputSeparatorKey, "€"),
		inputKeyValue("a😀b=c\n", inputSeparatorKey, "😀"),
		inputKeyValue("a\tb|c\td\n", inputDelimiterKey, "|"),
		inputKeyValue("a\tb\n", inputDelimiterKey, ""),
		inputKeyValue("a\tb\nlong\tline\nc\td\n", inputMaxLengthKey, "5"),
		inputKeyValue("a\tb\n", inputSeparatorKey, ""),
	})
}

func TestInputSplits(t *testing.T) {
	inputCheckRecorded(t, "input_splits", []inputQuestion{
		inputText(""),
		inputText("aaa\nbbb\nccc\n", inputMaxSizeKey, "4"),
		inputText("aa\r\nbb\r\ncc\r\n", inputMaxSizeKey, "3"),
		inputText("aa\rbb\rcc\r", inputMaxSizeKey, "3"),
		inputText("0123456789\n", inputMaxSizeKey, "10"),
		inputText("0123456789\na", inputMaxSizeKey, "10"),
		inputText("aaa\nbbb\nccc\n", inputMaxSizeKey, "2", inputMinSizeKey, "5"),
		inputText("aaa\nbbb\nccc\n", "mapred.max.split.size", "6"),
		inputText("aaa\nbbb\nccc\n", "mapreduce.job.maps", "3"),
		inputText("a\nb\n", inputMaxSizeKey, "0"),
		inputText("a\nb\n", inputMaxSizeKey, "-1", inputMinSizeKey, "-1"),
		inputText("a\n", inputMaxSizeKey, "128m"),
		inputText("a\n", inputMinSizeKey, "x"),
	})
}

func TestInputListing(t *testing.T) {
	flat := pathTree{"d/b": "bb\n", "d/a": "a\n", "d/_u": "u\n", "d/.h": "h\n", "d/x.crc": "x\n", "d/_s/f": "s\n", "_d/f": "f\n", "empty/": ""}
	deep := pathTree{"d/a": "a\n", "d/s/b": "b\n", "d/s/_u": "u\n", "d/s/t/c": "c\n", "d/z": "z\n"}
	odd := pathTree{"a,b": "1\n", "a b": "2\n", "a%20b": "3\n", "a*": "4\n", `a\b`: "5\n", "f1": "6\n", "f2": "7\n"}
	inputCheckRecorded(t, "input_listing", []inputQuestion{
		inputFrom(flat, ""),
		inputFrom(flat, "d"),
		inputFrom(flat, "d/"),
		inputFrom(flat, "d/*"),
		inputFrom(flat, "empty"),
		inputFrom(flat, "empty/*"),
		inputFrom(flat, "d/_u"),
		inputFrom(flat, "d/_*"),
		inputFrom(flat, "_d"),
		inputFrom(flat, "_d/f"),
		inputFrom(flat, "_d/*"),
		inputFrom(flat, "*/f"),
		inputFrom(flat, "d/b,d/a"),
		inputFrom(flat, "d/{b,a}"),
		inputFrom(flat, "d/{b,a},_d/f"),
		inputFrom(flat, "{d/a,_d/f}"),
		inputFrom(flat, "d/a,d/a"),
		inputFrom(flat, "empty/../d/a"),
		inputFrom(flat, "nope,d,no*"),
		inputFrom(flat, "d/a,"),
		inputFrom(flat, "d/a/b"),
		inputFrom(flat, "nope://host/x"),
		inputFrom(flat, "file://host/x"),
		inputFrom(flat, "", inputDirKey, "d/b,d/a,,"),
		inputFrom(flat, "", inputDirKey, ",d/a"),
		inputFrom(flat, "", inputDirKey, "nope"),
		inputFrom(flat, "d/a", inputDirKey, "d/b"),
		inputFrom(flat, "", "mapred.input.dir", "d/${name}", "name", "b"),

		inputFrom(deep, "d"),
		inputFrom(deep, "d", inputRecursiveKey, "true"),
		inputFrom(deep, "d", inputIgnoreSubdirsKey, "true"),
		inputFrom(deep, "d", inputRecursiveKey, "true", inputIgnoreSubdirsKey, "true"),
		inputFrom(deep, "d/*"),
		inputFrom(deep, "d/*", inputIgnoreSubdirsKey, "true"),
		inputFrom(deep, "d/s/*"),

		inputFrom(odd, "."),
		inputFrom(odd, "a,b"),
		inputFrom(odd, `a{\,}b`),
		inputFrom(odd, `a b,a%20b,a\*,a\\b`),
		inputFrom(odd, "f[^1],f[!2]"),
		inputFrom(odd, "", inputDirKey, `a\,b,a\\*`),
		inputFrom(odd, "", inputDirKey, `a\*`),
	})
}

// Hadoop reads these files wrongly once they are cut. Ours must give the
// values that Hadoop gives when it reads the file whole.
func TestInputWhereHadoopDependsOnSplitSize(t *testing.T) {
	var questions []inputQuestion
	for _, c := range []struct{ data, key, value, splitSize string }{
		{"a\n\n\nb\n\n\nc", inputDelimiterKey, "\n\n", "2"},
		{"a|||b||||c", inputDelimiterKey, "||", "2"},
		{"xaaaaby", inputDelimiterKey, "aaab", "4"},
		{"a\nabcdefgh\nb\n", inputMaxLengthKey, "5", "4"},
	} {
		questions = append(questions, inputText(c.data, c.key, c.value), inputText(c.data, c.key, c.value, inputMaxSizeKey, c.splitSize))
	}
	answers := hadoop.Recorded[inputAnswer](t, inputProbe, "input_differences", questions)
	for i := 0; i < len(questions); i += 2 {
		whole, cut := answers[i], answers[i+1]
		if cmp.Equal(whole.values(), cut.values()) {
			t.Errorf("%#v: Hadoop reads this correctly", questions[i+1])
		}
		t.Run("", func(t *testing.T) { questions[i+1].checkValues(t, whole) })
	}
}

func (q inputQuestion) checkValues(t *testing.T, want inputAnswer) {
	got, err := q.ours(t)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want.values(), got.values()); diff != "" {
		t.Errorf("%#v (-Hadoop, in one split +ours):\n%s", q, diff)
	}
}

func (a inputAnswer) values() (values []hadoop.Bytes) {
	for _, split := range a.Splits {
		for _, record := range split.Records {
			values = append(values, record[1])
		}
	}
	return values
}

func TestInputFileSplitBytes(t *testing.T) {
	type question struct {
		Path   string `json:"path"`
		Start  int64  `json:"start"`
		Length int64  `json:"length"`
	}
	type answer struct {
		Class, String string
		Bytes         hadoop.Bytes
	}
	questions := []question{
		{"file:/x", 0, 12},
		{"hdfs://nn:8020/a b/é:%20,*", 1 << 40, 1 << 27},
		{"file:/" + strings.Repeat("long", 50), 7, 0},
	}
	for i, want := range hadoop.Recorded[answer](t, hadoop.Probe{Class: "InputSplitProbe"}, "input_filesplit", questions) {
		var split input.FileSplit
		var in writable.DataInput
		var out writable.DataOutput
		in.Reset([]byte(want.Bytes))
		split.ReadFields(&in)
		split.Write(&out)
		if got := (question{split.Path().String(), split.Start(), split.Length()}); got != questions[i] || in.Err() != nil {
			t.Errorf("read %v, %v; want %v", got, in.Err(), questions[i])
		}
		if got := (answer{split.JavaClass(), split.String(), hadoop.Bytes(out.Bytes())}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
