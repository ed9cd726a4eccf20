package s3formats

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/conf"
	_ "github.com/howdah-mr/howdah/har"
	"github.com/howdah-mr/howdah/internal/io/listing"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce"
	_ "github.com/howdah-mr/howdah/s3"
)

// site is a directory in which a test works, and the settings that lead there.
type site struct {
	*testing.T
	conf *conf.Configuration
	root string
}

func onS3(t *testing.T, server *s3test.Server) (site, *s3test.Relay) {
	relay, c := server.Relay(t), conf.New()
	relay.Configure(c)
	return site{t, c, server.Path("dir")}, relay
}

// compare runs a scenario on local files and on S3. What it returns must be the same, and hold want.
func compare(t *testing.T, want string, scenario func(site) string) {
	t.Parallel()
	server := s3test.Start(t)
	remote, _ := onS3(t, server)
	local := scenario(site{t, conf.New(), "file:" + t.TempDir()})
	if !strings.Contains(local, want) {
		t.Errorf("the local result lacks %q: %.300q", want, local)
	}
	if diff := cmp.Diff(local, scenario(remote)); diff != "" {
		t.Errorf("-local +S3:\n%s", diff)
	}
	if open := server.Uploads(t, ""); len(open) > 0 {
		t.Errorf("uploads are open: %v", open)
	}
}

func (s site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) name(relative string) string { return s.root + "/" + relative }

func (s site) path(relative string) filesystem.Path {
	p, err := filesystem.ParsePath(s.name(relative))
	s.must(err)
	return p
}

// with returns the site with further settings, each KEY=VALUE.
func (s site) with(settings ...string) site {
	s.conf = s.conf.Clone()
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		s.conf.Set(key, value)
	}
	return s
}

func (s site) put(relative string, data []byte) {
	file, err := filesystem.Create(s.Context(), s.conf, s.path(relative))
	s.must(err)
	_, err = file.Write(data)
	s.must(err)
	s.must(file.Close())
}

// dump returns the names and the bytes of the files in a directory.
func (s site) dump(relative string) string {
	fsys, dir, err := filesystem.Get(s.Context(), s.conf, s.path(relative))
	s.must(err)
	root, err := fsys.Stat(s.Context(), dir)
	s.must(err)
	var all strings.Builder
	s.must(listing.Walk(s.Context(), fsys, root, func(entry *listing.Entry) error {
		if fmt.Fprintf(&all, "== %s\n", entry.Relative); entry.IsDir {
			return nil
		}
		file, err := fsys.Open(s.Context(), entry.Path)
		s.must(err)
		_, err = io.Copy(&all, file)
		s.must(err)
		return file.Close()
	}))
	return all.String()
}

func (s site) job(definition *mapreduce.Definition, in, out string) *mapreduce.Job {
	job, err := definition.NewJob(s.conf)
	s.must(err)
	if in != "" {
		job.AddInputPaths(s.name(in))
	}
	job.SetOutputPath(s.name(out))
	return job
}

// run returns the dump of the job's output.
func (s site) run(definition *mapreduce.Definition, in, out string) string {
	s.Helper()
	s.must(s.job(definition, in, out).WaitForCompletion(s.Context(), false))
	return s.dump(out)
}

func printed[T any](s site, records iter.Seq2[T, error]) string {
	s.Helper()
	var all strings.Builder
	for record, err := range records {
		s.must(err)
		fmt.Fprintln(&all, record)
	}
	return all.String()
}

// table returns lines that are sorted by the key before their tab.
func table(lines int) (text []byte) {
	for i := range lines {
		text = fmt.Appendf(text, "key%06d\tvalue %d\n", i, i*7919%10007)
	}
	return text
}
