package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const asCommand = "HOWDAH_TEST_AS_COMMAND"

// TestMain lets the tests run this binary as the command.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

type result struct {
	code           int
	stdout, stderr string
}

func command(t testing.TB, dir string, env []string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Dir, cmd.Env = dir, slices.Concat(os.Environ(), []string{asCommand + "=1", "HADOOP_CONF_DIR="}, env)
	return cmd
}

// howdah runs the command in dir.
func howdah(t *testing.T, dir string, env []string, args ...string) result {
	t.Helper()
	cmd := command(t, dir, env, args...)
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return result{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func writeFiles(t *testing.T, files map[string]string) (dir string) {
	dir = t.TempDir()
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(data), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func listing(dir string) string {
	entries, _ := os.ReadDir(dir) // No directory, no names.
	var names []string
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".crc") {
			names = append(names, entry.Name())
		}
	}
	return strings.Join(names, " ")
}

func TestExitCodesAndMessages(t *testing.T) {
	const site = `<configuration><property><name>mapreduce.job.reduces</name><value>2</value></property></configuration>`
	for _, test := range []struct {
		env, args   string
		code        int
		stderr, out string
	}{
		{"", "example sort in out", 0, "\t\tMap input records=2\n", "_SUCCESS part-r-00000"},
		{"", "example province -Dmapreduce.job.reduces=1 in out", 0, " map 100% reduce 100%\n", "_SUCCESS part-r-00000"},
		{"", "example province -D mapreduce.job.reduces=0 in out", 0, "completed successfully", "_SUCCESS part-m-00000"},
		{"", "example maxtemp -conf mapred-site.xml empty out", 0, "", "_SUCCESS part-r-00000 part-r-00001"},
		{"HADOOP_CONF_DIR=.", "example wordcount in out", 0, "", "_SUCCESS part-r-00000 part-r-00001"},

		{"", "example province -D mapreduce.job.reduces=2 in out", 1, "Illegal partition for 177 (2)", ""},
		{"", "example maxtemp in out", 1, "at offset 0 of file:", ""},
		{"", "example sort missing out", 1, "Input path does not exist", ""},
		{"", "example sort in in", 1, "already exists", ""},
		{"", "example sort in in/out", 1, "create the output directory", ""},
		{"", "example sort -D mapreduce.job.reduces=x in out", 1, "mapreduce.job.reduces", ""},
		{"", "example sort -conf missing.xml in out", 1, "missing.xml", ""},
		{"", "example sort -fs nosuch://place in out", 1, `No FileSystem for scheme "nosuch"`, ""},
		{"HADOOP_CONF_DIR=missing", "example sort in out", 1, "HADOOP_CONF_DIR", ""},

		{"", "", 2, "Usage:", ""},
		{"", "jar hadoop-streaming.jar", 2, `write "howdah streaming"`, ""},
		{"", "sample", 2, `unknown command "sample"`, ""},
		{"", "example", 2, "wordcount", ""},
		{"", "example pi in out", 2, `unknown example "pi"`, ""},
		{"", "example grep in out", 2, "Usage: howdah example grep [generic options] IN OUT REGEX [GROUP]", ""},
		{"", "example wordcount in -D a=b out", 2, "go before IN and OUT", ""},
		{"", "example sort in", 2, "Usage: howdah example sort [generic options] IN OUT", ""},
		{"", "example sort in out -D a=b", 2, "Usage:", ""},
		{"", "example sort in -Da=b", 2, "go before IN and OUT", ""},
		{"", "example sort -x in", 2, "Usage:", ""},
		{"", "example sort -D", 2, "Usage:", ""},
		{"", "inspect", 2, "Usage: howdah inspect [generic options] PATH", ""},
		{"", "inspect in empty", 2, "want one PATH", ""},
		{"", "inspect -json", 2, "want one PATH", ""},
	} {
		t.Run(test.args, func(t *testing.T) {
			dir := writeFiles(t, map[string]string{"in": "135\t1\t2\n177\t3\t4\n", "empty": "", "mapred-site.xml": site})
			got := howdah(t, dir, strings.Fields(test.env), strings.Fields(test.args)...)
			if got.code != test.code || got.stdout != "" || !strings.Contains(got.stderr, test.stderr) {
				t.Errorf("got %+v, want code %d and %q", got, test.code, test.stderr)
			}
			if out := listing(filepath.Join(dir, "out")); out != test.out {
				t.Errorf("the output is %q, want %q", out, test.out)
			}
		})
	}
}

func TestHelp(t *testing.T) {
	lines := []string{"help", "-h", "--help", "example sort -help", "inspect -h"}
	for _, c := range commands() {
		lines = append(lines, c.name+" -help", "help "+c.name)
	}
	for _, args := range lines {
		if got := howdah(t, "", nil, strings.Fields(args)...); got.code != 0 || !strings.HasPrefix(got.stdout, "Usage:") {
			t.Errorf("%s: %+v", args, got)
		}
	}
}
