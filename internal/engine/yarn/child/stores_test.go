package child

import (
	"context"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/failure"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// termsStore has as its terms the settings that start with "store.".
type termsStore struct {
	filesystem.FileSystem
	objectstore.Delegator
	conf *conf.Configuration
}

func (termsStore) Qualify(p filesystem.Path) filesystem.Path { return p }

func (s termsStore) Terms() map[string]string {
	terms := map[string]string{}
	for key, value := range s.conf.All() {
		if strings.HasPrefix(key, "store.") {
			terms[key] = value
		}
	}
	return terms
}

// newStoreFixture is for a job that uses a store with a key, which is in the token file.
func newStoreFixture(t *testing.T) *fixture {
	filesystem.Register("terms", func(_ context.Context, c *conf.Configuration, _ filesystem.Path) (filesystem.FileSystem, error) {
		return termsStore{conf: c}, nil
	})
	f := newFixture(t)
	f.set(settings.SecretPrefix+"store.key=true", "store.endpoint=here", "store.key=the node's")
	f.secrets = map[string][]byte{
		"store.key":          []byte("hush"),
		jobfile.StoresSecret: []byte(`{"terms://bucket/": {"store.key": "hush", "store.endpoint": "here"}}`),
	}
	return f
}

func TestTheJobsSecretWinsOverTheNodes(t *testing.T) {
	newStoreFixture(t).want(successCalls, committedFile, nil)
}

func TestATaskUsesAStoreAsTheDriverDoesOrNotAtAll(t *testing.T) {
	for want, prepare := range map[string]func(*fixture){
		"another value to store.cipher and store.endpoint": func(f *fixture) { f.set("store.endpoint=there", "store.cipher=hush") },
		"another value to store.endpoint:":                 func(f *fixture) { f.conf.Unset("store.endpoint") },
		"credentials lack the job's setting store.key":     func(f *fixture) { delete(f.secrets, "store.key") },
		"is damaged": func(f *fixture) { f.secrets[jobfile.StoresSecret] = []byte(`"hush"`) },
		`must import _ "github.com/howdah-mr/howdah/s3"`: func(f *fixture) { f.secrets[jobfile.StoresSecret] = []byte(`{"s3a://bucket/": {}}`) },
	} {
		f := newStoreFixture(t)
		prepare(f)
		f.want("fatalError", "", nil)
		got, ok := failure.Parse(f.fake.diagnostics)
		if !ok || !task.IsPermanent(got) || !strings.Contains(got.Error(), want) || strings.Contains(f.fake.diagnostics, "hush") {
			t.Errorf("got %s, want a permanent error that says %q, and no secret", f.fake.diagnostics, want)
		}
	}
}
