//go:build unix

package filesystem

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"syscall"
	"testing"

	"github.com/howdah-mr/howdah/conf"
)

func names(list []FileStatus) (names []string) {
	for _, status := range list {
		names = append(names, status.Path.Name())
	}
	return names
}

func TestLocalLinksAndSpecialFiles(t *testing.T) {
	ctx := t.Context()
	fsys, dir := enterTree(t)
	for link, target := range map[string]string{"to-f": "f", "to-d": "d", "dangling": "nowhere", "loop": "loop", "device": os.DevNull} {
		must(t, os.Symlink(target, link))
	}
	must(t, syscall.Mkfifo("pipe", 0o644))
	must(t, fsys.SyncAll(ctx, dir))

	list, err := fsys.List(ctx, dir)
	must(t, err)
	if want := []string{"d", "dangling", "device", "f", "loop", "pipe", "to-d", "to-f"}; !slices.Equal(names(list), want) {
		t.Fatalf("listed %q, want %q", names(list), want)
	}
	if !list[6].IsDir || list[7].Length != 4 {
		t.Errorf("links were not followed: %v", list[6:])
	}
	for name, want := range map[string]error{
		"dangling": errDanglingLink, "dangling/x": errDanglingLink, "loop": syscall.ELOOP, "pipe": errSpecialFile, "device": errSpecialFile,
	} {
		p := dir.Join(name)
		for _, err := range []error{errorOf(fsys.Stat(ctx, p)), errorOf(fsys.Open(ctx, p)), errorOf(fsys.List(ctx, p))} {
			if !errors.Is(err, want) || errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%s: got %v, want %v", name, err, want)
			}
		}
	}

	must(t, os.WriteFile("d/x", nil, 0o644))
	must(t, fsys.RemoveAll(ctx, dir.Join("to-d")))
	if matches, err := Glob(ctx, fsys, mustParse(t, "{d,pipe,f}/x")); len(matches) != 1 {
		t.Errorf("beside a pipe: %v, %v", matches, err)
	}
	if matches, err := Glob(ctx, fsys, mustParse(t, "d*/x")); !errors.Is(err, errDanglingLink) {
		t.Errorf("through a dangling link: %v, %v", matches, err)
	}
}

func TestDotDotFromLinkedWorkingDirectory(t *testing.T) {
	fsys, dir := enterTree(t)
	must(t, os.Mkdir("d/e", 0o755))
	must(t, os.Symlink("d/e", "link"))
	t.Chdir(dir.Join("link").Path())
	if got := fsys.Qualify(mustParse(t, "..")); got != dir.Join("d") {
		t.Errorf("got %s, want %s", got, dir.Join("d"))
	}
}

func TestRemovedWorkingDirectory(t *testing.T) {
	fsys, dir := enterTree(t)
	t.Chdir("d")
	must(t, fsys.RemoveAll(t.Context(), dir.Join("d")))
	_, _, err := Get(t.Context(), conf.New(), mustParse(t, "x"))
	for _, err := range []error{err, fsys.Mkdir(t.Context(), mustParse(t, "x"))} {
		if !errors.Is(err, errNoWorkingDir) {
			t.Errorf("got %v", err)
		}
	}
}

func TestGlobWhereHadoopFails(t *testing.T) {
	fsys, _ := enterTree(t)
	for _, name := range []string{"a:b", "a*", "a?", "a.", "a{"} {
		must(t, os.WriteFile("d/"+name, nil, 0o644))
	}
	for pattern, want := range map[string][]string{
		"d/*:*":     {"a:b"},
		"d/a:b":     {"a:b"},
		"d/a[*]":    {"a*"},
		"d/a[?]":    {"a?"},
		"d/a[{]":    {"a{"},
		`{d/a\*,f}`: {"a*", "f"},
	} {
		if matches, err := Glob(t.Context(), fsys, mustParse(t, pattern)); !slices.Equal(names(matches), want) {
			t.Errorf("%s matches %q, %v; want %q", pattern, names(matches), err, want)
		}
	}
}
