package mapred_test

import (
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// Files and counters are tested against Hadoop, in compat_test/formats.

var stations = mapred.NewMultiNamedOutput[writable.Null, writable.Text]("station", output.Text{})

func fileByStation(id, reading writable.Text, _ mapred.OutputCollector[writable.Null, writable.Null], reporter mapred.Reporter) error {
	return stations.Collector(id.String(), reporter).Collect(writable.Null{}, reading)
}

var byStation = mapred.Define("by station", func(job *mapred.JobConf[writable.Null, writable.Null]) error {
	job.SetInputFormat(input.KeyValueText{})
	job.SetMapperClass(mapred.MapperFunc(fileByStation))
	job.SetNumReduceTasks(0)
	job.AddNamedOutput(stations)
	mapred.SetCountersEnabled(job.Configuration(), true)
	return nil
})

// runByStation runs that job on some lines, from dir/in to dir/out.
func runByStation(dir, lines string) error {
	if err := os.WriteFile(filepath.Join(dir, "in"), []byte(lines), 0o644); err != nil {
		return err
	}
	job, err := byStation.NewJob(conf.New())
	if err != nil {
		return err
	}
	job.AddInputPath(filepath.Join(dir, "in"))
	job.SetOutputPath(filepath.Join(dir, "out"))
	return job.WaitForCompletion(context.Background(), false)
}

func ExampleMultiNamedOutput() {
	dir, err := os.MkdirTemp("", "stations")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := runByStation(dir, "Oslo\t-3\nRome\t14\nOslo\t-5\n"); err != nil {
		log.Panic(err)
	}
	names, _ := fs.Glob(os.DirFS(dir), "out/station*")
	for _, name := range names {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		fmt.Printf("%s: %q\n", name, data)
	}
	// Output:
	// out/station_Oslo-m-00000: "-3\n-5\n"
	// out/station_Rome-m-00000: "14\n"
}

func TestAMultiNameIsLettersAndDigits(t *testing.T) {
	for name, want := range map[string]string{"": "was given no multi name", "/../../x": "a '/' char", "a_b": "a '_' char"} {
		if err := runByStation(t.TempDir(), name+"\t1\n"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}

func TestANamedCollectorTakesNoAllocation(t *testing.T) {
	allocations := func(records int) float64 {
		lines := strings.Repeat("O\t-3\n", records) // A string of one byte takes none either.
		return testing.AllocsPerRun(1, func() {
			if err := runByStation(t.TempDir(), lines); err != nil {
				t.Fatal(err)
			}
		})
	}
	if more := allocations(20_000) - allocations(1); more > 2000 {
		t.Errorf("20,000 records take %v allocations", more)
	}
}
