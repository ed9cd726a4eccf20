package counterlog

import (
	"fmt"
	"strings"
	"testing"
)

// The tests in compat_test/port read the logs of real Hadoop. These are about the rules.

const (
	tasks = `INFO mapred.Task: Final Counters for attempt_local7_0001_m_000000_0: Counters: 2
	Map-Reduce Framework
		Map input records=3
	log
		a=b=1
INFO mapred.Task: Final Counters for attempt_local7_0001_m_000001_0: Counters: 1
	Map-Reduce Framework
		Map input records=4
java.io.IOException: a trace
	at x.Y
		z=5
`
	job = `INFO mapreduce.Job: Job job_local7_0001 completed successfully
INFO mapreduce.Job: Counters: 1
	Map-Reduce Framework
		Map input records=9
`
)

func read(t *testing.T, text string) Log {
	t.Helper()
	log, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		tasks:       "{1 map[Map-Reduce Framework/Map input records:7 log/a=b:1] false}",
		tasks + job: "{1 map[Map-Reduce Framework/Map input records:9] false}",
		strings.ReplaceAll(job, "\n", "\r\n") + strings.ReplaceAll(job, "0001", "0002"): "{2 map[Map-Reduce Framework/Map input records:18] false}",
		"Job job_1_0001 failed with state FAILED due to: NA":                            "{0 map[] true}",
	} {
		if got := fmt.Sprint(read(t, text)); got != want {
			t.Errorf("of\n%s\ngot %s, want %s", text, got, want)
		}
	}
}

func TestACombinerExcusesTheInputOfTheReducers(t *testing.T) {
	const log = "Counters: 4\n\tMap-Reduce Framework\n\t\tReduce input records=1\n\t\tSpilled Records=1\n\t\tCombine input records=%d\n" +
		"\tJob Counters \n\t\tLaunched map tasks=1\n"
	plain, combined := read(t, fmt.Sprintf(log, 0)), read(t, fmt.Sprintf(log, 5))
	if got := fmt.Sprint(Comparable(plain, plain), Comparable(plain, combined)); got != "[Map-Reduce Framework/Reduce input records] []" {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(tasks + job)
	f.Fuzz(func(t *testing.T, text string) {
		if log := read(t, text); log.Jobs == 0 && len(log.Totals) > 0 {
			t.Errorf("counters of no job: %v", log)
		}
	})
}
