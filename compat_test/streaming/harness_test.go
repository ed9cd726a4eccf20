//go:build unix

package streaming

import (
	"bytes"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/io/seqfile"
)

var (
	probe = hadoop.Probe{Class: "StreamingProbe", Extras: []string{"streaming"}, Flags: []string{"-XX:+UseSerialGC"}}
	// howdah is the path of the command.
	howdah string
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "howdah-programs-")
	if err != nil {
		log.Fatal(err)
	}
	howdah = filepath.Join(dir, "howdah")
	if output, err := exec.Command("go", "build", "-ldflags=-s", "-o", howdah, "../../cmd/howdah").CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, output)
	}
	code := m.Run()
	if err := os.RemoveAll(dir); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

type files = map[string]hadoop.Bytes

// pipeline is a command line, in which DIR stands for a directory that holds Files.
type pipeline struct {
	Name   string   `json:"name"`
	Args   []string `json:"args"`
	Files  files    `json:"files"`
	Repeat int      `json:"repeat,omitempty"` // makes the file in/a so many times as long
	Here   bool     `json:"here,omitempty"`
}

// outcome is what a user can see of a job.
type outcome struct {
	Exit     int
	Out      files // nil if there is no output directory
	Counters map[string]int64
	Cause    string // words of a failure's message
}

// newPipeline reads the directory "in", which holds the input as "a", and writes "out".
// Each option is a name, and then after a space its value.
func newPipeline(name string, input hadoop.Bytes, options ...string) pipeline {
	p := pipeline{Name: name, Files: files{"in/a": input}}
	for _, option := range options {
		p.Args = append(p.Args, strings.SplitN(option, " ", 2)...)
	}
	p.Args = append(p.Args, "-input", "DIR/in", "-output", "DIR/out")
	return p
}

func (p pipeline) with(name string, content hadoop.Bytes) pipeline {
	p.Files[name] = content
	return p
}

func (p pipeline) times(n int) pipeline {
	p.Repeat = n
	return p
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// command lays out the files in a new directory, which is that of the command.
func (p pipeline) command(t *testing.T) *exec.Cmd {
	dir := hadoop.TempDir(t)
	must(t, os.Mkdir(filepath.Join(dir, "tmp"), 0o777))
	for name, content := range p.Files {
		data := []byte(content)
		if name == "in/a" {
			data = bytes.Repeat(data, max(p.Repeat, 1))
		}
		path := filepath.Join(dir, name)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)))
	}
	// The probe runs on JDK 17.
	args := []string{"streaming", "-Dhowdah.floats.jdk=17"}
	for _, arg := range p.Args {
		args = append(args, strings.ReplaceAll(arg, "DIR", dir))
	}
	cmd := exec.CommandContext(t.Context(), howdah, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "HADOOP_CONF_DIR=", "LC_ALL=C.UTF-8", "TMPDIR="+dir+"/tmp")
	return cmd
}

// run returns no Cause, but all of the standard error.
func (p pipeline) run(t *testing.T) (got outcome, stderr string) {
	t.Helper()
	cmd := p.command(t)
	output, err := cmd.CombinedOutput()
	if !errors.As(err, new(*exec.ExitError)) {
		must(t, err)
	}
	stderr = string(output)
	return outcome{Exit: cmd.ProcessState.ExitCode(), Out: readOutput(t, cmd.Dir+"/out"), Counters: readCounters(stderr)}, stderr
}

// readOutput hides what is random in a SequenceFile, as the probe does.
func readOutput(t *testing.T, dir string) files {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil
	}
	out := files{}
	for _, entry := range entries { // In their order, a checksum comes before its file.
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		must(t, err)
		if bytes.HasPrefix(data, []byte("SEQ")) {
			data = withoutSyncMarker(t, data)
			delete(out, "."+entry.Name()+".crc")
		}
		out[entry.Name()] = hadoop.Bytes(data)
	}
	return out
}

func withoutSyncMarker(t *testing.T, file []byte) []byte {
	reader, err := seqfile.NewRawReader(bytes.NewReader(file))
	must(t, err)
	marker := reader.Header().SyncMarker
	return bytes.ReplaceAll(file, marker[:], []byte("<16 random bytes"))
}

var internalCounter = regexp.MustCompile(`^(File |Job Counters)|/Spilled Records$`)

// readCounters reads what the command prints of a job that has succeeded.
func readCounters(stderr string) map[string]int64 {
	_, table, found := strings.Cut(stderr, "\nCounters: ")
	if !found {
		return nil
	}
	counters, group := map[string]int64{}, ""
	for line := range strings.SplitSeq(table, "\n") {
		counter, isCounter := strings.CutPrefix(line, "\t\t")
		if !isCounter {
			group = strings.TrimPrefix(line, "\t")
			continue
		}
		equals := strings.LastIndexByte(counter, '=')
		if name := group + "/" + counter[:equals]; !internalCounter.MatchString(name) {
			counters[name], _ = strconv.ParseInt(counter[equals+1:], 10, 64)
		}
	}
	return counters
}

func compare(t *testing.T, pipelines []pipeline, hadoops []outcome) {
	for i, p := range pipelines {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			got, stderr := p.run(t)
			if strings.Contains(stderr, hadoops[i].Cause) {
				got.Cause = hadoops[i].Cause
			}
			if diff := cmp.Diff(hadoops[i], got); diff != "" {
				t.Errorf("%q: -Hadoop +Howdah:\n%.3000s\n%.2000s", p.Args, diff, stderr)
			}
		})
	}
}
