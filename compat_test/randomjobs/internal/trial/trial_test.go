//go:build hadoop

package trial

import (
	"log/slog"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// jobsInCI is the number of seeds that these tests try, from 1 on.
const jobsInCI = 100

func init() { slog.SetLogLoggerLevel(slog.LevelError) } // Awkward input draws warnings.

func runSeries(t *testing.T, series Series) *Summary {
	series.Workers, series.Dir = 1, hadoop.TempDir(t)
	series.Each = func(result Result) {
		if len(result.Differences) > 0 {
			t.Error(result.Complaint())
		}
	}
	summary, err := series.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Log(summary)
	return summary
}

func TestRandomJobsAgreeWithHadoop(t *testing.T) {
	summary := runSeries(t, Series{First: 1, Count: jobsInCI})
	if summary.Jobs != jobsInCI {
		t.Errorf("%d jobs have run, want %d", summary.Jobs, jobsInCI)
	}
	// Jobs that all failed alike, or wrote nothing, would agree too.
	if summary.work["jobs with output"] < jobsInCI*2/3 || summary.work["jobs that Howdah spilled"] == 0 || len(summary.endings) < 5 {
		t.Errorf("the jobs do too little:\n%s", summary)
	}
}

// These seeds are among those of the test above. So Hadoop gives the same outcomes with and without its tuning.
func TestRandomJobsAgreeWithUntunedHadoop(t *testing.T) {
	runSeries(t, Series{First: 1, Count: 10, Untuned: true})
}
