package compat

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// writeFiles returns a new directory that holds the files.
func writeFiles(t *testing.T, files map[string]hadoop.Bytes) (dir string) {
	t.Helper()
	dir = hadoop.TempDir(t)
	for name, data := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(data), 0o666))
	}
	return dir
}
