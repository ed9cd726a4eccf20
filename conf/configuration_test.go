package conf

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// What Hadoop decides is tested in compat_test. These tests cover what is Howdah's own.

func wantAll(t *testing.T, c *Configuration, want map[string]string) {
	t.Helper()
	if got := maps.Collect(c.All()); !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCloneIsIndependent(t *testing.T) {
	inFiles(t, map[string]string{"final.xml": document(`<property name="f" final="true"/>`), "f.xml": document(entry("f", "1"))})
	var original Configuration
	original.Set("a", "1")
	original.Set("io.sort.mb", "1")
	clone := original.Clone()
	clone.Set("a", "2")
	clone.Unset("io.sort.mb")
	if err := errors.Join(clone.AddResource("final.xml"), original.AddResource("f.xml")); err != nil {
		t.Fatal(err)
	}
	wantAll(t, &original, map[string]string{"a": "1", "f": "1", "io.sort.mb": "1", "mapreduce.task.io.sort.mb": "1"})
	wantAll(t, clone, map[string]string{"a": "2"})
}

func TestAllAllowsChangesAndBreak(t *testing.T) {
	c := New()
	c.SetStrings("a")
	c.SetStrings("b")
	for name := range c.All() {
		c.Unset(name)
		break
	}
	wantAll(t, c, map[string]string{"b": ""})
}

func TestConcurrentUse(t *testing.T) {
	c := New()
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			name := "key" + strconv.Itoa(i)
			for n := range 50 {
				c.SetIfUnset("ref"+name, "${"+name+"}")
				c.SetInt(name, n)
				if err := c.AddResource("testdata/job.xml"); err != nil {
					t.Error(err)
				}
				for _, view := range []*Configuration{c, c.Clone()} {
					if got, err := view.GetInt("ref"+name, -1); got != n || err != nil {
						t.Errorf("got %d, %v, want %d", got, err, n)
					}
				}
				c.Unset(name)
			}
		})
	}
	group.Wait()
}

func TestValueError(t *testing.T) {
	inFiles(t, map[string]string{"a.xml": document("\r\n<property>\r<name>file</name>\n<value>1k</value>\n</property>\n", entry("io.sort.mb", "${file}"))})
	c := New()
	c.Set("program", "3000000000")
	if _, err := c.ParseGenericOptions([]string{"-conf", "a.xml", "-Dping=${pong}", "-Dpong=${ping}"}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []ValueError{
		{"file", "1k", "a.xml:4", strconv.ErrSyntax},
		{"mapreduce.task.io.sort.mb", "1k", "a.xml:6 as io.sort.mb", strconv.ErrSyntax},
		{"program", "3000000000", "the program", strconv.ErrRange},
		{"ping", "${pong}", "the command line", errSubstitutionDepth},
	} {
		_, err := c.GetInt(want.Name, 0)
		got, ok := errors.AsType[*ValueError](err)
		if !ok || got.Name != want.Name || got.Value != want.Value || got.Source != want.Source || !errors.Is(err, want.Err) {
			t.Errorf("got %v, want %v", err, &want)
		}
	}
	if list, err := c.GetStrings("ping", nil); !errors.Is(err, errSubstitutionDepth) {
		t.Errorf("GetStrings of a cycle = %q, %v", list, err)
	}
	if d, err := c.GetTimeDuration("program", time.Second, 0); err == nil {
		t.Errorf("GetTimeDuration with no unit = %v", d)
	}
}

func TestHadoopTmpDir(t *testing.T) {
	c := New()
	if value, ok, err := c.Lookup("hadoop.tmp.dir"); ok || err != nil {
		t.Errorf("Lookup = %q, %v, %v, want it unset", value, ok, err)
	}
	c.Set("user.name", "fallback") // for an account with no name
	got, err := c.Get("dir", "${hadoop.tmp.dir}/mapred")
	if !strings.HasPrefix(got, "/tmp/hadoop-") || strings.Contains(got, "$") || err != nil {
		t.Errorf("by default: %q, %v", got, err)
	}
	c.Set("hadoop.tmp.dir", "/data")
	if got, err := c.Get("dir", "${hadoop.tmp.dir}/mapred"); got != "/data/mapred" || err != nil {
		t.Errorf("when set: %q, %v", got, err)
	}
}

func TestSystemPropertyBeatsKeyInReference(t *testing.T) {
	t.Chdir(t.TempDir())
	c := New()
	c.Set("user.dir", "key")
	dir, err := c.Get("unset", "${user.dir}")
	there, errThere := os.Stat(dir)
	here, errHere := os.Stat(".")
	if err := errors.Join(err, errThere, errHere); err != nil || !os.SameFile(here, there) || !filepath.IsAbs(dir) {
		t.Errorf("${user.dir} = %q, %v", dir, err)
	}
	if got, err := c.Get("user.dir", ""); got != "key" || err != nil {
		t.Errorf("user.dir = %q, %v", got, err)
	}
}

func BenchmarkClone(b *testing.B) {
	c := New()
	for i := range 300 {
		c.SetInt("key"+strconv.Itoa(i), i)
	}
	for b.Loop() {
		c.Clone()
	}
}
