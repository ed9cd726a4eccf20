//go:build hadoop

package s3

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/workload"
	"github.com/howdah-mr/howdah/examples/province"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

var serverKind = flag.String("server", string(s3test.Versity), "the S3 server for the live comparisons: versitygw or seaweedfs")

func startServer(t *testing.T) *s3test.Server { return s3test.StartKind(t, s3test.Kind(*serverKind)) }

func onSeaweed() bool { return s3test.Kind(*serverKind) == s3test.Seaweed }

// storableNames returns the odd names that the server can hold and list.
func storableNames() []string {
	return slices.DeleteFunc(slices.Concat(oddNames, colonNames), func(name string) bool {
		return onSeaweed() && strings.Contains(name, `\`) // It makes a slash of that.
	})
}

// A question is for BucketJobProbe. Its paths are keys.
type question struct {
	Op    string   `json:"op"` // "write", "read" or the name of a job
	In    string   `json:"in,omitempty"`
	Out   string   `json:"out,omitempty"`
	Conf  settings `json:"conf,omitempty"`
	Files objects  `json:"files,omitempty"`
}

type answer struct {
	Files    objects
	Splits   []string
	Counters map[string]int64 // by the group, a space and the name
}

const (
	inputFormat  = "mapreduce.job.inputformat.class"
	outputFormat = "mapreduce.job.outputformat.class"
	reducers     = "mapreduce.job.reduces"
	library      = "org.apache.hadoop.mapreduce.lib."

	// In a job's paths, side stands for "hadoop" or "howdah", and other for the one that it does not.
	side, other = "SIDE", "OTHER"
)

// A jobCase is run by both sides.
type jobCase struct {
	name    string
	job     *mapreduce.Definition
	in, out string
	conf    settings
}

func (j jobCase) by(name, othersName string) jobCase {
	names := strings.NewReplacer(side, name, other, othersName)
	j.in, j.out = names.Replace(j.in), names.Replace(j.out)
	return j
}

func sequenceFiles(further settings) settings {
	all := settings{inputFormat: library + "input.SequenceFileInputFormat", outputFormat: library + "output.SequenceFileOutputFormat"}
	maps.Copy(all, further)
	return all
}

func TestJobsMatchHadoopsMagicCommitter(t *testing.T) {
	server, r := startServer(t), hadoop.Rand(t)
	putFlows(t, server, r)
	putSequenceFiles(t, server, r)

	first := []jobCase{
		{"province", province.Job, "flows", "SIDE/province", settings{blockSize: "256k"}},
		{"no reducers", province.Job, "tree", "SIDE/maps", settings{reducers: "0", "mapreduce.input.fileinputformat.input.dir.recursive": "true"}},
		{"odd names", province.Job, "odd", "SIDE/a b+c%20&é=#?", nil},
		{"many files", province.Job, "many", "SIDE/many", settings{inputFormat: library + "input.CombineTextInputFormat"}},
		// Each part is an upload of several parts.
		{"sort", sort.Job, "records", "SIDE/sorted", sequenceFiles(settings{reducers: "2", blockSize: "4m", "fs.s3a.multipart.size": "5m"})},
	}
	crossed := []jobCase{
		{"the other's text", sort.Job, "OTHER/province", "SIDE/text again", nil},
		{"the other's SequenceFiles", sort.Job, "OTHER/sorted", "SIDE/sorted again", sequenceFiles(settings{reducers: "3", blockSize: "3m"})},
	}

	// Howdah runs before and after Hadoop, so that one JVM is enough.
	var ours []answer
	for _, j := range first {
		ours = append(ours, j.by("howdah", "hadoop").run(t, server))
	}
	all := slices.Concat(first, crossed)
	var questions []question
	for _, j := range all {
		j = j.by("hadoop", "howdah")
		questions = append(questions, question{Op: j.job.Name(), In: j.in, Out: j.out, Conf: j.conf})
	}
	hadoops := hadoop.Live[answer](t, probe(t, "BucketJobProbe", server), questions)
	for _, j := range crossed {
		ours = append(ours, j.by("howdah", "hadoop").run(t, server))
	}

	for i, j := range all {
		t.Run(j.name, func(t *testing.T) {
			compareAnswers(t, hadoops[i], ours[i])
			compareOutputs(t, server, j.by("hadoop", "").out, j.by("howdah", "").out)
		})
	}
	if open := server.Uploads(t, ""); len(open) > 0 {
		t.Errorf("uploads are still open: %v", open)
	}
}

func (j jobCase) run(t *testing.T, server *s3test.Server) answer {
	job, err := j.job.NewJob(configuration(server, j.conf))
	must(t, err)
	job.AddInputPath(server.Path(j.in))
	job.SetOutputPath(server.Path(j.out))
	if err := job.WaitForCompletion(t.Context(), false); err != nil {
		t.Fatalf("%s: %v", j.name, err)
	}
	format, ok := input.Registered()[j.conf[inputFormat]]
	if !ok {
		format = input.Text{}
	}
	splits, err := splitsOf(t, server, format, job.Configuration())
	must(t, err)
	values := map[string]int64{}
	for counter := range job.Counters().All() {
		values[counter.Group()+" "+counter.Name()] = counter.Value()
	}
	return answer{Splits: splits, Counters: values}
}

// internalCounters vary from run to run, or tell how a side works inside. The bytes read include what was read ahead.
var internalCounters = regexp.MustCompile(`FileSystemCounter|Shuffle Errors|` + counters.JobGroup +
	`|SPLIT_RAW_BYTES|SPILLED_RECORDS|FAILED_SHUFFLE|GC_TIME_MILLIS|COMMITTED_HEAP_BYTES|BYTES_READ`)

// sideInSplit is the one difference between the splits of a job that reads the other side's output.
var sideInSplit = regexp.MustCompile(`BUCKET/(hadoop|howdah)/`)

func compareAnswers(t *testing.T, hadoops, ours answer) {
	for _, a := range []answer{hadoops, ours} {
		maps.DeleteFunc(a.Counters, func(name string, _ int64) bool { return internalCounters.MatchString(name) })
		for i, split := range a.Splits {
			a.Splits[i] = sideInSplit.ReplaceAllString(split, "BUCKET/"+other+"/")
		}
	}
	if diff := cmp.Diff(hadoops, ours); diff != "" {
		t.Errorf("-Hadoop +Howdah:\n%.5000s", diff)
	}
}

// compareOutputs reads both with raw requests.
func compareOutputs(t *testing.T, server *s3test.Server, hadoopsDir, ourDir string) {
	hadoops, ours := fetch(t, server, hadoopsDir), fetch(t, server, ourDir)
	var success struct{ Committer string }
	if err := json.Unmarshal([]byte(hadoops["_SUCCESS"]), &success); err != nil || success.Committer != "magic" {
		t.Fatalf("Hadoop's committer was %q (%v)", success.Committer, err)
	}
	hadoops["_SUCCESS"] = "" // That committer fills it with times and statistics.
	if diff := cmp.Diff(slices.Sorted(maps.Keys(hadoops)), slices.Sorted(maps.Keys(ours))); diff != "" {
		t.Fatalf("the files, -Hadoop +Howdah:\n%s", diff)
	}
	for name := range hadoops {
		if want, got := withoutMarker(hadoops[name]), withoutMarker(ours[name]); got != want {
			t.Errorf("%s has %d bytes that are not Hadoop's %d", name, len(got), len(want))
		}
	}
}

// fetch returns the objects below dir, but not the directory's own marker, which only Hadoop writes.
func fetch(t *testing.T, server *s3test.Server, dir string) objects {
	all := objects{}
	for _, key := range server.Keys(t, dir+"/") {
		if name := strings.TrimPrefix(key, dir+"/"); name != "" {
			all[name] = string(server.Get(t, key))
		}
	}
	return all
}

// withoutMarker blanks the 16 random bytes that end the header of a SequenceFile and recur in it.
func withoutMarker(content string) string {
	const header = "SEQ\x06\x19org.apache.hadoop.io.Text\x19org.apache.hadoop.io.Text\x00\x00\x00\x00\x00\x00"
	rest, isSequenceFile := strings.CutPrefix(content, header)
	if !isSequenceFile {
		return content
	}
	return strings.ReplaceAll(content, rest[:16], "the sync marker.")
}

// putFlows stores the inputs of province.
func putFlows(t *testing.T, server *s3test.Server, r *rand.Rand) {
	next := workload.For["province"](r)
	put := func(key string, size int64) {
		var text bytes.Buffer
		must(t, next.Write(&text, size))
		server.Put(t, key, text.Bytes())
	}
	put("flows/large", 1<<20)
	put("flows/small", 1000)
	put("flows/empty", 0)
	for _, name := range storableNames() {
		put("odd/"+name, 100)
	}
	for i := range moreThanAPage {
		put(fmt.Sprintf("many/%04d", i), 1)
	}
	// These are of one size, so the order of the listing decides which part each becomes.
	tree := []string{"b", "a/f", "a.1", "a0/z", "a0/m/f"}
	if !onSeaweed() { // It lists a/ before a-1/. Hadoop takes the server's order, and Howdah always Amazon's.
		tree = append(tree, "a-1/f")
	}
	for i, key := range tree {
		server.Put(t, "tree/"+key, fmt.Appendf(nil, "1350000000%d\t1\t2\n", i))
	}
}

// putSequenceFiles stores the input of sort. No key comes twice, so Hadoop's order is fixed.
func putSequenceFiles(t *testing.T, server *s3test.Server, r *rand.Rand) {
	next := workload.For["sort"](r)
	for n, records := range []int{110_000, 1000, 0} {
		var file bytes.Buffer
		w, err := seqfile.NewWriter[writable.Text, writable.Text](&file, seqfile.Options{})
		must(t, err)
		for i := 0; i < records && err == nil; i++ {
			key, value, _ := bytes.Cut(next(nil), []byte("\t"))
			err = w.Append(key, value)
		}
		must(t, errors.Join(err, w.Close()))
		server.Put(t, fmt.Sprint("records/", n), file.Bytes())
	}
}
