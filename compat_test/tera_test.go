package compat

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/examples/terasort"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

var teraProbe = hadoop.Probe{Class: "TeraProbe"}

// teraRun is a command. It may read what an earlier one wrote.
type teraRun struct {
	Tool string  `json:"tool"`
	In   string  `json:"in"`
	Out  string  `json:"out"`
	Conf jobConf `json:"conf,omitempty"`
}

// files returns the text of a report, or else a digest of each file, or nil if
// the command failed.
func (r teraRun) files(t *testing.T) jobFiles {
	c := conf.New()
	for key, value := range r.Conf {
		c.Set(key, value)
	}
	tools := map[string]tool.Tool{"teragen": terasort.Gen, "terasort": terasort.Sort, "teravalidate": terasort.Validate}
	if err := tools[r.Tool].Run(t.Context(), c, []string{r.In, r.Out}); err != nil {
		t.Log(err)
		return nil
	}
	files := readJobOutput(t, r.Out)
	for name, data := range files {
		if strings.HasSuffix(name, ".crc") {
			delete(files, name)
		} else if r.Tool != "teravalidate" {
			digest := sha256.Sum256([]byte(data))
			files[name] = hadoop.Bytes(fmt.Sprintf("%x", digest[:8]))
		}
	}
	return files
}

// withMisordersSorted hides the order of the values of one key, which Hadoop does not fix.
var withMisordersSorted = gocmp.Transformer("misorders", func(report hadoop.Bytes) []string {
	lines := strings.SplitAfter(string(report), "\n")
	isMisorder := func(line string) bool { return strings.HasPrefix(line, "error\tmisorder") }
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && isMisorder(lines[end]) {
			end++
		}
		slices.Sort(lines[start:end])
		start = end
	}
	return lines
})

func TestTeraExamples(t *testing.T) {
	const (
		maps      = "mapreduce.job.maps"
		reduces   = "mapreduce.job.reduces"
		splitSize = "mapreduce.input.fileinputformat.split.maxsize"
		prefix    = "mapreduce.terasort."
	)
	// Globs, because Hadoop lists a directory in no fixed order.
	runs := []teraRun{
		{"teragen", "110k", "one", nil},
		{"teragen", "20003", "seven", jobConf{maps: "7"}},
		{"teragen", "3", "sparse", jobConf{maps: "5"}},
		{"teragen", "14", "few", jobConf{maps: "2"}},
		{"teragen", "0", "none", nil},
		{"terasort", "one", "one-3", jobConf{reduces: "3"}},
		{"terasort", "seven/p*", "seven-1", nil},
		{"terasort", "seven/p*", "seven-6", jobConf{reduces: "6", splitSize: "100033", prefix + "partitions.sample": "1000"}},
		{"terasort", "seven/p*", "unscheduled", jobConf{reduces: "3", prefix + "num.partitions": "3", prefix + "use.terascheduler": "false"}},
		{"terasort", "seven/p*", "simple", jobConf{reduces: "7", prefix + "simplepartitioner": "true"}},
		{"terasort", "sparse/p*", "sparse-3", jobConf{reduces: "3"}},
		{"terasort", "sparse/p*", "sparse-4", jobConf{reduces: "4"}},
		{"terasort", "none", "none-1", nil},
		{"teravalidate", "seven-6", "good", nil},
		{"teravalidate", "few/part-m-00001", "bad order", nil},
		{"teravalidate", "sparse", "bad parts", nil},
		{"teravalidate", "none", "empty", nil},
	}
	hadoops := hadoop.Recorded[jobFiles](t, teraProbe, "tera", runs)
	t.Chdir(t.TempDir())
	for i, run := range runs {
		if diff := gocmp.Diff(hadoops[i], run.files(t), withMisordersSorted); diff != "" {
			t.Errorf("%v: -Hadoop +Howdah:\n%s", run, diff)
		}
	}
}
