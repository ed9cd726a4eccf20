package outcome

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/oracle"
	"github.com/howdah-mr/howdah/compat_test/randomjobs/internal/recipe"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

func TestEachAllowanceIsListed(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/compatibility.md")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(string(page)), " ")
	for _, allowance := range allowances {
		if !strings.Contains(text, string(allowance)) {
			t.Errorf("docs/compatibility.md does not say %q", allowance)
		}
	}
}

// side is a made-up outcome.
type side struct {
	failure  string
	counters map[string]int64 // of the tasks' group
	files    map[string]string
}

func (s side) write(t *testing.T) string {
	files := fstest.MapFS{}
	for name, text := range s.files {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := filepath.Join(t.TempDir(), "out")
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func compareSides(t *testing.T, theirs, ours side) Report {
	hadoop := Hadoop{Answer: oracle.Answer{Counters: map[string]int64{}}, Dir: theirs.write(t)}
	hadoop.Exception, hadoop.Message, _ = strings.Cut(theirs.failure, ": ")
	for name, value := range theirs.counters {
		hadoop.Counters[taskCounter+name] = value
	}
	howdah := Howdah{Counters: new(counters.Set), Dir: ours.write(t)}
	if ours.failure != "" {
		howdah.Err = errors.New(ours.failure)
	}
	for name, value := range ours.counters {
		counter, err := howdah.Counters.Find(counters.TaskGroup, name)
		if err != nil {
			t.Fatal(err)
		}
		counter.SetValue(value)
	}
	report, err := Compare(&recipe.Recipe{Combiner: "fold"}, hadoop, howdah, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// combined is a job whose combiner has left so many of its records.
func combined(records, left, reduced int64) side {
	return side{counters: map[string]int64{
		counters.MapOutputRecords: records, counters.CombineInputRecords: records,
		counters.CombineOutputRecords: left, counters.ReduceInputRecords: reduced,
	}}
}

func TestAllowancesGoNoFurtherThanTheyMust(t *testing.T) {
	const thrown = "IOException: thrown in map 0 at call 1."
	part := map[string]string{"part-m-00001": "a\n"}
	tests := []struct {
		name         string
		theirs, ours side
		differs      bool
	}{
		{"a combiner on full buffers", combined(1e6, 30, 30), combined(1e6, 50, 50), false},
		{"a combiner on a small input", combined(100, 30, 30), combined(100, 50, 50), true},
		{"a record lost after a combiner", combined(1e6, 30, 30), combined(1e6, 50, 49), true},
		{"a counter at zero is missing", side{counters: map[string]int64{counters.CombineInputRecords: 0}}, side{}, true},
		{"Hadoop leaves a part of a failed job", side{failure: thrown, files: part}, side{failure: thrown}, false},
		{"Howdah leaves a part of a failed job", side{failure: thrown, files: part}, side{failure: thrown, files: part}, true},
		{"another task fails", side{failure: thrown}, side{failure: "thrown in map 1 at call 1."}, true},
		{"an unforeseen failure in other words", side{failure: "NullPointerException: x is null"}, side{failure: "nil"}, true},
		{"an unforeseen failure with no words", side{failure: "NullPointerException"}, side{failure: "nil"}, true},
		{
			"other checksums of the same bytes",
			side{files: map[string]string{"part": "a", ".part.crc": "1"}}, side{files: map[string]string{"part": "a", ".part.crc": "2"}}, true,
		},
	}
	for _, test := range tests {
		if report := compareSides(t, test.theirs, test.ours); test.differs != (len(report.Differences) > 0) {
			t.Errorf("%s: the differences are %q", test.name, report.Differences)
		}
	}
}
