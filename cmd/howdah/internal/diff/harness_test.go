package diff

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// files maps names within an output to contents.
type files map[string]string

// parts returns the text output of as many reducers as it has arguments.
func parts(contents ...string) files {
	f := make(files)
	for i, content := range contents {
		f[fmt.Sprintf("part-r-%05d", i)] = content
	}
	return f
}

// lines is parts for short records: a comma ends a line, and a colon is the tab.
func lines(contents ...string) files {
	f := parts(contents...)
	for name, content := range f {
		if content != "" {
			f[name] = strings.NewReplacer(",", "\n", ":", "\t").Replace(content + ",")
		}
	}
	return f
}

// write returns a directory with the files and _SUCCESS.
func (f files) write(t *testing.T) string {
	dir := t.TempDir()
	err := os.WriteFile(filepath.Join(dir, "_SUCCESS"), nil, 0o666)
	for name, content := range f {
		path := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// sequenceFile takes keys and values in turn, of which the first two give the classes.
func sequenceFile(t *testing.T, options seqfile.Options, records ...writable.Writable) string {
	var file bytes.Buffer
	w, err := seqfile.NewRawWriter(&file, records[0].JavaClass(), records[1].JavaClass(), options)
	for i := 0; i < len(records) && err == nil; i += 2 {
		err = w.Encode(records[i], records[i+1])
	}
	if err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

// bloomMapFile has one record. Only its data is real.
func bloomMapFile(t *testing.T, filter string) files {
	return files{"part-r-00000/data": sequenceFile(t, plain, text("ant"), integer(1)), "part-r-00000/index": "", "part-r-00000/bloom": filter}
}

func text(s string) writable.Writable   { return new(writable.Text(s)) }
func integer(n int32) writable.Writable { return new(writable.Int(n)) }

// run compares with the least memory, so that a few thousand records reach the disk.
func run(t *testing.T, args ...string) (*report, error) {
	o, paths, err := parseArgs(conf.New(), args)
	if err != nil {
		return nil, err
	}
	o.scratch.memory = shuffle.MinMemory
	return compare(t.Context(), conf.New(), o, paths)
}

func diffOf(t *testing.T, a, b files, options ...string) *report {
	t.Helper()
	r, err := run(t, append(options, a.write(t), b.write(t))...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// counts returns such as "missing=1 part=2".
func (r *report) counts() string {
	var counts []string
	for _, d := range r.Differences {
		counts = append(counts, fmt.Sprint(d.Kind, "=", d.Count))
	}
	return strings.Join(counts, " ")
}

func (r *report) causes() string {
	var causes []string
	for _, d := range r.Differences {
		causes = append(causes, d.Causes...)
	}
	return strings.Join(causes, "\n")
}
