package main

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/internal/s3test"
)

// withBucket returns a function that runs a command with a site file that leads to a new bucket,
// for which @ stands. Whatever the command does, it must show no secret.
func withBucket(t *testing.T) (*s3test.Server, func(code int, want string, args ...string)) {
	server := s3test.Start(t)
	site := "<configuration>"
	for key, value := range server.Settings() {
		site += "<property><name>" + key + "</name><value>" + value + "</value></property>"
	}
	dir := writeFiles(t, map[string]string{"core-site.xml": site + "</configuration>", "in": "b\t2\na\t1\n"})
	return server, func(code int, want string, args ...string) {
		t.Helper()
		secret := server.Settings()["fs.s3a.secret.key"]
		for i := range args {
			args[i] = strings.NewReplacer("@/", server.Path(""), "SECRET", secret).Replace(args[i])
		}
		cmd := command(t, dir, nil, args...)
		cmd.Env = slices.Concat(s3test.Environment(), []string{asCommand + "=1", "HADOOP_CONF_DIR=" + dir})
		output, _ := cmd.CombinedOutput() // The code tells.
		if got := cmd.ProcessState.ExitCode(); got != code || !strings.Contains(string(output), want) || strings.Contains(string(output), secret) {
			t.Errorf("%q exits with %d, want %d and %q:\n%s", args, got, code, want, output)
		}
	}
}

func TestEachCommandOnS3(t *testing.T) {
	t.Parallel()
	_, run := withBucket(t)
	run(0, "", "fs", "-put", "in", "@/in")
	run(0, "completed successfully", "example", "sort", "@/in", "@/out")
	run(0, "completed successfully", "example", "sort", "in", "local")
	run(0, "a\t1\nb\t2\n", "text", "@/out/*")
	run(0, "part-r-00000", "inspect", "@/out")
	run(0, "", "diff", "@/out", "local")
	run(1, "", "diff", "@/out/part-r-00000", "@/in")
	run(0, "2 records", "partition", "-n", "2", "@/out")
	run(0, "removed all that it wrote", "doctor", "@/out")
	run(2, "at most one s3a://BUCKET/DIR", "doctor", "local")
}

func TestScriptsOnS3(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the scripts need a shell")
	}
	t.Parallel()
	server, run := withBucket(t)
	server.Put(t, "in", []byte("b\t2\na\t1\n"))
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}

	run(0, "STREAM: fs.s3a.secret.key=<hidden>", "streaming", "-Dmine=${fs.s3a.secret.key}", "-verbose", "-input", "@/in", "-output", "@/env", "-mapper", "sh -c 'cat; env'")
	run(0, "fs_s3a_endpoint=http", "text", "@/env/*")

	run(0, "", "streaming", "-input", "@/in", "-output", "@/side", "-numReduceTasks", "0",
		"-mapper", "sh -c '"+self+" fs -put - $mapreduce_task_output_dir/copy-$mapreduce_task_partition'")
	run(0, "b\t2\n", "fs", "-cat", "@/side/copy-*")

	sort := self + " example sort {in} {out}"
	run(0, "Java and Go agree", "verify", "-dir", "@/work", "-head", "1", "-java", sort, "-go", sort, "@/in")
	run(1, "Java and Go differ", "verify", "-dir", "@/kept", "-runs", "0", "-java", sort,
		"-go", "sh -c 'echo job -Dfs.s3a.secret.key=SECRET {in} {out} >&2; exit 3'", "@/in")
	run(0, "job -Dfs.s3a.secret.key=<hidden>", "fs", "-cat", "@/kept/*/first/go/stderr")
}

func TestMisplacedSecretIsNotShown(t *testing.T) {
	t.Parallel()
	_, run := withBucket(t)
	const option = "-Dfs.s3a.secret.key=SECRET"
	run(2, "<hidden>", option, "text", "in")
	run(2, "<hidden>", "example", "sort", "in", "out", option)
	run(2, "<hidden>", "inspect", "in", option)
	run(1, "<hidden>", "text", "in", "fs.s3a.secret.key=SECRET")
	run(255, "<hidden>", "fs", "-ls", option)
	run(1, "", "streaming", "-input", "in", option)
	run(1, "", "fs", "-ls", "s3a://ID:SECRET@bucket/a")
}
