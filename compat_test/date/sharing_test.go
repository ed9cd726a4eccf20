package date

import (
	"slices"
	"sync"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

const toStringPattern = "EEE MMM dd HH:mm:ss zzz yyyy"

// The JVM runs each script with a new format and a new calendar, as a task on a cluster has.
// Here the scripts are the tasks of one process, which share those that were made before main set the zone.
func TestEachTaskHasItsOwnStaticFields(t *testing.T) {
	start := script{{"default", "Asia/Shanghai"}, {"pattern", toStringPattern, "us"}, {"calendarOf", 2011, 0, 31, 0, 0, 0}}
	var scripts []script
	for _, change := range []script{
		{{"reformat", "Fri Jul 01 12:00:00 PST 2011"}, {"add", 2, 1}},
		{{"parse", "Fri Jul 01 12:00:00 CET 2011"}, {"clone"}, {"setZone", "UTC"}},
		{{"formatZone", "GMT+3"}, {"formatStrict"}, {"setFirstDay", 3}},
		{{"default", "Europe/Paris"}, {"date", 0}, {"setTime", 0}},
		{{"date", 0}},
	} {
		look := script{{"format", 0}, {"reformat", "Fri Jul 41 12:00:00 CST 2011"}, {"fields"}}
		scripts = append(scripts, slices.Concat(start, change, look))
	}
	answers := hadoop.Recorded[[]string](t, dateProbe, "static", scripts)

	date.SetDefaultTimeZone(date.GetTimeZone("UTC"))
	static := dateTwin{date.MustSimpleDateFormat(toStringPattern), date.NewCalendarOf(2011, 0, 31, 0, 0, 0)}
	date.SetDefaultTimeZone(date.GetTimeZone("Asia/Shanghai"))

	playInTask := func(s script) (results []string) {
		mapper := func(*mapreduce.Context[writable.Null, writable.Null], writable.Long, writable.Text) error {
			own := static // Only the pointers are copied.
			results = slices.Concat(make([]string, len(start)), play(s[len(start):], own.run))
			return nil
		}
		mrtest.Map(t, mapreduce.MapperFunc(mapper), mrtest.Lines("one record")).Want()
		return results
	}
	var tasks sync.WaitGroup
	for range 3 {
		tasks.Go(func() { compare(t, scripts, answers, playInTask, nil) })
	}
	tasks.Wait()
}
