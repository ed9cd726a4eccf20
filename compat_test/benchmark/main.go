//go:build linux

// Benchmark runs the examples on Howdah and on Hadoop's LocalJobRunner in turn,
// checks that they write the same bytes, and prints a table of medians.
//
//	go run ./compat_test/benchmark [-runs 3] [-dir DIR] [CASE...]
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/measure"
	"github.com/howdah-mr/howdah/compat_test/internal/workload"
)

type benchmark struct {
	name, job     string
	mib, reducers int
	howdahOptions []string
}

var benchmarks = []benchmark{
	{"wordcount", "wordcount", 512, 2, nil},
	{"sort", "sort", 1024, 2, nil},
	{"sort-128", "sort", 1024, 2, []string{"-Dhowdah.local.memory.mb=128"}},
	{"maxtemp", "maxtemp", 512, 3, nil},
	{"province", "province", 512, 5, nil},
}

// Hadoop's defaults run one task at a time and poll every five seconds.
var (
	tunedJVM    = []string{"-Xmx6g", "-XX:+UseParallelGC"}
	tunedHadoop = []string{
		fmt.Sprint("-Dmapreduce.local.map.tasks.maximum=", runtime.GOMAXPROCS(0)),
		fmt.Sprint("-Dmapreduce.local.reduce.tasks.maximum=", runtime.GOMAXPROCS(0)),
		"-Dmapreduce.task.io.sort.mb=512",
		"-Dmapreduce.input.fileinputformat.split.minsize=134217728",
		"-Dmapreduce.client.completion.pollinterval=50",
		"-Dio.file.buffer.size=131072",
	}
)

func main() {
	flags := flag.NewFlagSet("benchmark", flag.ExitOnError)
	runs := flags.Int("runs", 3, "how often to run each side")
	dir := flags.String("dir", filepath.Join(os.TempDir(), "howdah-benchmark"), "where to keep 2.5 GiB of input")
	_ = flags.Parse(os.Args[1:]) // It exits on an error.
	if err := run(*dir, max(*runs, 1), flags.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(dir string, runs int, names []string) error {
	chosen := slices.DeleteFunc(slices.Clone(benchmarks), func(b benchmark) bool {
		return len(names) > 0 && !slices.Contains(names, b.name)
	})
	if len(chosen) < len(names) {
		return fmt.Errorf("one of %q is not a case", names)
	}
	howdah := filepath.Join(dir, "howdah")
	if _, err := measure.Run(exec.Command("go", "build", "-o", howdah, "github.com/howdah-mr/howdah/cmd/howdah")); err != nil {
		return err
	}
	fmt.Println("| Case | Input | Howdah | Hadoop | Speed-up | CPU: Howdah, Hadoop | Peak resident: Howdah, Hadoop |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- |")
	for _, b := range chosen {
		var ours, theirs []measure.Usage
		for range runs {
			our, their, err := b.runBoth(dir, howdah)
			if err != nil {
				return fmt.Errorf("%s: %w", b.name, err)
			}
			ours, theirs = append(ours, our), append(theirs, their)
		}
		our, their := measure.Median(ours), measure.Median(theirs)
		fmt.Printf("| `%s` | %d MiB | %.1f s | %.1f s | %.1fx | %.1f s, %.1f s | %.0f MiB, %.0f MiB |\n", b.name, b.mib,
			our.Wall, their.Wall, their.Wall/our.Wall, our.CPU, their.CPU, our.ResidentMiB, their.ResidentMiB)
	}
	return nil
}

func (b benchmark) runBoth(dir, howdah string) (ours, theirs measure.Usage, err error) {
	in, err := b.input(dir)
	if err != nil {
		return ours, theirs, err
	}
	work, err := os.MkdirTemp(dir, "run")
	if err != nil {
		return ours, theirs, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()

	common := []string{fmt.Sprint("-Dmapreduce.job.reduces=", b.reducers), "-Dhadoop.tmp.dir=" + work}
	ourOut, theirOut := filepath.Join(work, "howdah"), filepath.Join(work, "hadoop")
	ours, err = measure.Run(exec.Command(howdah, slices.Concat([]string{"example", b.job}, common, b.howdahOptions, []string{in, ourOut})...))
	if err != nil {
		return ours, theirs, err
	}
	java, err := hadoop.Command(context.Background(), 0,
		slices.Concat(tunedJVM, []string{"Twins"}, common, tunedHadoop, []string{b.job, in, theirOut})...)
	if err != nil {
		return ours, theirs, err
	}
	if theirs, err = measure.Run(java); err != nil {
		return ours, theirs, err
	}
	_, err = measure.Run(exec.Command("diff", "--recursive", "--brief", "--exclude=*.crc", ourOut, theirOut))
	return ours, theirs, err
}

// input generates the job's input, unless an earlier run has.
func (b benchmark) input(dir string) (string, error) {
	name, size := filepath.Join(dir, b.job+".txt"), int64(b.mib)<<20
	if info, err := os.Stat(name); err == nil && info.Size() >= size {
		return name, nil
	}
	file, err := os.Create(name)
	if err != nil {
		return "", err
	}
	lines := workload.For[b.job](rand.New(rand.NewPCG(1, 1)))
	return name, cmp.Or(lines.Write(file, size), file.Close())
}
