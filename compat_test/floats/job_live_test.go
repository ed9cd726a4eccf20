//go:build hadoop

package floats

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// howdah runs the command, and returns what it has printed.
func howdah(t *testing.T, args ...string) string {
	t.Helper()
	printed, err := exec.CommandContext(t.Context(), "go", append([]string{"run", "../../cmd/howdah"}, args...)...).CombinedOutput()
	if err != nil && args[0] != "diff" {
		t.Fatalf("%v: %s", err, printed)
	}
	return string(printed)
}

func TestAJobOnRandomNumbers(t *testing.T) {
	input := largeNumbers(hadoop.Rand(t), *count/4)
	hadoops := hadoop.Live[map[string]string](t, jobProbe, []jobQuestion{{Input: input}})[0]
	if diff := cmp.Diff(hadoops, filesOfDigitsJob(t, input, "17")); diff != "" {
		t.Errorf("-Hadoop +Howdah:\n%.3000s", diff)
	}

	theirs := hadoop.TempDir(t)
	for name, content := range hadoops {
		must(t, os.WriteFile(filepath.Join(theirs, name), []byte(content), 0o666))
	}
	ours, err := runDigitsJob(t, input, "")
	must(t, err)
	report := strings.Join(strings.Fields(howdah(t, "diff", theirs, ours)), " ")
	if !strings.Contains(report, "other digits give another hash. Run the Go job with -D howdah.floats.jdk=17") || strings.Contains(report, "only in") {
		t.Errorf("without the setting, diff does not pair all records and name it:\n%s", report)
	}
}

func TestTheCommandPrintsAsHadoopDoes(t *testing.T) {
	r, dir := hadoop.Rand(t), hadoop.TempDir(t)
	path, err := filesystem.ParsePath(dir)
	must(t, err)
	sequence, err := seqfile.Create[writable.Float, writable.Map](t.Context(), nil, path.Join("maps.seq"), seqfile.Options{})
	must(t, err)
	readings, err := avro.Create[reading](t.Context(), nil, path.Join("readings.avro"), avro.Options{})
	must(t, err)
	for range 500 {
		number := float64(r.Int64() >> r.IntN(36))
		must(t, sequence.Append(writable.Float(number), nest(writable.Float(number), writable.Double(number))))
		must(t, readings.Append(reading{float32(number), number}))
	}
	must(t, sequence.Close())
	must(t, readings.Close())

	all := filepath.Join(dir, "*.*")
	hadoops := hadoop.Live[string](t, jobProbe, []jobQuestion{{Print: all}})[0]
	if diff := cmp.Diff(hadoops, howdah(t, "text", "-D", "howdah.floats.jdk=17", all)); diff != "" {
		t.Errorf("-Hadoop +Howdah:\n%.3000s", diff)
	}
}
