package hadoop

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

var extras sync.Map // from a name to a func() ([]string, error)

// ExtraClassPath returns the class path of probes that are kept apart from the others.
// Each name is a directory of compat_test that has Java sources in a directory java. If
// they need libraries that are no part of Hadoop, such as Parquet, it also has a pom.xml.
// The entries go before Hadoop's own, whose versions of some jars are too old for these
// libraries. The daemons never see them.
func ExtraClassPath(names ...string) ([]string, error) {
	var classPath []string
	for _, name := range names {
		once, _ := extras.LoadOrStore(name, sync.OnceValues(func() ([]string, error) { return installExtra(name) }))
		entries, err := once.(func() ([]string, error))()
		if err != nil {
			return nil, err
		}
		classPath = append(classPath, entries...)
	}
	return classPath, nil
}

func installExtra(name string) ([]string, error) {
	hadoop, err := Install("")
	if err != nil {
		return nil, err
	}
	pom, sourceDir := filepath.Join(root(), name, "pom.xml"), filepath.Join(root(), name, "java")
	if _, err := os.Stat(pom); errors.Is(err, fs.ErrNotExist) {
		classes, err := compile(name+"-classes", filepath.Join(root(), "pom.xml"), sourceDir, hadoop.Classes, hadoop.Jars)
		return []string{classes}, err
	}
	jarDir, err := Cached(name+"-jars", []string{pom}, func(dir string) *exec.Cmd {
		return exec.Command("mvn", "-q", "-B", "-f", pom, "-DoutputDirectory="+dir, "dependency:copy-dependencies")
	})
	if err != nil {
		return nil, err
	}
	jars := filepath.Join(jarDir, "*")
	classes, err := compile(name+"-classes", pom, sourceDir, jars, hadoop.Classes, hadoop.Jars)
	return []string{classes, jars}, err
}
