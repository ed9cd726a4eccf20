package date

import (
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

const toStringPattern = "EEE MMM dd HH:mm:ss zzz yyyy"

// inTask runs steps in a task of a local job.
func inTask(t *testing.T, steps script, twin func() dateTwin) (results []string) {
	mapper := func(*mapreduce.Context[writable.Null, writable.Null], writable.Long, writable.Text) error {
		own := twin()
		results = play(steps, own.run)
		return nil
	}
	mrtest.Map(t, mapreduce.MapperFunc(mapper), mrtest.Lines("one record")).Want()
	return results
}

// The JVM runs each script with a new format and a new calendar, as a task on a cluster has. Here the
// scripts are tasks of one process, which share those that were made before main set the zone.
func TestASharedValueGivesEachTasksAnswerOrPanics(t *testing.T) {
	parse := func(zone string) step { return step{"parse", "Fri Jul 01 12:00:00 " + zone + " 2011"} }
	tasks := []struct {
		steps  script
		panics bool // at the last step, on the shared values
	}{
		{script{{"format", 0}}, false},
		{script{{"fields"}, {"time"}, {"weekYear"}, {"range", 5}, {"default", "Asia/Tokyo"}}, false},
		{script{parse("JST"), {"format", 0}}, false},
		{script{parse("PST"), parse("CET"), parse("JST"), parse("EST"), parse("CST"), parse("CEST"), parse("+0200")}, false},
		{script{parse("PST"), {"format", 0}}, true},
		{script{parse("China Standard Time"), parse("CST")}, true},
		{script{{"formatZone", "GMT+3"}}, true},
		{script{{"formatStrict"}}, true},
		{script{{"add", 2, 1}}, true},
		{script{{"setTime", 0}}, true},
		{script{{"clone"}, {"formatStrict"}, parse("CET"), {"format", 0}}, false},
	}
	start := script{{"default", "Asia/Tokyo"}, {"pattern", toStringPattern, "us"}, {"calendarOf", 2011, 0, 31, 0, 0, 0}}
	var scripts []script
	for _, task := range tasks {
		scripts = append(scripts, slices.Concat(start, task.steps))
	}
	answers := hadoop.Recorded[[]string](t, dateProbe, "static", scripts)

	date.SetDefaultTimeZone(date.GetTimeZone("UTC"))
	static := dateTwin{date.MustSimpleDateFormat(toStringPattern), date.NewCalendarOf(2011, 0, 31, 0, 0, 0)}
	date.SetDefaultTimeZone(date.GetTimeZone("Asia/Tokyo"))

	clones := func() dateTwin { return dateTwin{static.format.Clone(), static.calendar.Clone()} }
	for i, task := range tasks {
		want := answers[i][len(start):]
		if got := inTask(t, task.steps, clones); !slices.Equal(got, want) {
			t.Errorf("%v on clones: got %q, want %q", task.steps, got, want)
		}
		got := inTask(t, task.steps, func() dateTwin { return static })
		if task.panics {
			if !strings.Contains(got[len(got)-1], "give each task a Clone") {
				t.Errorf("%v does not panic: %q", task.steps, got)
			}
			got, want = got[:len(got)-1], want[:len(want)-1]
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v: got %q, want %q", task.steps, got, want)
		}
	}
}

func TestATaskCannotChangeTheDefaultZone(t *testing.T) {
	date.SetDefaultTimeZone(date.GetTimeZone("UTC"))
	if got := inTask(t, script{{"default", "PST"}}, func() dateTwin { return dateTwin{} }); !strings.Contains(got[0], "init function") {
		t.Errorf("got %q", got)
	}
}
