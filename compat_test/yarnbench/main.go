// Yarnbench runs terasort on a test cluster, with Go tasks and with Java's in turn,
// has Hadoop's TeraValidate check each output, and prints the run of median time.
//
//	go run ./compat_test/yarnbench [-runs 3] [-rows 10000000]
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
)

const examples = "org.apache.hadoop.examples.terasort."

// settings leave room for three tasks beside the master. Java's get the optimizing compiler,
// which the test cluster turns off, and a buffer in which a map's output fits.
var settings = map[string]string{
	"yarn.nodemanager.resource.memory-mb":          "2560",
	"mapreduce.map.memory.mb":                      "1024",
	"mapreduce.reduce.memory.mb":                   "1024",
	"mapreduce.map.speculative":                    "false",
	"mapreduce.reduce.speculative":                 "false",
	"mapreduce.job.reduce.slowstart.completedmaps": "1",
	"mapreduce.job.maps":                           "2",
	"mapreduce.job.reduces":                        "2",
	"mapreduce.admin.map.child.java.opts":          javaOptions,
	"mapreduce.admin.reduce.child.java.opts":       javaOptions,
	"mapreduce.task.io.sort.mb":                    "256",
	"io.file.buffer.size":                          "131072",
}

const javaOptions = "-Djava.net.preferIPv4Stack=true -XX:+UseParallelGC"

func main() {
	log.SetFlags(0)
	flags := flag.NewFlagSet("yarnbench", flag.ExitOnError)
	runs := flags.Int("runs", 3, "how often to run each side")
	rows := flags.Int("rows", 10_000_000, "how many records of 100 bytes to sort")
	_ = flags.Parse(os.Args[1:]) // It exits on an error.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := run(ctx, max(*runs, 1), *rows); err != nil {
		log.Fatal(err)
	}
}

type bench struct {
	*cluster.Cluster
	howdah   string
	checksum string // of the first output
}

type usage struct{ seconds, megabyteSeconds, taskCPUSeconds float64 }

func run(ctx context.Context, runs, rows int) (err error) {
	dir, err := os.MkdirTemp("", "howdah-yarnbench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	b := bench{howdah: filepath.Join(dir, "howdah")}
	build := exec.CommandContext(ctx, "go", "build", "-o", b.howdah, "github.com/howdah-mr/howdah/cmd/howdah")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if _, err := output(build, nil); err != nil {
		return err
	}
	if b.Cluster, err = cluster.Start(ctx, cluster.Options{YARN: true, DataNodes: 1, Settings: settings}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.Stop()) }()
	if _, err := output(b.example(ctx, "teragen", strconv.Itoa(rows), "/rows")); err != nil {
		return err
	}

	sides := []struct {
		name    string
		command func() (*exec.Cmd, error)
		usages  []usage
	}{
		{name: "Go", command: func() (*exec.Cmd, error) { return b.example(ctx, "terasort", "/rows", "/sorted") }},
		{name: "Java", command: func() (*exec.Cmd, error) { return b.java(ctx, examples+"TeraSort", "/rows", "/sorted") }},
	}
	for range runs {
		for i, side := range sides {
			used, err := b.measure(ctx, side.command)
			if err != nil {
				return fmt.Errorf("%s: %w", side.name, err)
			}
			log.Printf("%s: %+v", side.name, used)
			sides[i].usages = append(side.usages, used)
		}
	}
	fmt.Println("| Tasks | Time | Memory-seconds | CPU of tasks |\n| --- | --- | --- | --- |")
	for _, side := range sides {
		slices.SortFunc(side.usages, func(a, b usage) int { return cmp.Compare(a.seconds, b.seconds) })
		median := side.usages[runs/2]
		fmt.Printf("| %s | %.0f s | %.0f GiB·s | %.0f s |\n", side.name, median.seconds, median.megabyteSeconds/1024, median.taskCPUSeconds)
	}
	return nil
}

func (b *bench) example(ctx context.Context, args ...string) (*exec.Cmd, error) {
	cmd := exec.CommandContext(ctx, b.howdah, append([]string{"example"}, args...)...)
	cmd.Env = append(os.Environ(), b.Env()...)
	return cmd, nil
}

func (b *bench) java(ctx context.Context, args ...string) (*exec.Cmd, error) {
	return hadoop.JVM{ConfDir: b.ConfDir, Flags: b.Probe("").Flags}.Command(ctx, args...)
}

func output(cmd *exec.Cmd, err error) (string, error) {
	if err != nil {
		return "", err
	}
	text, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, text)
	}
	return string(text), nil
}

// measure times a sort from the start of its client to the end, and then checks and removes its output.
func (b *bench) measure(ctx context.Context, command func() (*exec.Cmd, error)) (used usage, err error) {
	cmd, err := command()
	start := time.Now()
	if _, err := output(cmd, err); err != nil {
		return used, err
	}
	used.seconds = time.Since(start).Seconds()
	jobID, err := b.lastJob(ctx, &used)
	if err != nil {
		return used, err
	}
	millis, err := b.Tool(ctx, "org.apache.hadoop.mapred.JobClient", "-counter", jobID, "org.apache.hadoop.mapreduce.TaskCounter", "CPU_MILLISECONDS")
	if err != nil {
		return used, err
	}
	if _, err := fmt.Sscan(millis, &used.taskCPUSeconds); err != nil {
		return used, fmt.Errorf("the counter is %q: %w", millis, err)
	}
	used.taskCPUSeconds /= 1000
	return used, b.validate(ctx)
}

// lastJob waits until the last application has given back all its containers, and notes what they cost.
func (b *bench) lastJob(ctx context.Context, used *usage) (jobID string, err error) {
	site := conf.New()
	if err := site.AddResource(filepath.Join(b.ConfDir, "yarn-site.xml")); err != nil {
		return "", err
	}
	address, _ := site.GetRaw("yarn.resourcemanager.webapp.address")
	type application struct {
		ID                string
		RunningContainers int
		MemorySeconds     float64
	}
	for ; ctx.Err() == nil; time.Sleep(time.Second) {
		reply, err := http.Get("http://" + address + "/ws/v1/cluster/apps")
		if err != nil {
			return "", err
		}
		var page struct{ Apps struct{ App []application } }
		if err := errors.Join(json.NewDecoder(reply.Body).Decode(&page), reply.Body.Close()); err != nil || len(page.Apps.App) == 0 {
			return "", cmp.Or(err, errors.New("the ResourceManager lists no application"))
		}
		if last := slices.MaxFunc(page.Apps.App, func(a, b application) int { return cmp.Compare(a.ID, b.ID) }); last.RunningContainers <= 0 {
			used.megabyteSeconds = last.MemorySeconds
			return "job" + last.ID[len("application"):], nil
		}
	}
	return "", ctx.Err()
}

var onlyChecksum = regexp.MustCompile(`^checksum\t\w+\n$`)

func (b *bench) validate(ctx context.Context) error {
	if _, err := output(b.java(ctx, examples+"TeraValidate", "/sorted", "/report")); err != nil {
		return err
	}
	report, err := b.Shell(ctx, "-cat", "/report/part-r-00000")
	if b.checksum = cmp.Or(b.checksum, report); err != nil || !onlyChecksum.MatchString(report) || report != b.checksum {
		return cmp.Or(err, fmt.Errorf("TeraValidate reports %.500q, and at first %.500q", report, b.checksum))
	}
	_, err = b.Shell(ctx, "-rm", "-r", "/sorted", "/report")
	return err
}
