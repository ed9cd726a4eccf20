package plain

import (
	"slices"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/mapreduce"
)

// dailyEvents counts each host's events of each kind, by the day in UTC. The log has the time of New York.
var dailyEvents = mapreduce.Define("dailyevents", func(job *mapreduce.Spec[text, text]) error {
	job.SetMapperClass(mapreduce.MapperOf(newParseEvent))
	job.SetReducerClass(mapreduce.ReducerFunc(countEvents))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

type parseEvent struct{ localTime, utcDay *date.SimpleDateFormat }

func newParseEvent() *parseEvent {
	return &parseEvent{
		localTime: date.MustSimpleDateFormat("yyyy-MM-dd HH:mm:ss,SSS"),
		utcDay:    date.MustSimpleDateFormat("yyyy-MM-dd"),
	}
}

func (m *parseEvent) Setup(*mapreduce.Context[text, text]) error {
	m.localTime.SetTimeZone(date.GetTimeZone("America/New_York"))
	m.utcDay.SetTimeZone(date.GetTimeZone("UTC"))
	return nil
}

func (m *parseEvent) Map(ctx *mapreduce.Context[text, text], _ long, value text) error {
	fields := java.Split(java.ToString(value), tab, 0)
	if len(fields) != 5 {
		return nil
	}
	time, err := m.localTime.Parse(fields[0])
	if err != nil {
		ctx.Counter("log", "malformed").Increment(1)
		return nil
	}
	return ctx.Write(text(fields[2]+"\t"+m.utcDay.Format(time)), text(fields[3]))
}

func countEvents(ctx *mapreduce.Context[text, text], key *text, values mapreduce.Values[text]) error {
	var events []string
	for value := range values.All() {
		events = append(events, java.ToString(value))
	}
	slices.SortFunc(events, java.CompareTo) // Keys that share a bucket stay in the order in which they came.
	counts := collection.NewHashMap[string, int32]()
	for _, event := range events {
		counts.Put(event, counts.GetOrDefault(event, 0)+1)
	}
	return ctx.Write(*key, text(counts.String()))
}
