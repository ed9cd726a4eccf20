package compat

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/workload"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

func generateInput(t testing.TB, job string, size int64) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "input"))
	if err != nil {
		t.Fatal(err)
	}
	if err := cmp.Or(workload.For[job](rand.New(rand.NewPCG(1, 1))).Write(file, size), file.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

// runExample returns the number of records that the mappers wrote.
func runExample(t testing.TB, name, in string, c *conf.Configuration) int64 {
	job, err := jobDefinition(name).NewJob(c)
	if err != nil {
		t.Fatal(err)
	}
	job.AddInputPaths(in)
	job.SetOutputPath(filepath.Join(t.TempDir(), "out"))
	if err := job.WaitForCompletion(t.Context(), false); err != nil {
		t.Fatal(err)
	}
	return job.Counters().Value(counters.TaskGroup, counters.MapOutputRecords)
}

func TestExamplesDoNotAllocatePerRecord(t *testing.T) {
	for _, name := range exampleNames {
		in := generateInput(t, name, 16<<20)
		for _, megabytes := range []int{8, 256} { // With spills, and without.
			c := conf.New()
			c.SetInt("howdah.local.memory.mb", megabytes)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			records := runExample(t, name, in, c)
			runtime.ReadMemStats(&after)
			if allocations := int64(after.Mallocs - before.Mallocs); allocations > records/50 {
				t.Errorf("%s in %d MiB: %d allocations for %d records", name, megabytes, allocations, records)
			}
		}
	}
}

// BenchmarkExamples is for -cpuprofile and -memprofile.
func BenchmarkExamples(b *testing.B) {
	const size = 128 << 20
	for _, name := range exampleNames {
		b.Run(name, func(b *testing.B) {
			in := generateInput(b, name, size)
			b.SetBytes(size)
			b.ReportAllocs()
			var records int64
			for b.Loop() {
				records = runExample(b, name, in, conf.New())
			}
			b.ReportMetric(float64(records), "records/op")
		})
	}
}
