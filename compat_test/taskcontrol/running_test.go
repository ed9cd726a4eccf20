package taskcontrol

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// These classes are the twins of those in java/RunningJobs.java.

type (
	text          = writable.Text
	textContext   = mapreduce.Context[text, text]
	textCollector = mapred.OutputCollector[text, text]
)

type hooked struct{}

func (hooked) Setup(ctx *textContext) error {
	ctx.Counter("test", "setups").Increment(1)
	return nil
}
func (hooked) Map(ctx *textContext, key, value text) error { return ctx.Write(key, value) }
func (hooked) Cleanup(ctx *textContext) error              { return ctx.Write(text("cleanup"), nil) }

type withLimit struct{ limit int }

func (w *withLimit) Configure(c *conf.Configuration) (err error) {
	w.limit, err = c.GetInt("test.limit", 1<<30)
	return err
}

type limited struct {
	hooked
	withLimit
}

func (m *limited) Run(ctx *textContext, in *mapreduce.MapInput[text, text]) error {
	for left := m.limit; left > 0 && in.NextKeyValue(); left-- {
		if err := m.Map(ctx, in.CurrentKey(), in.CurrentValue()); err != nil {
			return err
		}
	}
	return m.Cleanup(ctx)
}

func scripted(ctx *textContext, in *mapreduce.ReduceInput[text, text]) error {
	script, err := ctx.Configuration().Get("test.script", "")
	for _, step := range script {
		if step == 'V' {
			if _, moved := in.Values().Next(); !moved {
				continue
			}
		} else if moved := step == 'K' && in.NextKey() || step == 'R' && in.NextKeyValue(); !moved {
			ctx.Counter("test", "ends").Increment(1)
			return nil
		}
		if err := ctx.Write(*in.CurrentKey(), fmt.Appendf(nil, "%c:%s", step, in.CurrentValue())); err != nil {
			return err
		}
	}
	return err
}

var running = mapreduce.Define("running", func(job *mapreduce.Spec[text, text]) error {
	job.SetInputFormatClass(input.KeyValueText{})
	if _, isSet := job.Configuration().GetRaw("test.grouped"); isSet {
		job.SetGroupingComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int { return int(a[0]) - int(b[0]) }))
	}
	hooks := mapreduce.MapperOf(func() hooked { return hooked{} })
	limit := mapreduce.MapperRunOf(func() *limited { return new(limited) })
	script := mapreduce.ReducerRunFunc(scripted)
	switch name, _ := job.Configuration().GetRaw("test.job"); name {
	case "mapper":
		job.SetMapperClass(limit)
	case "reducer":
		job.SetReducerClass(script)
	case "combiner":
		job.SetCombinerClass(script)
	case "threads":
		job.SetMapperClass(mapreduce.MultithreadedMapper(hooks))
	case "threads of run":
		job.SetMapperClass(mapreduce.MultithreadedMapper(limit))
	case "chain":
		job.SetMapperClass(mapreduce.ChainMapper(hooks, limit))
		job.SetReducerClass(mapreduce.ChainReducer(script, limit))
	}
	return nil
})

type swapping struct{ withLimit }

func (s *swapping) Run(in *mapred.RecordReader[text, text], out textCollector, _ mapred.Reporter) error {
	var keys, values [2]text
	for range s.limit {
		for i := range 2 {
			if ok, err := in.Next(&keys[i], &values[i]); !ok {
				return err
			}
		}
		for i := range 2 {
			if err := out.Collect(keys[i], values[1-i]); err != nil {
				return err
			}
		}
	}
	return nil
}

type counting struct {
	seen atomic.Int64
	kept atomic.Pointer[textCollector]
}

func (m *counting) Map(key, value text, out textCollector, reporter mapred.Reporter) error {
	m.seen.Add(1)
	m.kept.Store(&out)
	reporter.IncrCounter("test", "mapped", 1)
	return out.Collect(key, value)
}

func (m *counting) Close() error {
	if out := m.kept.Load(); out != nil {
		return out.Collect(text("seen"), strconv.AppendInt(nil, m.seen.Load(), 10))
	}
	return nil
}

var oldRunning = mapred.Define("old running", func(job *mapred.JobConf[text, text]) error {
	job.SetInputFormat(input.KeyValueText{})
	job.SetNumMapTasks(1)
	job.SetMapperClass(mapred.MapRunnableOf(func() *swapping { return new(swapping) }))
	if name, _ := job.Configuration().GetRaw("test.job"); name == "old threads" {
		job.SetMapperClass(mapred.MultithreadedMapRunner(mapred.MapperOf(func() *counting { return new(counting) })))
	}
	return nil
})

var runningJobs = []string{
	"mapper", "reducer", "reducer", "reducer", "combiner", "combiner", "chain", "threads", "threads of run", "old runnable", "old threads",
}

// drawRunning has one input, since Hadoop keeps no order among the values of different maps.
// A record is copied up to maxCopies times, which is to bring on the shuffle's counting of repeats.
func drawRunning(random *rand.Rand, job string, maxCopies int) question {
	var lines, script strings.Builder
	for range random.IntN(12) {
		line := fmt.Sprintf("%c%d\t", 'a'+random.IntN(4), random.IntN(2))
		// Hadoop's sort is not stable, so the values of a key are all the same.
		lines.WriteString(strings.Repeat(line+line[:2]+"\n", 1+random.IntN(maxCopies)))
	}
	for range random.IntN(24) {
		script.WriteByte("KRRVVV"[random.IntN(6)])
	}
	c := jobConf{"test.script": script.String(), "mapreduce.job.reduces": strconv.Itoa(1 + random.IntN(2))}
	switch job {
	case "reducer":
		if random.IntN(2) == 0 {
			c["test.grouped"] = "true"
		}
	case "mapper", "old runnable":
		c["test.limit"], c["mapreduce.job.reduces"] = strconv.Itoa(random.IntN(12)), "0"
	case "threads", "old threads":
		c["test.unordered"], c["mapreduce.job.reduces"] = "true", strconv.Itoa(random.IntN(2))
		if threads := random.IntN(4); threads > 0 {
			c["mapreduce.mapper.multithreadedmapper.threads"] = strconv.Itoa(threads)
		}
	case "threads of run": // Each thread stops by itself, and leaves the rest to the others.
		c["test.limit"], c["mapreduce.mapper.multithreadedmapper.threads"] = strconv.Itoa(random.IntN(4)), "3"
	}
	return question{job, []string{lines.String()}, c}
}

func compareRunning(t *testing.T, questions []question, answers []answer) {
	t.Helper()
	for i, q := range questions {
		definition := running
		if strings.HasPrefix(q.Job, "old") {
			definition = oldRunning
		}
		compare(t, q, answers[i], run(t, definition, q))
	}
}

func TestRunMethodsAndThreads(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var questions []question
	for range 2 {
		for _, job := range runningJobs {
			questions = append(questions, drawRunning(random, job, 3))
		}
	}
	compareRunning(t, questions, hadoop.Recorded[answer](t, probe, "running", questions))
}
