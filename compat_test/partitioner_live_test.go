//go:build hadoop

package compat

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/mapreduce/partition"
)

func (r keyMaker) lines() hadoop.Bytes {
	var text strings.Builder
	for range r.IntN(1500) {
		fmt.Fprintf(&text, "%x\tvalue\n", r.Uint32()>>r.IntN(16))
	}
	return hadoop.Bytes(text.String())
}

func (r keyMaker) samplerQuestion() keyQuestion {
	freq, samples, splits := 0.01+r.Float64()/2, 1+r.IntN(400), r.IntN(5)
	sampler := []partition.Sampler{
		partition.SplitSampler{NumSamples: samples, MaxSplitsSampled: splits},
		partition.RandomSampler{Freq: freq, NumSamples: samples, MaxSplitsSampled: splits},
		partition.IntervalSampler{Freq: freq, MaxSplitsSampled: splits},
	}[r.IntN(3)]
	q := sampling(sampler, 2+r.IntN(40), r.lines(), r.lines())
	q.Descending = r.IntN(4) == 0
	return q.with("mapreduce.input.fileinputformat.split.maxsize", 4000+r.IntN(20_000))
}

func TestLibraryPartitionersOnRandomKeys(t *testing.T) {
	r := keyMaker{hadoop.Rand(t)}
	questions := r.questions(300, 400)
	for range 45 {
		questions = append(questions, r.samplerQuestion())
	}
	hadoops := hadoop.Live[keyAnswer](t, partitionerProbe, questions)
	compareKeyAnswers(t, questions, hadoops)

	answered := map[string]int{}
	for i, q := range questions {
		if q.Sampler == nil {
			answered[cmp.Or(q.Conf[partitionerSetting], q.Conf[comparatorSetting])] += len(hadoops[i].Results)
		}
	}
	for class, keys := range answered {
		if keys < 100_000 {
			t.Errorf("%s was compared on only %d keys: too many questions had bad options", class, keys)
		}
	}
}

func TestEachSideReadsTheOthersPartitionFile(t *testing.T) {
	r, dir := keyMaker{hadoop.Rand(t)}, t.TempDir()
	lines := r.lines() + "0\n4\n8\nc\nf\n"
	sample := sampling(partition.RandomSampler{Freq: 1, NumSamples: 500}, 4, lines)
	ours, hadoops := filepath.Join(dir, "ours"), filepath.Join(dir, "hadoops")
	if _, err := sample.with(partitionFileSetting, ours).answer(t); err != nil {
		t.Fatal(err)
	}
	hadoop.Live[keyAnswer](t, partitionerProbe, []keyQuestion{sample.with(partitionFileSetting, hadoops)})

	var runs []jobRun
	for _, file := range []string{ours, hadoops} {
		runs = append(runs, jobRun{Name: filepath.Base(file), Job: "sort", Files: jobFiles{"in/a": hadoop.Bytes(strings.ReplaceAll(string(lines), "value", ""))}}.
			with(partitionerSetting, partitionLibrary+"TotalOrderPartitioner").with(partitionFileSetting, file).withReducers(4))
	}
	outcomes := hadoop.Live[jobOutcome](t, jobProbe, runs)
	for _, outcome := range outcomes {
		if outcome.Out["part-r-00003"] == "" {
			t.Errorf("Hadoop left the last part empty: %s", outcome.Error)
		}
	}
	compareJobs(t, runs, outcomes)
}
