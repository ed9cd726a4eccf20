package faults

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// site is a server on which jobs read in/ and write out/.
type site struct {
	*s3test.Server
	t *testing.T

	// changing is held while a job's request changes the bucket, and until the result has been examined.
	changing sync.Mutex
	wholes   []files         // what _SUCCESS may stand for
	foreign  []s3test.Upload // those that no job may touch
	mayCopy  bool
}

func newSite(t *testing.T, input files) *site {
	s := &site{Server: s3test.Start(t), t: t}
	for name, data := range input {
		s.Put(t, "in/"+name, []byte(data))
	}
	return s
}

// output returns all objects in out/, but not the marker of that directory itself.
func (s *site) output() files {
	found := files{}
	for _, key := range s.Keys(s.t, "out/") {
		if key != "out/" {
			found[strings.TrimPrefix(key, "out/")] = string(s.Get(s.t, key))
		}
	}
	return found
}

// visible returns the keys in out/ that a reader would take for output.
func (s *site) visible() []string {
	return slices.DeleteFunc(s.Keys(s.t, "out/"), func(key string) bool { return key == "out/" || isTemporary(key) })
}

func isTemporary(key string) bool { return strings.HasPrefix(key, "out/_temporary/") }

// watch checks what must hold at every moment, after each request of a job that could break it.
func (s *site) watch(relay *s3test.Relay, whole files) {
	s.changing.Lock()
	defer s.changing.Unlock()
	s.wholes = append(s.wholes, whole)

	hasCompleted := false
	relay.Inject(func(r s3test.Request) bool {
		switch r.Operation {
		case "CopyObject", "UploadPartCopy":
			if !s.mayCopy {
				s.t.Errorf("the job copies an object: %v", r)
			}
		case "CreateMultipartUpload", "UploadPart":
			if hasCompleted {
				s.t.Errorf("a file became visible while tasks were still writing: %v came later", r)
			}
		case "PutObject":
			if isTemporary(r.Key) {
				return false
			}
			if r.Key != "out/" && r.Key != "out/"+success {
				s.t.Errorf("the job writes straight to its output: %v", r)
			}
			return true
		case "CompleteMultipartUpload":
			hasCompleted = hasCompleted || !isTemporary(r.Key)
			return true
		case "DeleteObject", "DeleteObjects":
			return true
		}
		return false
	}, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		s.changing.Lock()
		defer s.changing.Unlock()
		s3test.After(s.checkSuccess)(w, r, server)
	})
}

// checkSuccess checks that _SUCCESS, if it is there, stands beside the whole output of one job.
func (s *site) checkSuccess() {
	keys := s.visible()
	if !slices.Contains(keys, "out/"+success) {
		return
	}
	found := files{}
	for _, key := range keys {
		found[strings.TrimPrefix(key, "out/")] = string(s.Get(s.t, key))
	}
	if !slices.ContainsFunc(s.wholes, func(whole files) bool { return maps.Equal(found, whole) }) {
		s.t.Errorf("_SUCCESS is there, yet the output is %v", found)
	}
}

// want checks that out/ holds just these objects, and that no job's upload is open.
func (s *site) want(want files) {
	s.t.Helper()
	if got := s.output(); !maps.Equal(got, want) {
		s.t.Errorf("the output is %v\nwant %v", got, want)
	}
	open := s.Uploads(s.t, "")
	for _, upload := range open {
		if !slices.Contains(s.foreign, upload) {
			s.t.Errorf("an upload to %s is left open", upload.Key)
		}
	}
	for _, upload := range s.foreign {
		if !slices.Contains(open, upload) {
			s.t.Errorf("somebody else's upload to %s is gone", upload.Key)
		}
	}
}

// wantNothing checks that the bucket is as if no job had run.
func (s *site) wantNothing() {
	s.t.Helper()
	s.want(nil)
	if slices.Contains(s.Keys(s.t, "out"), "out/") {
		s.t.Error("the directory is left")
	}
}

// wantClear checks that an error tells the user where to look, and no more.
func (s *site) wantClear(err error) {
	s.t.Helper()
	message := err.Error()
	if !strings.Contains(message, s.Path("")) || strings.Contains(message, s3test.SecretKey) || len(message) > 2000 {
		s.t.Errorf("the error is unclear: %v", err)
	}
	if errors.Is(err, context.Canceled) {
		s.t.Errorf("the error says that the job was cancelled: %v", err)
	}
}

// outputPath returns out/, and settings that lead straight to the server.
func (s *site) outputPath() (*conf.Configuration, filesystem.Path) {
	s.t.Helper()
	c := conf.New()
	s.Configure(c)
	dir, err := filesystem.ParsePath(s.Path("out"))
	must(s.t, err)
	return c, dir
}

// removeOutput does what a user would do about a directory that is in the way.
func (s *site) removeOutput() {
	s.t.Helper()
	c, dir := s.outputPath()
	fsys, dir, err := filesystem.Get(s.t.Context(), c, dir)
	must(s.t, err)
	must(s.t, fsys.RemoveAll(s.t.Context(), dir))
}
