package formats

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/join"
)

const (
	newLibrary = "org.apache.hadoop.mapreduce.lib."
	oldPackage = "org.apache.hadoop.mapred."
	maxSizeKey = "mapreduce.input.fileinputformat.split.maxsize"
)

var readProbe = hadoop.Probe{Class: "ReadProbe", Extras: []string{"formats"}}

type (
	files   = map[string]hadoop.Bytes
	setting = map[string]string
)

// reading is a question for ReadProbe. In its settings, DIR stands for the directory of its files.
type reading struct {
	Format     string  `json:"format"`
	Files      files   `json:"files"`
	Conf       setting `json:"conf"`
	SplitsOnly bool    `json:"splitsOnly,omitempty"`
	WithText   bool    `json:"withText,omitempty"`

	key, value writable.Writable // of the types that the Go mapper would take
}

type split struct {
	Name    string
	Records [][3]hadoop.Bytes // the serialized key and value, and the value's text
}

type result struct {
	Splits []split
	Error  string
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// differs starts each warning of records that are not Hadoop's.
const differs = "differs from Hadoop's"

// warningsOf returns what run logs.
func warningsOf(run func()) string {
	var log strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn})))
	run()
	return log.String()
}

// readAndWarn is read, and also returns the warnings.
func (q reading) readAndWarn(t *testing.T) (got result, warnings string) {
	warnings = warningsOf(func() { got = q.read(t) })
	return got, warnings
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomText joins up to n pieces.
func randomText(random *rand.Rand, n int, pieces ...string) string {
	var text strings.Builder
	for range random.IntN(n + 1) {
		text.WriteString(pick(random, pieces...))
	}
	return text.String()
}

// inputClass returns the full name of one of Hadoop's input formats.
func inputClass(old bool, name string) string {
	if old {
		return oldPackage + name
	}
	return newLibrary + "input." + name
}

// prepare writes the files, and returns their directory and the settings.
func prepare(t *testing.T, all files, given setting) (dir string, c *conf.Configuration) {
	dir, c = hadoop.TempDir(t), conf.New()
	for name, data := range all {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o644))
	}
	for key, value := range given {
		c.Set(key, strings.ReplaceAll(value, "DIR", dir))
	}
	return dir, c
}

// sequenceFile returns a file of the records, in which keys and values alternate.
func sequenceFile(t *testing.T, options seqfile.Options, key, value writable.Writable, records ...writable.Writable) hadoop.Bytes {
	var file bytes.Buffer
	copy(options.SyncMarker[:], "a-fixed-marker!!")
	options.Compression = cmp.Or(options.Compression, seqfile.NoCompression)
	w, err := seqfile.NewRawWriter(&file, key.JavaClass(), value.JavaClass(), options)
	must(t, err)
	for record := range slices.Chunk(records, 2) {
		must(t, w.Encode(record[0], record[1]))
	}
	must(t, w.Close())
	return hadoop.Bytes(file.String())
}

func serialize(w writable.Writable) hadoop.Bytes {
	var out writable.DataOutput
	w.Write(&out)
	return hadoop.Bytes(out.Bytes())
}

func newFilter(_ context.Context, c *conf.Configuration) (filesystem.PathFilter, error) {
	pattern, _ := c.GetRaw("test.reject")
	rejected, err := regexp.Compile("^(" + pattern + ")$")
	return func(path filesystem.Path) (bool, error) { return !rejected.MatchString(path.Name()), nil }, err
}

var _ = input.DefinePathFilter("ReadProbe$Filter", newFilter)

// read is ReadProbe in Go.
func (q reading) read(t *testing.T) result {
	dir, c := prepare(t, q.Files, q.Conf)
	settings.SetOldAPI(c, strings.HasPrefix(q.Format, oldPackage) || strings.Contains(q.Format, "streaming"))
	splits, err := q.readSplits(t.Context(), c)
	if err != nil {
		return result{Error: strings.ReplaceAll(err.Error(), dir, "DIR")}
	}
	for i := range splits {
		splits[i].Name = strings.NewReplacer("file:", "", dir, "DIR").Replace(splits[i].Name)
	}
	slices.SortStableFunc(splits, func(a, b split) int { return cmp.Compare(a.Name, b.Name) })
	return result{Splits: splits}
}

func (q reading) readSplits(ctx context.Context, c *conf.Configuration) (all []split, err error) {
	if strings.HasSuffix(q.Format, "Status") {
		return q.list(ctx, c)
	}
	format := input.Registered()[q.Format]
	splits, err := format.Splits(ctx, c)
	for _, made := range splits {
		// A task is given only the bytes.
		var in writable.DataInput
		in.Reset([]byte(serialize(made)))
		given := format.NewSplit()
		given.ReadFields(&in)
		read := split{Name: nameOf(given)}
		if err = in.Err(); err == nil && !q.SplitsOnly {
			read.Records, err = q.readRecords(ctx, c, format, given)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, read)
	}
	return all, err
}

func nameOf(s input.Split) string {
	if joined, ok := s.(*join.Split); ok {
		return fmt.Sprint(nameOf(joined.Get(0)), " of ", joined.Length())
	}
	return s.String()
}

func (q reading) readRecords(ctx context.Context, c *conf.Configuration, format input.Format, s input.Split) (records [][3]hadoop.Bytes, _ error) {
	reader, err := format.NewRecordReader(ctx, c, s, q.key, q.value)
	if err != nil {
		return nil, err
	}
	ok, err := reader.Next()
	for ; ok; ok, err = reader.Next() {
		record := [3]hadoop.Bytes{serialize(q.key), serialize(q.value)}
		if q.WithText {
			record[2] = hadoop.Bytes(fmt.Sprint(q.value))
		}
		records = append(records, record)
	}
	return records, errors.Join(err, reader.Close())
}

func (q reading) list(ctx context.Context, c *conf.Configuration) (all []split, _ error) {
	name, _ := c.GetRaw(settings.InputDirKey)
	path, pathErr := filesystem.ParsePath(name)
	fsys, path, fsErr := filesystem.Get(ctx, c, path)
	filter, filterErr := newFilter(ctx, c)
	if err := errors.Join(pathErr, fsErr, filterErr); err != nil {
		return nil, err
	}
	list := filesystem.GlobStatus
	if q.Format == "listStatus" {
		list = filesystem.ListStatus
	}
	found, err := list(ctx, fsys, path, filter)
	for _, status := range found {
		all = append(all, split{Name: status.Path.String()})
	}
	return all, err
}

// sharedWords are the messages that start alike in Hadoop and here.
var sharedWords = regexp.MustCompile(`^(Input path does not exist|Input Pattern|Inconsistent split cardinality from child \d+ \(\d+/\d+\))`)

func compareReadings(t *testing.T, questions []reading, answers []result) {
	t.Helper()
	for i, q := range questions {
		got, want := q.read(t), answers[i]
		for j := range want.Splits {
			if len(want.Splits[j].Records) == 0 {
				want.Splits[j].Records = nil
			}
		}
		sameSplits := len(got.Splits)+len(want.Splits) == 0 || reflect.DeepEqual(got.Splits, want.Splits)
		sameError := (got.Error == "") == (want.Error == "") && strings.HasPrefix(got.Error, sharedWords.FindString(want.Error))
		if !sameSplits || !sameError {
			t.Errorf("%s with %q on %.300q:\n got %.100q\nwant %.100q", q.Format, q.Conf, q.Files, got, want)
		}
	}
}

// draw returns n questions of each kind.
func draw[Q any](t *testing.T, random *rand.Rand, n int, kinds ...func(*testing.T, *rand.Rand) Q) (questions []Q) {
	for _, kind := range kinds {
		for range n {
			questions = append(questions, kind(t, random))
		}
	}
	return questions
}
