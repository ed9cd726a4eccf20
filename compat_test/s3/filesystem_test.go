package s3

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/examples/sort"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// An outcome is what a step gave, or how it failed, and what it did to the bucket.
type outcome struct {
	Lines   []string
	Error   string   // "not found", "exists" or "refused"
	Changes []string // "+KEY SIZE" for an object that has come, and "-KEY SIZE" for one that has gone
}

// Both sides use the server in memory, which alone holds the keys a and a/b together, as Amazon does.
func TestLayoutsAreSeenAsByHadoop(t *testing.T) {
	answers := hadoop.Recorded[[]outcome](t, probe(t, "LayoutProbe", s3test.StartKind(t, s3test.Memory)), "layouts", layouts)
	for i, l := range layouts {
		t.Run(l.Name, func(t *testing.T) {
			b := bucket{t, s3test.StartKind(t, s3test.Memory), l}
			planted := b.plant()
			unused := maps.Clone(differences[l.Name])
			for j, step := range l.Steps {
				want, name := answers[i][j], strings.Join(step, " ")
				if deliberate, ok := unused[name]; ok && compare(step, want, deliberate) != "" {
					want = deliberate
					delete(unused, name)
				}
				lines, err := b.take(step)
				ours := outcome{lines, kindOf(err), b.changesSince(planted)}
				if diff := compare(step, want, ours); diff != "" {
					t.Errorf("%q (%v): -want +Howdah:\n%s", name, err, diff)
				}
				if len(ours.Changes) > 0 {
					b.plant()
				}
			}
			for name := range unused {
				t.Errorf("%q is no difference from Hadoop", name)
			}
		})
	}
}

// Hadoop cannot list these, so the planted keys are the answer.
func TestCharactersThatXMLForbidsAreListed(t *testing.T) {
	server, files := s3test.StartKind(t, s3test.Memory), selfNamed(unlistableNames)
	for name, content := range files {
		server.Put(t, "d/"+name, []byte(content))
	}
	if diff := cmp.Diff(files, readAll(t, server, "d")); diff != "" {
		t.Errorf("-planted +read:\n%s", diff)
	}
}

func compare(s step, want, got outcome) string {
	for _, o := range []*outcome{&want, &got} {
		if o.Error == "exists" && (s[0] == "mkdirs" || s[0] == "rename") { // Hadoop has no rule for which it is.
			o.Error = "refused"
		}
		slices.Sort(o.Changes)
		if s[0] == "list" { // Hadoop promises no order, and Howdah that of the names.
			slices.Sort(o.Lines)
		}
	}
	return cmp.Diff(want, got, cmpopts.EquateEmpty())
}

func kindOf(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, fs.ErrNotExist):
		return "not found"
	case errors.Is(err, fs.ErrExist):
		return "exists"
	}
	return "refused"
}

// A bucket is the twin of LayoutProbe.
type bucket struct {
	t      *testing.T
	server *s3test.Server
	layout layout
}

func (b bucket) path(name string) filesystem.Path {
	if strings.Contains(name, "://") {
		return parse(b.t, strings.ReplaceAll(name, "BUCKET", b.server.Bucket))
	}
	return parse(b.t, b.server.Path(name))
}

func (b bucket) take(s step) ([]string, error) {
	ctx, c := b.t.Context(), configuration(b.server, b.layout.Conf)
	fsys, path, err := filesystem.Get(ctx, c, b.path(s[1]))
	must(b.t, err)
	switch s[0] {
	case "stat":
		status, err := fsys.Stat(ctx, path)
		return b.describe([]filesystem.FileStatus{status}, err)
	case "list":
		return b.describe(filesystem.ListStatus(ctx, fsys, path, nil))
	case "glob":
		return b.describe(filesystem.Glob(ctx, fsys, path))
	case "read":
		content, err := readFile(ctx, fsys, path)
		if err != nil {
			return nil, err
		}
		return []string{content}, nil
	case "splits", "recursive-splits":
		must(b.t, input.AddPath(c, path))
		c.Set("mapreduce.input.fileinputformat.input.dir.recursive", fmt.Sprint(s[0] == "recursive-splits"))
		return splitsOf(b.t, b.server, input.Text{}, c)
	case "output":
		return nil, b.tryAsOutput(path)
	case "create":
		return nil, writeFile(ctx, c, path, "new")
	case "mkdirs":
		return nil, fsys.MkdirAll(ctx, path)
	case "delete":
		return nil, fsys.RemoveAll(ctx, path)
	case "rename":
		return nil, fsys.Rename(ctx, path, b.path(s[2]))
	}
	b.t.Fatalf("there is no step %q", s)
	return nil, nil
}

// tryAsOutput runs a job, and takes away what that wrote if it succeeds. Hadoop is only asked whether a job may start.
func (b bucket) tryAsOutput(dir filesystem.Path) error {
	before := b.sizes()
	job, err := sort.Job.NewJob(configuration(b.server, nil))
	must(b.t, err)
	job.AddInputPath(b.t.TempDir())
	job.SetOutputPath(dir.String())
	if err := job.WaitForCompletion(b.t.Context(), false); err != nil {
		return err
	}
	for _, name := range []string{"part-r-00000", "_SUCCESS"} {
		key := strings.TrimPrefix(dir.Join(name).Path(), "/")
		if _, old := before[key]; !old {
			b.delete(key)
		}
	}
	return nil
}

func (b bucket) describe(all []filesystem.FileStatus, err error) ([]string, error) {
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, status := range all {
		line := fmt.Sprintf("%s has %d in blocks of %d", status.Path, status.Length, status.BlockSize)
		if status.IsDir {
			line = fmt.Sprintf("%s is a directory", status.Path)
		}
		lines = append(lines, strings.ReplaceAll(line, b.server.Bucket, "BUCKET"))
	}
	return lines, nil
}

// plant gives the bucket the keys of the layout, and no others.
func (b bucket) plant() map[string]int {
	for key := range b.sizes() {
		b.delete(key)
	}
	for key, content := range b.layout.Keys {
		b.server.Put(b.t, key, []byte(content))
	}
	return b.sizes()
}

func (b bucket) delete(key string) {
	_, err := b.server.Client.DeleteObject(b.t.Context(), &s3.DeleteObjectInput{Bucket: &b.server.Bucket, Key: &key})
	must(b.t, err)
}

func (b bucket) sizes() map[string]int {
	page, err := b.server.Client.ListObjectsV2(b.t.Context(), &s3.ListObjectsV2Input{Bucket: &b.server.Bucket, EncodingType: "url"})
	must(b.t, err)
	sizes := map[string]int{}
	for _, object := range page.Contents {
		key, err := url.QueryUnescape(*object.Key)
		must(b.t, err)
		sizes[key] = int(*object.Size)
	}
	return sizes
}

func (b bucket) changesSince(before map[string]int) (changes []string) {
	after := b.sizes()
	note := func(sign string, these, others map[string]int) {
		for key, size := range these {
			if other, ok := others[key]; !ok || other != size {
				changes = append(changes, fmt.Sprint(sign, key, " ", size))
			}
		}
	}
	note("+", after, before)
	note("-", before, after)
	return changes
}
