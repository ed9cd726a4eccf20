//go:build hadoop

package compat

import (
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func TestCommandsOnHDFS(t *testing.T) {
	records := []writableNode{writableInt(1), writableText("中"), writableInt(2), writableText("\xff")}
	question := commandQuestion{Paths: []string{"_SUCCESS"}, Files: []commandFile{
		{Name: "_SUCCESS"},
		{Name: "part-0", Text: hadoop.Bytes(strings.Repeat("line\n", 100_000))},
		{Name: "part-1.bz2", Text: "a\nb\n", Codec: "bzip2"},
		{Name: "part-2", Compression: "BLOCK", Codec: "snappy", Records: records},
		{Name: "part-3", Compression: "RECORD", MapFile: 9},
	}}
	files := hadoop.Live[commandAnswer](t, commandTextProbe, []commandQuestion{question})[0].Files
	files["short"] = files["part-2"][:len(files["part-2"])-1]

	howdah, c := commandBuild(t), cluster.Shared(t)
	dir := c.TempDir(t)
	if _, err := c.Shell(t.Context(), "-put", writeFiles(t, files), dir); err != nil {
		t.Fatal(err)
	}
	onDefaultFS := strings.TrimPrefix(dir, c.URI)
	paths := []string{dir + "/{_SUCCESS,part-[0-2]*}", onDefaultFS + "/part-3/data"}
	want, err := c.Shell(t.Context(), slices.Concat([]string{"-text"}, paths)...)
	if err != nil {
		t.Fatal(err)
	}
	if got, stderr, code := howdah.run(t, "", c.Env(), slices.Concat([]string{"text"}, paths)...); got != want || code != 0 {
		t.Errorf("text exits with %d after %d bytes, where Hadoop prints %d: %s", code, len(got), len(want), stderr)
	}

	stdout, stderr, code := howdah.run(t, "", c.Env(), "inspect", onDefaultFS)
	if code != 1 || !strings.Contains(stdout, " 100013 ") || !strings.Contains(stdout, "MapFile") || strings.Contains(stdout, "_SUCCESS") ||
		!strings.Contains(stderr, dir+"/short at offset") || !strings.Contains(stderr, "1 of 5 parts") {
		t.Errorf("inspect exits with %d:\n%s%s", code, stdout, stderr)
	}

	if _, stderr, code = howdah.run(t, "", c.Env(), "diff", dir, dir); code != 2 || !strings.Contains(stderr, dir+"/short at offset") {
		t.Errorf("diff of a damaged output exits with %d: %s", code, stderr)
	}
	if _, err := c.Shell(t.Context(), "-rm", dir+"/short"); err != nil {
		t.Fatal(err)
	}
	delete(files, "short")
	same := "file://" + writeFiles(t, files)
	files["part-0"] += "more\n"
	for _, test := range []struct {
		args   []string
		code   int
		stdout string
	}{
		{[]string{"diff", onDefaultFS, same}, 0, "(100,013 records in 4 parts)\n\nThe same records"},
		{[]string{"diff", "file://" + writeFiles(t, files), dir}, 1, "missing: 1 record only in A\n  A part-0:100001"},
		{[]string{"partition", "-n", "2", dir + "/part-[01]*"}, 0, `100,000  100.0%  "line"`},
	} {
		if stdout, stderr, code := howdah.run(t, "", c.Env(), test.args...); code != test.code || !strings.Contains(stdout, test.stdout) {
			t.Errorf("%s exits with %d:\n%s%s", test.args, code, stdout, stderr)
		}
	}
}
