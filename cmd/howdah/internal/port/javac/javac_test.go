package javac

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSourcesAreFoundInFilesFoldersAndJars(t *testing.T) {
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	must(t, w.AddFS(fstest.MapFS{"p/J.java": {}, "p/package-info.java": {}}))
	must(t, w.Close())
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", fstest.MapFS{
		"src/p/A.java": {}, "src/.git/B.java": {}, "src/._A.java": {}, "notes/a.txt": {Data: []byte("text")}, "s.jar": {Data: jar.Bytes()},
	}))
	sources, err := Sources("src/", "s.jar", "./src/p/A.java")
	must(t, err)
	var paths []string
	for _, source := range sources {
		paths = append(paths, filepath.ToSlash(source.Path))
	}
	if want := []string{"s.jar!/p/J.java", "src/p/A.java"}; !slices.Equal(paths, want) {
		t.Errorf("got %q, want %q", paths, want)
	}
	for path, want := range map[string]string{"notes": "notes has no Java source", "notes/a.txt": "is no Java file", "absent": "absent"} {
		if _, err := Sources(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", path, err, want)
		}
	}
}

func TestWildcardsInTheClassPath(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", fstest.MapFS{"lib/a.jar": {}, "lib/B.JAR": {}, "lib/c.txt": {}, "top.jar": {}}))
	entries, absent := ClassPath(strings.Join([]string{"lib/*", "", "gone/*", "*", "lib", "gone.jar"}, string(os.PathListSeparator)))
	if want := []string{filepath.Join("lib", "B.JAR"), filepath.Join("lib", "a.jar"), "top.jar", "lib"}; !slices.Equal(entries, want) {
		t.Errorf("got %q, want %q", entries, want)
	}
	if want := []string{"gone/*", "gone.jar"}; !slices.Equal(absent, want) {
		t.Errorf("got %q as absent, want %q", absent, want)
	}
}

func TestNoJDK(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for home, want := range map[string]string{"": "no javac on the PATH", t.TempDir(): "has no bin/javac"} {
		t.Setenv("JAVA_HOME", home)
		if _, err := Read(t.Context(), Request{}); !errors.Is(err, ErrNoJDK) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzComments(f *testing.F) {
	f.Add("a /** b\r\n * c */ \"// d\" '\"' // e\r/**/ \"\"\" /* \"\"\" /*/")
	f.Fuzz(func(t *testing.T, content string) {
		text := newText(content)
		for _, c := range text.comments() {
			text.pos(c.start, c.end)
			if lines := text.comment(c).Lines; strings.ContainsAny(strings.Join(lines, ""), "\r\n\x00") {
				t.Errorf("a comment has the lines %q", lines)
			}
		}
	})
}
