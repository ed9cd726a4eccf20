package outcome

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// tree has the content of each file in a directory. The name of a directory ends in a slash, and
// that of the root is "./". So the tree of a directory that does not exist is empty.
type tree map[string][]byte

func readTree(dir string) (tree, error) {
	files, root := tree{}, os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			files[name+"/"] = nil
			return nil
		}
		files[name], err = fs.ReadFile(root, name)
		return err
	})
	if len(files) == 0 && errors.Is(err, fs.ErrNotExist) {
		return files, nil
	}
	return files, err
}

func (t tree) has(name string) bool {
	_, ok := t[name]
	return ok
}

func (t tree) names() []string { return slices.Sorted(maps.Keys(t)) }

func (c *comparison) compareFiles() error {
	theirs, err := readTree(c.hadoop.Dir)
	if err != nil {
		return err
	}
	ours, err := readTree(c.howdah.Dir)
	if err != nil {
		return err
	}
	c.dropAllowedNames(theirs, ours)
	if !slices.Equal(theirs.names(), ours.names()) {
		c.differ(Files, "Hadoop leaves %q, and Howdah %q", theirs.names(), ours.names())
		return nil
	}
	for _, name := range theirs.names() {
		// A file of checksums follows the bytes of its file, and so may differ just when they do.
		if checked, ok := checkedBy(name); ok && !bytes.Equal(theirs[checked], ours[checked]) {
			continue
		}
		c.compareFile(name, theirs[name], ours[name])
	}
	return nil
}

// dropAllowedNames removes the files that only one side needs to have.
func (c *comparison) dropAllowedNames(theirs, ours tree) {
	if c.failed() && len(theirs) > 1 && !theirs.has("_SUCCESS") {
		c.allow(finishedParts)
		maps.DeleteFunc(theirs, func(name string, _ []byte) bool { return name != "./" })
	}
	if c.failed() && c.failureKind().early && len(theirs) == 1 && len(ours) == 0 {
		c.allow(earlyRefusal)
		clear(theirs)
	}
	if c.recipe.Has("output format", "Null") && len(theirs) == 0 && len(ours) > 0 {
		c.allow(nullOutput)
		for _, name := range []string{"./", "_SUCCESS", "._SUCCESS.crc"} {
			delete(ours, name)
		}
	}
}

// checkedBy returns DIR/NAME for DIR/.NAME.crc.
func checkedBy(name string) (checked string, ok bool) {
	dir, base := path.Split(name)
	base, ok = strings.CutSuffix(base, ".crc")
	return dir + strings.TrimPrefix(base, "."), ok
}

func (c *comparison) compareFile(name string, theirs, ours []byte) {
	encoding := encodingOf(name, theirs)
	if encoding == plain {
		c.compareBytes(name, theirs, ours)
		return
	}
	if encoding == plainRecords {
		c.allow(syncMarker)
		c.compareBytes(name, withoutSyncMarker(theirs), withoutSyncMarker(ours))
	} else {
		c.allow(compressedBytes)
	}

	// Each side reads the other's file.
	theirs, err := decode(name, theirs)
	if err != nil {
		c.differ(Files, "Howdah cannot read Hadoop's %s: %v", name, err)
		return
	}
	ours, err = c.decodeInJava(name)
	if err != nil {
		c.differ(Files, "Hadoop cannot read Howdah's %s: %v", name, err)
		return
	}
	if path.Base(name) == "index" && c.compressesRecords() {
		// An index holds positions in the compressed data.
		theirs, ours = withoutValues(theirs), withoutValues(ours)
	}
	c.compareBytes(name+", decoded,", theirs, ours)
}

func (c *comparison) compressesRecords() bool {
	return c.recipe.Has("output compression", "RECORD") || c.recipe.Has("output compression", "BLOCK")
}

func (c *comparison) decodeInJava(name string) ([]byte, error) {
	decoded := filepath.Join(c.howdah.Dir+"-decoded", name)
	if err := c.jvm.Decode(filepath.Join(c.howdah.Dir, name), decoded); err != nil {
		return nil, err
	}
	return os.ReadFile(decoded)
}

func (c *comparison) compareBytes(what string, theirs, ours []byte) {
	c.Bytes += len(theirs)
	if bytes.Equal(theirs, ours) {
		return
	}
	at := 0
	for at < min(len(theirs), len(ours)) && theirs[at] == ours[at] {
		at++
	}
	c.differ(Files, "%s differs at byte %d: Hadoop has %s, and Howdah %s", what, at, excerpt(theirs, at), excerpt(ours, at))
}

// excerpt quotes the bytes on both sides of an offset.
func excerpt(data []byte, at int) string {
	const reach = 40
	return fmt.Sprintf("%q", data[max(0, at-reach):min(len(data), at+reach)])
}
