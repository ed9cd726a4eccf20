//go:build hadoop

package programs

import (
	"archive/zip"
	"path/filepath"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings/builtin"
)

// A translated getter must give each of Hadoop's defaults, or refuse to tell it.
func TestBuiltInDefaults(t *testing.T) {
	installed, err := hadoop.Install("")
	if err != nil {
		t.Fatal(err)
	}
	for module, file := range map[string]string{
		"common": "core-default.xml", "mapreduce-client-core": "mapred-default.xml", "yarn-common": "yarn-default.xml",
	} {
		jars, _ := filepath.Glob(filepath.Join(filepath.Dir(installed.Jars), "hadoop-"+module+"-[0-9]*[0-9].jar"))
		if len(jars) != 1 {
			t.Fatalf("the jars of %s are %q", module, jars)
		}
		for name, want := range defaultsIn(t, jars[0], file).All() {
			if got, fate := builtin.Default(name); fate == builtin.None || fate == builtin.Known && got != want {
				t.Errorf("%s is %q, but Hadoop has %q", name, got, want)
			}
		}
	}
}

func defaultsIn(t *testing.T, jar, file string) *conf.Configuration {
	t.Helper()
	archive, err := zip.OpenReader(jar)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	xml, err := archive.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	c := conf.New()
	if err := c.AddResourceFrom(xml, file); err != nil {
		t.Fatal(err)
	}
	return c
}
