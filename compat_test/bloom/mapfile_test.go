package bloom

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/bloommapfile"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

type mapQuestion struct {
	Conf   map[string]string `json:"conf"`
	Keys   []hadoop.Bytes    `json:"keys"`
	Sought []hadoop.Bytes    `json:"sought"`
	// These are the directories that Hadoop writes and reads, if Howdah is to see them.
	Write string `json:"write,omitempty"`
	Read  string `json:"read,omitempty"`
}

type mapAnswer struct {
	Found  []string
	Digest string // of the file bloom
}

// drawMapFiles has the default settings first.
func drawMapFiles(random *rand.Rand, count, keys int) (questions []mapQuestion) {
	for i := range count {
		q := mapQuestion{Conf: map[string]string{}}
		if i > 0 {
			q.Conf["io.mapfile.bloom.size"] = strconv.Itoa(1 + random.IntN(keys))
			q.Conf["io.mapfile.bloom.error.rate"] = fmt.Sprintf("%.4f", 0.0001+random.Float64()*0.3)
			q.Conf["hadoop.util.hash.type"] = []string{"murmur", "Jenkins"}[i%2]
		}
		for range keys {
			q.Keys = append(q.Keys, drawBytes(random, random.IntN(9)))
		}
		q.Sought = slices.Clone(q.Keys[:keys/4])
		for range keys / 2 {
			q.Sought = append(q.Sought, drawBytes(random, 3))
		}
		slices.Sort(q.Keys)
		q.Keys = slices.Compact(q.Keys)
		questions = append(questions, q)
	}
	return questions
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (q mapQuestion) write(t *testing.T) (dir string) {
	c := conf.New()
	for key, value := range q.Conf {
		c.Set(key, value)
	}
	dir = filepath.Join(hadoop.TempDir(t), "map")
	path, err := filesystem.ParsePath(dir)
	must(t, err)
	w, err := bloommapfile.Create[writable.Text, writable.Int](t.Context(), c, path, mapfile.Options{})
	must(t, err)
	for i, key := range q.Keys {
		must(t, w.Append(writable.Text(key), writable.Int(i)))
	}
	must(t, w.Close())
	return dir
}

// check wants Hadoop's answer from the files in dir.
func (q mapQuestion) check(t *testing.T, dir string, want mapAnswer) {
	path, err := filesystem.ParsePath(dir)
	must(t, err)
	r, err := bloommapfile.Open[writable.Text, writable.Int](t.Context(), conf.New(), path)
	must(t, err)
	filter, err := os.ReadFile(filepath.Join(dir, "bloom"))
	must(t, err)
	got := mapAnswer{Digest: fmt.Sprintf("%x", sha256.Sum256(filter))}
	for _, key := range q.Sought {
		mayHave, err := r.ProbablyHasKey(writable.Text(key))
		must(t, err)
		value, found, err := r.Get(writable.Text(key))
		must(t, err)
		text := "null"
		if found {
			text = value.String()
		}
		got.Found = append(got.Found, fmt.Sprint(mayHave, " ", text))
	}
	must(t, r.Close())
	if diff := gocmp.Diff(want, got); diff != "" {
		t.Errorf("%v: -Hadoop +Howdah:\n%s", q.Conf, diff)
	}

	job, err := scan.NewJob(conf.New())
	must(t, err)
	job.AddInputPath(filepath.Dir(dir))
	must(t, job.WaitForCompletion(t.Context(), false))
	if read := job.Counters().Value(counters.TaskGroup, counters.MapInputRecords); read != int64(len(q.Keys)) {
		t.Errorf("a job has read %d records of %d", read, len(q.Keys))
	}
}

var scan = mapreduce.Define("scan", func(job *mapreduce.Spec[writable.Text, writable.Int]) error {
	job.SetInputFormatClass(input.SequenceFile{})
	job.SetOutputFormatClass(output.Null{})
	job.SetNumReduceTasks(0)
	return nil
})

func TestBloomMapFiles(t *testing.T) {
	questions := drawMapFiles(fixedRand(), 4, 40)
	for i, want := range hadoop.Recorded[mapAnswer](t, probe, "mapfiles", questions) {
		questions[i].check(t, questions[i].write(t), want)
	}
}
