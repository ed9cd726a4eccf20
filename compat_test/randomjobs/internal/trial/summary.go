//go:build hadoop

package trial

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// Summary counts what the jobs of a series were, and what came of them.
type Summary struct {
	Jobs int
	// Differing has the seeds of the jobs that have shown a difference.
	Differing []uint64

	drawn            map[string]tally // by topic
	endings, allowed tally
	work             tally
	hadoopCPU        time.Duration
}

// tally counts by name.
type tally map[string]int64

func (s *Summary) add(result Result) {
	if s.Jobs++; s.Jobs == 1 {
		s.drawn, s.endings, s.allowed, s.work = map[string]tally{}, tally{}, tally{}, tally{}
	}
	if len(result.Differences) > 0 {
		s.Differing = append(s.Differing, result.Recipe.Seed)
	}
	for _, feature := range result.Recipe.Features {
		if s.drawn[feature.Topic] == nil {
			s.drawn[feature.Topic] = tally{}
		}
		s.drawn[feature.Topic][feature.Choice]++
	}
	s.endings[result.Ending]++
	for _, allowance := range result.Allowed {
		s.allowed[string(allowance)]++
	}
	if result.Counters != nil {
		s.addWork(result)
	}
}

func (s *Summary) addWork(result Result) {
	count := func(name string) int64 { return result.Counters.Value(counters.TaskGroup, name) }
	s.work["records read"] += count(counters.MapInputRecords)
	s.work["records mapped out"] += count(counters.MapOutputRecords)
	s.work["groups reduced"] += count(counters.ReduceInputGroups)
	s.work["bytes of output compared"] += int64(result.Bytes)
	if result.Bytes > 0 {
		s.work["jobs with output"]++
	}
	if result.Counters.Value(counters.JobGroup, counters.TotalLaunchedMaps) > 1 {
		s.work["jobs with several maps"]++
	}
	if count(counters.SpilledRecords) > 0 {
		s.work["jobs that Howdah spilled"]++
	}
}

func (s *Summary) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, "Drawn, in so many jobs:")
	for _, topic := range slices.Sorted(maps.Keys(s.drawn)) {
		fmt.Fprintf(&text, "    %s: %s\n", topic, s.drawn[topic].join(", "))
	}
	const newLine = "\n    "
	fmt.Fprintln(&text, "How the jobs ended on Hadoop:"+newLine+s.endings.join(newLine))
	fmt.Fprintln(&text, "Differences that docs/compatibility.md lists, in so many jobs:"+newLine+s.allowed.join(newLine))
	fmt.Fprintln(&text, "The work of the jobs that succeeded:"+newLine+s.work.join(newLine))
	fmt.Fprintf(&text, "Hadoop's CPU time: %.0f s\n", s.hadoopCPU.Seconds())
	fmt.Fprintf(&text, "%d of %d jobs differ", len(s.Differing), s.Jobs)
	if len(s.Differing) > 0 {
		fmt.Fprint(&text, ": seeds ", slices.Sorted(slices.Values(s.Differing)))
	}
	return text.String()
}

func (t tally) join(separator string) string {
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(t)) {
		entries = append(entries, fmt.Sprintf("%s (%d)", name, t[name]))
	}
	return strings.Join(entries, separator)
}

// Complaint tells how a job has differed, what it was, and how to run it again.
func (r Result) Complaint() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Seed %d differs:\n", r.Recipe.Seed)
	for _, difference := range r.Differences {
		fmt.Fprintf(&text, "    %s: %s\n", difference.Aspect, difference.Detail)
	}
	fmt.Fprintf(&text, "The job:\n%s", r.Recipe)
	fmt.Fprintf(&text, "To run it again, and keep its files:\n    go run -tags hadoop ./compat_test/randomjobs -first %d -jobs 1 -keep\n", r.Recipe.Seed)
	return text.String()
}
