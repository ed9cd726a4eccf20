//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func readFile(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// buildUserJob builds a main.go as docs/jobs.md tells a user to.
func buildUserJob(t *testing.T, source string) string {
	clone, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	dir := writeFiles(t, map[string]string{"main.go": source})
	for _, args := range [][]string{{"mod", "init", "example.com/userjob"}, {"work", "init", ".", clone}, {"build"}} {
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "CGO_ENABLED=0", "GOWORK=")
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, output)
		}
	}
	return filepath.Join(dir, "userjob")
}

func TestJobOfTheGuide(t *testing.T) {
	_, source, _ := strings.Cut(readFile(t, "../../docs/jobs.md"), "```go\n")
	source, _, _ = strings.Cut(source, "```")
	cmd := exec.CommandContext(t.Context(), buildUserJob(t, source), "in", "out")
	cmd.Dir, cmd.Env = writeFiles(t, map[string]string{"in": "bee\nant\n\nbison\nbat\n"}), append(os.Environ(), "HADOOP_CONF_DIR=")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if got := readFile(t, filepath.Join(cmd.Dir, "out", "part-r-00000")); got != "a\tant\nb\tbison\n" {
		t.Errorf("got %q", got)
	}
}

func TestJobOfAnotherModule(t *testing.T) {
	binary := buildUserJob(t, readFile(t, "testdata/userjob/main.go"))
	command := func(t *testing.T, input string, options ...string) (cmd *exec.Cmd, out string) {
		dir := writeFiles(t, map[string]string{"in": input})
		cmd = exec.CommandContext(t.Context(), binary, append(options, "in", "out")...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "HADOOP_CONF_DIR=")
		return cmd, filepath.Join(dir, "out")
	}

	t.Run("own key and partitioner", func(t *testing.T) {
		cmd, out := command(t, "Pune\t7\nAgra\t5\nPune\t300\nKochi\t-1\nAgra\t40\n")
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		for name, want := range map[string]string{"part-r-00000": "Agra 40\nAgra 5\nKochi -1\n", "part-r-00001": "Pune 300\nPune 7\n"} {
			if got := readFile(t, filepath.Join(out, name)); got != want {
				t.Errorf("%s is %q, want %q", name, got, want)
			}
		}
	})

	t.Run("nobody reads the progress", func(t *testing.T) {
		cmd, out := command(t, "Pune\t7\n")
		r, w, err := os.Pipe()
		if err != nil || r.Close() != nil {
			t.Fatal(err)
		}
		defer func() { _ = w.Close() }()
		cmd.Stderr = w
		if err := cmd.Run(); err != nil || !strings.HasPrefix(listing(out), "_SUCCESS") {
			t.Errorf("%v, leaving %q", err, listing(out))
		}
	})

	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			cmd, out := command(t, "Pune\t7\nwait\t1\n", "-Dmapreduce.job.reduces=0")
			var stderr strings.Builder
			cmd.Stderr = &stderr
			stdout, err := cmd.StdoutPipe()
			if err != nil {
				t.Fatal(err)
			}
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			if !bufio.NewScanner(stdout).Scan() || listing(out) != "_temporary" {
				t.Fatalf("the job is not waiting, and has written %q", listing(out))
			}
			if err := cmd.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			_ = cmd.Wait()
			if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), signal.String()) || listing(out) != "" {
				t.Errorf("%v, leaving %q\n%s", cmd.ProcessState, listing(out), &stderr)
			}
		})
	}
}
