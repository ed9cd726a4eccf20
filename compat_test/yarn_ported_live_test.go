//go:build hadoop

package compat

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/compat_test/internal/porting"
)

func TestYARNTranslatedJob(t *testing.T) {
	c, local := yarnShared(t), t.TempDir()
	const text = "to be or not to be\nthat is the question\n"
	must(t, os.WriteFile(filepath.Join(local, "in"), []byte(text), 0o666))
	must(t, os.WriteFile(filepath.Join(local, "factor"), []byte("5049754000\n"), 0o666))
	files := filepath.Join(local, "factor") + "#scale"

	java, err := hadoop.JVM{Extras: []string{"port/drivers"}}.Command(t.Context(), "Shipped", "-files", files, "in", "out")
	must(t, err)
	java.Dir = local
	printed, err := java.Output()
	must(t, err)

	module, err := porting.Sources{Paths: []string{"port/drivers/java/Shipped.java"}}.Port(t.Context(), t.TempDir())
	must(t, err)
	dir := c.dir(t, jobFiles{"in/text": text})
	stdout, stderr, code := commandBinary(module.Command("Shipped")).run(t, "", c.Env(),
		"-Dmapreduce.framework.name=yarn", "-files", files, dir.Join("in").String(), dir.Join("out").String())
	if code != 0 || stdout != string(printed) || !strings.Contains(stderr, "The url to track the job: http") {
		t.Fatalf("it exits with %d, and prints %q where Java prints %q:\n%s", code, stdout, printed, stderr)
	}
	got := yarnOutput(t, dir)
	for _, part := range []string{"part-r-00000", "part-r-00001"} {
		want, err := os.ReadFile(filepath.Join(local, "out", part))
		must(t, err)
		if string(got[part]) != string(want) {
			t.Errorf("%s is %q, but Hadoop's is %q", part, got[part], want)
		}
	}
}
