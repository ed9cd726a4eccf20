package floats

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
)

var jobProbe = hadoop.Probe{Class: "DigitsJobProbe", Extras: []string{"floats"}}

type jobQuestion struct {
	Input string `json:",omitempty"`
	Print string `json:",omitempty"`
}

// largeNumbers returns lines with whole numbers up to 10^19, most of which have other digits on JDK 17.
func largeNumbers(r *rand.Rand, count int) string {
	var lines strings.Builder
	for range count {
		lines.WriteString(strconv.FormatInt(int64(r.Uint64())>>r.IntN(36), 10) + "\n")
	}
	return lines.String()
}

// runDigitsJob returns the output directory. An empty jdk leaves the setting out.
func runDigitsJob(t *testing.T, input, jdk string) (string, error) {
	t.Helper()
	c, dir := conf.New(), hadoop.TempDir(t)
	if jdk != "" {
		c.Set("howdah.floats.jdk", jdk)
	}
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, "out")
	must(t, os.WriteFile(in, []byte(input), 0o666))
	job, err := DigitsJob.NewJob(c)
	must(t, err)
	job.AddInputPaths(in)
	job.SetOutputPath(out)
	return out, job.WaitForCompletion(t.Context(), false)
}

func filesOfDigitsJob(t *testing.T, input, jdk string) map[string]string {
	t.Helper()
	dir, err := runDigitsJob(t, input, jdk)
	must(t, err)
	entries, err := os.ReadDir(dir)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			must(t, err)
			files[entry.Name()] = string(content)
		}
	}
	return files
}

// The jobs run side by side, since the setting belongs to one job and not to the process.
func TestAJobPrintsAsItsJDKDoes(t *testing.T) {
	input := "5049754112\n2e23\n0.5\n" + largeNumbers(rand.New(rand.NewPCG(1, 1)), 20)
	hadoops := hadoop.Recorded[map[string]string](t, jobProbe, "job", []jobQuestion{{Input: input}})[0]
	for jdk, isOld := range map[string]bool{"8": true, " 17 ": true, "18": true, "19": false, "": false} {
		t.Run("JDK"+jdk, func(t *testing.T) {
			t.Parallel()
			files := filesOfDigitsJob(t, input, jdk)
			if diff := cmp.Diff(hadoops, files); isOld && diff != "" {
				t.Errorf("-Hadoop +Howdah:\n%s", diff)
			}
			parts := files["part-r-00000"] + files["part-r-00001"] + files["part-r-00002"]
			if !isOld && !strings.Contains(parts, "2.0E23\t2.0E23\n") {
				t.Errorf("the digits are not the shortest:\n%s", parts)
			}
		})
	}
}

func TestABadJDKIsRefused(t *testing.T) {
	for _, jdk := range []string{"1.7", "7", "0", "old"} {
		if _, err := runDigitsJob(t, "1\n", jdk); err == nil || strings.Count(err.Error(), "howdah.floats.jdk: "+strconv.Quote(jdk)) != 1 {
			t.Errorf("%s gives %v", jdk, err)
		}
	}
}
