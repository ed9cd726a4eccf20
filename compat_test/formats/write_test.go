package formats

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/join"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

const compressKey = "mapreduce.output.fileoutputformat.compress"

var writeProbe = hadoop.Probe{Class: "WriteProbe", Extras: []string{"formats"}}

type text = writable.Text

// writing is a question for WriteProbe.
type writing struct {
	Job   string  `json:"job"`
	Old   bool    `json:"old"`
	Files files   `json:"files"`
	Conf  setting `json:"conf"`
}

type outcome struct {
	Out      files
	Counters map[string]int64
	Error    string
}

func init() {
	output.Register("WriteProbe$ByKey", output.Multiple[text, text]{
		Format: output.Transform(output.Text{}, func(_, value text) (writable.Null, text, error) { return writable.Null{}, value, nil }),
		GenerateFileNameForKeyValue: func(key, _ text, name string) (string, error) {
			return key.String() + "/" + name, nil
		},
	})
	output.Register("WriteProbe$Swapped", output.Multiple[text, text]{
		Format:               output.Transform(output.SequenceFile{}, func(key, value text) (text, text, error) { return value, key, nil }),
		GenerateLeafFileName: func(name string) string { return strings.ReplaceAll(name, "part", "leaf") },
		GenerateFileNameForKeyValue: func(_, value text, name string) (string, error) {
			return name + "." + strconv.Itoa(len(value)), nil
		},
	})
}

var (
	longValues = mapred.NewNamedOutput[text, text]("long", output.Text{})
	sizes      = mapred.NewMultiNamedOutput[text, writable.Int]("sizes", output.SequenceFile{})
)

func mapNamed(key, value text, out mapred.OutputCollector[text, text], reporter mapred.Reporter) error {
	if longer := longValues.Collector(reporter); len(value) > 3 {
		if err := longer.Collect(key, value); err != nil {
			return err
		}
	}
	return out.Collect(key, value)
}

func reduceNamed(key text, values mapreduce.Values[text], out mapred.OutputCollector[text, text], reporter mapred.Reporter) error {
	for value := range values.All() {
		if err := sizes.Collector(key.String(), reporter).Collect(value, writable.Int(len(value))); err != nil {
			return err
		}
	}
	return out.Collect(key, key)
}

func identity[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](name string) *mapreduce.Definition {
	return mapreduce.Define[K, V, PK, PV](name, func(*mapreduce.Spec[K, V]) error { return nil })
}

func oldIdentity[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](name string) *mapreduce.Definition {
	return mapred.Define[K, V, PK, PV](name, func(*mapred.JobConf[K, V]) error { return nil })
}

var definitions = map[string]*mapreduce.Definition{
	"texts":      oldIdentity[text, text]("texts"),
	"lines":      oldIdentity[writable.Long, text]("lines"),
	"binary":     identity[writable.Bytes, writable.Bytes]("binary"),
	"old binary": oldIdentity[writable.Bytes, writable.Bytes]("old binary"),
	"join":       identity[text, join.Tuple]("join"),
	"old join":   oldIdentity[text, join.OldTuple]("old join"),
	"named": mapred.Define("named", func(job *mapred.JobConf[text, text]) error {
		job.SetMapperClass(mapred.MapperFunc(mapNamed))
		job.SetReducerClass(mapred.ReducerFunc(reduceNamed))
		job.AddNamedOutput(longValues)
		job.AddNamedOutput(sizes)
		return nil
	}),
}

func TestWriting(t *testing.T) {
	questions := draw(t, rand.New(rand.NewPCG(1, 0)), 5, multipleJob, namedJob, binaryJob, joinJob)
	compareWritings(t, questions, hadoop.Recorded[outcome](t, writeProbe, "writing", questions))
}

// newWriting returns a job that writes key and value, in formats that have the full names given.
func newWriting(job string, old bool, from, to string, key, value writable.Writable) writing {
	q := writing{Job: job, Old: old, Files: files{}, Conf: setting{
		"mapreduce.job.output.key.class": key.JavaClass(), "mapreduce.job.output.value.class": value.JavaClass(), settings.ReducesKey: "0",
	}}
	if old {
		q.Conf[settings.OldInputFormatKey], q.Conf[settings.OldOutputFormatKey] = from, to
	} else {
		q.Conf[settings.InputFormatKey], q.Conf[settings.OutputFormatKey] = from, to
	}
	return q
}

func outputClass(old bool, name string) string {
	if old {
		return oldPackage + name
	}
	return newLibrary + "output." + name
}

// textJob gives a key only one value, however often, since Hadoop does not fix the order of values.
func textJob(random *rand.Rand, job, format string, keys ...string) writing {
	q := newWriting(job, true, inputClass(true, "KeyValueTextInputFormat"), format, new(text), new(text))
	q.Conf[settings.ReducesKey] = strconv.Itoa(random.IntN(3))
	for file := range 1 + random.IntN(2) {
		lines := fmt.Sprint("f", file, "\t", strings.Repeat("v", 130*file), "\n") // Maps are numbered by size.
		for i := range random.IntN(5) {
			line := fmt.Sprintf("%s%d%d\t%s\n", pick(random, keys...), file, i, randomText(random, 5, "v", "w"))
			lines += strings.Repeat(line, 1+random.IntN(2))
		}
		q.Files[fmt.Sprintf("in/d%d/f", file)] = hadoop.Bytes(lines)
	}
	return q
}

func multipleJob(_ *testing.T, random *rand.Rand) writing {
	stock := oldPackage + "lib.Multiple" + pick(random, "Text", "SequenceFile") + "OutputFormat"
	q := textJob(random, "texts", pick(random, "WriteProbe$ByKey", "WriteProbe$ByKey", "WriteProbe$Swapped", stock), "a", "b/c", "b/./d", "x/../y", "e f", "_g", "%41")
	q.Conf["mapred.outputformat.numOfTrailingLegs"] = pick(random, "0", "-1", "2", "3")
	q.Conf[compressKey] = pick(random, "false", "false", "true")
	return q
}

func namedJob(_ *testing.T, random *rand.Rand) writing {
	q := textJob(random, "named", outputClass(true, "TextOutputFormat"), "a", "B", "7", pick(random, "c", "c", "c_", "../c"))
	q.Conf["mo.counters"] = pick(random, "true", "true", "false")
	return q
}

func binaryJob(t *testing.T, random *rand.Rand) writing {
	old, raw := random.IntN(2) == 0, new(writable.Bytes)
	q := newWriting("binary", old, inputClass(old, "SequenceFileAsBinaryInputFormat"), outputClass(old, "SequenceFileAsBinaryOutputFormat"), raw, raw)
	q.Files["in/part"] = randomSequenceFile(t, random, 1+random.IntN(5), seqfile.Options{})
	q.Conf[compressKey], q.Conf[compressKey+".type"] = pick(random, "false", "true", "true"), pick(random, "NONE", "RECORD", "BLOCK", "BLOCK")
	if random.IntN(3) > 0 {
		q.Conf["mapreduce.output.seqbinaryoutputformat.key.class"] = text{}.JavaClass()
		q.Conf["mapreduce.output.seqbinaryoutputformat.value.class"] = writable.Int(0).JavaClass()
	}
	return q
}

func joinJob(t *testing.T, random *rand.Rand) writing {
	m := randomJoinMaker(t, random)
	q := newWriting("join", m.old, m.Format, outputClass(m.old, pick(random, "TextOutputFormat", "SequenceFileOutputFormat")), m.key, m.value)
	q.Conf[exprKey] = m.join(pick(random, "inner", "outer"), func(int) string { return m.table(0, 2, true) })
	maps.Copy(q.Conf, m.Conf)
	q.Files = m.Files
	return q
}

// The names show that map.input.file follows the reader from file to file.
func TestFilesAreNamedAfterEachPieceOfACombinedSplit(t *testing.T) {
	q := newWriting("lines", true, oldPackage+"lib.CombineTextInputFormat", oldPackage+"lib.MultipleTextOutputFormat", new(writable.Long), new(text))
	q.Files = files{"in/a/f": "1\n2\n", "in/b/f": "3\n", "in/b/empty": "", "in/c/g": "4"}
	q.Conf["mapred.outputformat.numOfTrailingLegs"] = "2"
	questions := []writing{q}
	compareWritings(t, questions, hadoop.Recorded[outcome](t, writeProbe, "writing-combined", questions))
}

// These are differences that docs/outputs.md lists.
func TestWhereHadoopLosesFiles(t *testing.T) {
	outside := newWriting("texts", true, inputClass(true, "KeyValueTextInputFormat"), "WriteProbe$ByKey", new(text), new(text))
	outside.Files = files{"in/f": "..\t1\n"}
	shared := newWriting("texts", true, inputClass(true, "KeyValueTextInputFormat"), "WriteProbe$ByKey", new(text), new(text))
	shared.Files, shared.Conf["mapred.outputformat.numOfTrailingLegs"] = files{"in/a/f": "k\t1\n", "in/b/f": "k\t1\n"}, "1"

	questions := []writing{outside, shared}
	java := []files{{"_SUCCESS": ""}, {"_SUCCESS": "", "f": "1\n"}}
	ours := []string{`"../part-00000" must be relative to the job's output directory`, "exist"}
	for i, answer := range hadoop.Recorded[outcome](t, writeProbe, "writing-differences", questions) {
		if got := questions[i].run(t); !maps.Equal(answer.Out, java[i]) || !strings.Contains(got.Error, ours[i]) {
			t.Errorf("Hadoop writes %q, and we give %q", answer.Out, got.Error)
		}
	}
}

// These too are differences that docs/outputs.md lists.
func TestNamesThatOnlyHadoopMishandles(t *testing.T) {
	var questions []writing
	for _, lines := range []hadoop.Bytes{"a/b\t1\na//b\t2\na/./b\t3\n", "10:30\t1\n"} {
		q := newWriting("texts", true, inputClass(true, "KeyValueTextInputFormat"), "WriteProbe$ByKey", new(text), new(text))
		q.Files = files{"in/f": lines}
		questions = append(questions, q)
	}
	answers := hadoop.Recorded[outcome](t, writeProbe, "writing-names", questions)

	var got outcome
	warnings := warningsOf(func() { got = questions[0].run(t) })
	const name = "a/b/part-00000"
	if len(answers[0].Out[name]) != len("1\n") || got.Out[name] != "1\n2\n3\n" || strings.Count(warnings, differs) != 1 {
		t.Errorf("Hadoop writes %q, and we write %q with the warnings %q", answers[0].Out, got.Out, warnings)
	}
	if runtime.GOOS == "windows" { // No name has a colon there.
		return
	}
	if got := questions[1].run(t); answers[1].Error == "" || got.Out["10:30/part-00000"] != "1\n" {
		t.Errorf("Hadoop gives %v, and we give %v", answers[1], got)
	}
}

var comparedCounters = regexp.MustCompile(`MultipleOutputs | (MAP|REDUCE)_.*_RECORDS$`)

// run is WriteProbe in Go.
func (q writing) run(t *testing.T) outcome {
	dir, c := prepare(t, q.Files, q.Conf)
	definition := definitions[q.Job]
	if old := definitions["old "+q.Job]; q.Old && old != nil {
		definition = old
	}
	job, err := definition.NewJob(c)
	must(t, err)
	job.AddInputPath(dir + "/in/*")
	job.SetOutputPath(dir + "/out")
	if err := job.WaitForCompletion(t.Context(), false); err != nil {
		return outcome{Error: err.Error()}
	}

	got := outcome{Out: files{}, Counters: map[string]int64{}}
	for counter := range job.Counters().All() {
		if name := counter.Group() + " " + counter.Name(); comparedCounters.MatchString(name) {
			got.Counters[name] = counter.Value()
		}
	}
	must(t, fs.WalkDir(os.DirFS(dir+"/out"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, ".crc") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, "out", name))
		got.Out[name] = hadoop.Bytes(data)
		return err
	}))
	return got
}

// plain returns files in a form that no codec and no sync marker bears on, as WriteProbe has begun to.
func plain(t *testing.T, all files) files {
	result := files{}
	for name, data := range all {
		switch {
		case strings.HasSuffix(name, "/"):
		case strings.HasSuffix(name, ".deflate"):
			content, err := io.ReadAll(compress.Default.NewReader(strings.NewReader(string(data))))
			must(t, err)
			result[name] = hadoop.Bytes(content)
		case strings.HasPrefix(string(data), "SEQ\x06"):
			r, err := seqfile.NewRawReader(strings.NewReader(string(data)))
			must(t, err)
			dump := fmt.Sprintln(r.Header().KeyClass, r.Header().ValueClass, r.Header().Compression)
			for key, value := range r.All() {
				dump += fmt.Sprintf("%xff%x\n", key, value)
			}
			must(t, r.Err())
			result[name] = hadoop.Bytes(dump)
		default:
			result[name] = data
		}
	}
	return result
}

func compareWritings(t *testing.T, questions []writing, answers []outcome) {
	t.Helper()
	for i, q := range questions {
		got, want := q.run(t), answers[i]
		if got.Error != "" || want.Error != "" {
			if want.Error == "" || !strings.Contains(got.Error, want.Error) {
				t.Errorf("%s with %q on %q: got the error %q, want %q", q.Job, q.Conf, q.Files, got.Error, want.Error)
			}
		} else if ours, theirs := plain(t, got.Out), plain(t, want.Out); !maps.Equal(ours, theirs) || !maps.Equal(got.Counters, want.Counters) {
			t.Errorf("%s with %q on %q:\n got %q, %v\nwant %q, %v", q.Job, q.Conf, q.Files, ours, got.Counters, theirs, want.Counters)
		}
	}
}
