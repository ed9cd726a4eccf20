package plain

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// sessions counts each host's visits in an access log, by a secondary sort on the time.
var sessions = mapreduce.Define("sessions", func(job *mapreduce.Spec[hostTime, long]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parseRequest))
	job.SetPartitionerClass(mapreduce.PartitionerFunc(partitionByHost))
	job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(compareHosts))
	job.SetReducerClass(mapreduce.ReducerFunc(countSessions))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

var logLine = java.MustCompile(`^(\S+) \S+ \S+ \[(.*?)\] "(\S+) (.*?) \S+" (\d{3}) (\d+|-) "(.*)" "(.*)"$`)

const sessionGapMillis = 30 * 60 * 1000

type hostTime struct {
	host string
	time int64
}

func (hostTime) JavaClass() string { return "Sessions$HostTime" }

func (k hostTime) Write(out *writable.DataOutput) {
	out.WriteUTF(k.host)
	out.WriteLong(k.time)
}

func (k *hostTime) ReadFields(in *writable.DataInput) {
	k.host = in.ReadUTF()
	k.time = in.ReadLong()
}

func (k hostTime) CompareTo(other hostTime) int {
	if order := java.CompareTo(k.host, other.host); order != 0 {
		return order
	}
	return cmp.Compare(k.time, other.time)
}

func parseRequest(ctx *mapreduce.Context[hostTime, long], _ long, value text) error {
	matcher := java.NewMatcher(logLine, java.ToString(value))
	if !matcher.Matches() {
		ctx.Counter("log", "malformed").Increment(1)
		return nil
	}
	date, err := time.Parse("02/Jan/2006:15:04:05 -0700", matcher.Group(2))
	if err != nil {
		return err
	}
	var size int64
	if matcher.Group(6) != "-" {
		if size, err = java.ParseLong(matcher.Group(6)); err != nil {
			return err
		}
	}
	return ctx.Write(hostTime{matcher.Group(1), date.UnixMilli()}, long(size))
}

func partitionByHost(key hostTime, _ long, numPartitions int) int {
	return int(java.HashCode(key.host)&math.MaxInt32) % numPartitions
}

func compareHosts(a, b hostTime) int { return java.CompareTo(a.host, b.host) }

func countSessions(ctx *mapreduce.Context[text, text], key *hostTime, sizes mapreduce.Values[long]) error {
	var visits, requests int32
	var bytes, last int64
	for size := range sizes.All() {
		if requests == 0 || key.time-last > sessionGapMillis {
			visits++
		}
		last = key.time
		requests++
		bytes += int64(size)
	}
	return ctx.Write(text(key.host), text(fmt.Sprintf("%d\t%d\t%d", visits, requests, bytes)))
}
