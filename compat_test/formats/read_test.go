package formats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

const (
	mahoutFormat = "org.apache.mahout.text.wikipedia.XmlInputFormat"
	streamFormat = "org.apache.hadoop.streaming.StreamInputFormat"
)

func TestReading(t *testing.T) {
	questions := draw(t, rand.New(rand.NewPCG(1, 0)), 12, smallSequenceFile, filtered, xmlRecords)
	compareReadings(t, questions, hadoop.Recorded[result](t, readProbe, "reading", questions))
}

// randomFields make a value of each class. The keys come first: they are WritableComparable.
var randomFields = []func(*rand.Rand) writable.Writable{
	func(r *rand.Rand) writable.Writable {
		return new(writable.Text(randomText(r, 6, "a", "é", "\t", "\n", "\xff", "\xe4\xb8", "\xed\xa0\x80", "😀")))
	},
	func(r *rand.Rand) writable.Writable {
		return new(writable.Bytes(randomText(r, 4, "\x00", "a", "\xfe")))
	},
	func(r *rand.Rand) writable.Writable { return new(writable.Int(r.Uint32())) },
	func(r *rand.Rand) writable.Writable { return new(writable.VLong(r.Int64() >> r.IntN(64))) },
	func(r *rand.Rand) writable.Writable { return new(writable.Boolean(r.IntN(2) == 0)) },
	func(*rand.Rand) writable.Writable { return new(writable.Null) },
	func(r *rand.Rand) writable.Writable { return new(writable.Float(r.Float64() * 1e10)) },
	func(r *rand.Rand) writable.Writable {
		return new(writable.Double(pick(r, r.Float64()*1e18, math.Float64frombits(r.Uint64()), math.Inf(-1))))
	},
}

func randomSequenceFile(t *testing.T, random *rand.Rand, records int, options seqfile.Options) hadoop.Bytes {
	newKey, newValue := pick(random, randomFields...), pick(random, randomFields...)
	var fields []writable.Writable
	for range records {
		fields = append(fields, newKey(random), newValue(random))
	}
	return sequenceFile(t, options, newKey(random), newValue(random), fields...)
}

func smallSequenceFile(t *testing.T, random *rand.Rand) reading {
	return asTextOrBinary(random, randomSequenceFile(t, random, random.IntN(5), seqfile.Options{}))
}

func asTextOrBinary(random *rand.Rand, file hadoop.Bytes) reading {
	q := reading{
		Files: files{pick(random, "in/part", "in/map/data"): file},
		Conf:  setting{settings.InputDirKey: "DIR/in", maxSizeKey: "1", settings.MapsKey: "9", settings.JDKKey: "17"},
	}
	if old := random.IntN(2) == 0; random.IntN(3) > 0 {
		q.Format, q.key, q.value = inputClass(old, "SequenceFileAsTextInputFormat"), new(writable.Text), new(writable.Text)
	} else {
		q.Format, q.key, q.value = inputClass(old, "SequenceFileAsBinaryInputFormat"), new(writable.Bytes), new(writable.Bytes)
	}
	return q
}

// filtered lists a tree with a filter that reads the configuration.
func filtered(_ *testing.T, random *rand.Rand) reading {
	old := random.IntN(2) == 0
	q := reading{
		Format:     inputClass(old, pick(random, "TextInputFormat", "KeyValueTextInputFormat", "SequenceFileInputFormat")),
		Files:      files{"in/a.txt": "1\n"},
		SplitsOnly: true,
		Conf: setting{
			settings.InputDirKey:               "DIR/" + pick(random, "in", "in", "in/*", "in/a.txt", "in/*/*", "in/{a.txt,b.log}", "none"),
			settings.MapsKey:                   "1",
			"mapreduce.input.pathFilter.class": "ReadProbe$Filter",
			"test.reject":                      pick(random, `.*\.log`, `.*\.txt`, "sub", "in", "data", "deep|b.*", ".*", "none"),
		},
	}
	names := []string{"b.log", "c.txt", "_hidden.txt"}
	switch isSequence := strings.Contains(q.Format, "Sequence"); {
	case random.IntN(3) == 0:
		q.Format = pick(random, "listStatus", "globStatus")
		names = append(names, "sub/d.txt", "sub/e.log")
	case random.IntN(2) == 0:
		q.Conf["mapreduce.input.fileinputformat.input.dir.recursive"] = "true"
		names = append(names, "sub/d.txt", "sub/e.log", "sub/deep/f.txt")
	case isSequence:
		names = append(names, "sub/data", "b2/data")
	case !old:
		q.Format = inputClass(old, "NLineInputFormat")
	}
	for _, name := range names {
		if random.IntN(4) > 0 {
			q.Files["in/"+name] = "2\n"
		}
	}
	return q
}

// xmlRecords has all that a file may hold on which Java's readers lose or repeat nothing.
func xmlRecords(_ *testing.T, random *rand.Rand) reading {
	tags := pick(random, [2]string{"<page>", "</page>"}, [2]string{"<row ", "/>"}, [2]string{"<r>", "</r>\r\n"})
	noise := func() string {
		return randomText(random, 4, "x", " ", "\n", "\r\n", "é", "\xff", "<b>", "</b>", "<pa>", "&lt;")
	}
	data := pick(random, "", "\xef\xbb\xbf", "<?xml version='1.0'?>")
	for range random.IntN(6) {
		data += noise() + pick(random, "", "", tags[1]) + tags[0] + noise() + tags[1]
	}
	q := reading{Files: files{"in": hadoop.Bytes(data + noise())}, value: new(writable.Text)}
	if random.IntN(2) == 0 {
		q.Format, q.key = mahoutFormat, new(writable.Long)
		q.Conf = setting{"xmlinput.start": tags[0], "xmlinput.end": tags[1], maxSizeKey: strconv.Itoa(8 + random.IntN(60))}
	} else {
		q.Format, q.key = streamFormat, new(writable.Text)
		q.Conf = streamSettings(tags[0], tags[1])
		q.Conf[settings.MapsKey] = strconv.Itoa(1 + random.IntN(8))
	}
	q.Conf[settings.InputDirKey] = "DIR/in"
	return q
}

func streamSettings(start, end string) setting {
	return setting{
		"stream.recordreader.class": "org.apache.hadoop.streaming.StreamXmlRecordReader",
		"stream.recordreader.begin": start, "stream.recordreader.end": end, settings.MapsKey: "1",
	}
}

// Each of these is a difference that docs/input.md lists.
func TestWhereJavaLosesOrRepeatsXMLRecords(t *testing.T) {
	tests := []struct {
		name, data, start, splitSize string
		java, ours                   string // the records, or what the error holds
	}{
		{"in", "<<a>1</a><a>2</a>", "<a>", "99", "[<a>2</a>]", "[<a>1</a> <a>2</a>]"},
		{"in", "<a>1<</a><a>2</a>", "<a>", "99", "[<a>1<</a><a>2</a>]", "[<a>1<</a> <a>2</a>]"},
		{"in", "<é>1</a>", "<é>", "99", "[]", "[<é>1</a>]"},
		{"in", "<a>1<a>2</a>", "<a>", "4", "[<a>1<a>2</a> <a>2</a>]", "[<a>1<a>2</a>]"},
		{"in", "<a>1</a><a>2", "<a>", "99", "[<a>1</a>]", `DIR/in at offset 8: the file ends within a record: no "</a>" follows "<a>"`},
		{"in", "\xff\xfe<\x00a\x00>\x00<\x00/\x00a\x00>\x00", "<a>", "99", "[]", "UTF-16"},
		{"in.deflate", "\x78\x9c\xb3\x49\xb4\x33\xb4\xd1\x4f\xb4\x03\x00\x09\x75\x02\x17", "<a>", "99", "[]", "[<a>1</a>]"},
	}
	var questions []reading
	for _, test := range tests {
		questions = append(questions, reading{
			Format: mahoutFormat, Files: files{test.name: hadoop.Bytes(test.data)}, WithText: true, key: new(writable.Long), value: new(writable.Text),
			Conf: setting{"xmlinput.start": test.start, "xmlinput.end": "</a>", maxSizeKey: test.splitSize, settings.InputDirKey: "DIR/" + test.name},
		})
	}
	for i, answer := range hadoop.Recorded[result](t, readProbe, "xml-differences", questions) {
		got, warnings := questions[i].readAndWarn(t)
		if java, ours := answer.texts(), got.texts(); java != tests[i].java || !strings.Contains(ours, tests[i].ours) {
			t.Errorf("%q: Java gives %s, and we give %s", tests[i].data, java, ours)
		}
		if got.Error == "" && !strings.Contains(warnings, "Java") {
			t.Errorf("%q: no warning tells of the difference", tests[i].data)
		}
	}
}

func TestXMLThatGivesNoRecordOrTooFew(t *testing.T) {
	tests := []struct{ data, warning, failure string }{
		{data: "<r>\n<a>1</a><a>2</a></r>"},
		{data: ""},
		{data: `<a id="1">1</a>`, warning: "no XML record starts"},
		{data: "<a>1<a>2</a><a>3</a>", warning: "an end tag may be missing"},
		{data: "\x00\x01\x02\x00<a>1</a>", warning: "searched for XML tags"},
		{data: "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00", failure: "compressed with gzip"},
		{data: "\xfd7zXZ\x00\x00\x04", failure: "compressed with xz"},
	}
	var questions []reading
	for _, test := range tests {
		questions = append(questions, reading{
			Format: mahoutFormat, Files: files{"in": hadoop.Bytes(test.data)}, WithText: true, key: new(writable.Long), value: new(writable.Text),
			Conf: setting{"xmlinput.start": "<a>", "xmlinput.end": "</a>", settings.InputDirKey: "DIR/in"},
		})
	}
	for i, answer := range hadoop.Recorded[result](t, readProbe, "xml-warnings", questions) {
		test := tests[i]
		got, warnings := questions[i].readAndWarn(t)
		if !strings.Contains(warnings, test.warning) || test.warning == "" && warnings != "" {
			t.Errorf("%q: got the warnings %q, want %q", test.data, warnings, test.warning)
		}
		if test.failure == "" && got.texts() != answer.texts() || test.failure != "" && (answer.texts() != "[]" || !strings.Contains(got.Error, test.failure)) {
			t.Errorf("%q: Java gives %s, and we give %s", test.data, answer.texts(), got.texts())
		}
	}
}

// texts lists the text of each value, or returns the error.
func (r result) texts() string {
	if r.Error != "" {
		return r.Error
	}
	var all []hadoop.Bytes
	for _, split := range r.Splits {
		for _, record := range split.Records {
			all = append(all, record[2])
		}
	}
	return fmt.Sprint(all)
}
