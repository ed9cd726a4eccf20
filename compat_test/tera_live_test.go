//go:build hadoop

package compat

import (
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestTeraValidateAcceptsOurOutput(t *testing.T) {
	r, dir := hadoop.Rand(t), t.TempDir()
	records, sorted := filepath.Join(dir, "records"), filepath.Join(dir, "sorted")
	settings := jobConf{"mapreduce.job.maps": "3", "mapreduce.job.reduces": strconv.Itoa(2 + r.IntN(6)), "howdah.local.memory.mb": "8"}
	teraRun{"teragen", strconv.Itoa(200_000 + r.IntN(1000)), records, settings}.files(t)
	teraRun{"terasort", records, sorted, settings}.files(t)

	const part = "part-r-00000"
	ours := teraRun{"teravalidate", sorted, filepath.Join(dir, "report"), nil}.files(t)[part]
	hadoops := hadoop.Live[jobFiles](t, teraProbe, []teraRun{{"teravalidate", sorted, "report", nil}})[0][part]
	if ours != hadoops || !regexp.MustCompile(`^checksum\t\w+\n$`).MatchString(string(hadoops)) {
		t.Errorf("Hadoop reports %.500q, and Howdah %.500q: want one checksum", hadoops, ours)
	}
}
