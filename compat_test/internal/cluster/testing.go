package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/howdah-mr/howdah/conf"
)

// New starts a cluster that is stopped when the test ends.
func New(t testing.TB, options Options) *Cluster {
	t.Helper()
	c, err := Start(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.Stop(); err != nil {
			t.Error(err)
		}
	})
	return c
}

var (
	shared      atomic.Pointer[Cluster]
	startShared = sync.OnceValues(func() (*Cluster, error) {
		c, err := Start(context.Background(), Options{})
		shared.Store(c)
		return c, err
	})
)

// Shared returns the one plain cluster of this process, and starts it on first
// use. A test that kills or freezes a node must not be parallel; when it ends,
// the node is brought back. TestMain must call [StopShared].
func Shared(t testing.TB) *Cluster {
	t.Helper()
	c, err := startShared()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.heal(context.Background()); err != nil {
			t.Error(err)
		}
	})
	return c
}

// StopShared stops the cluster of [Shared], if there is one.
func StopShared() error {
	if c := shared.Load(); c != nil {
		return c.Stop()
	}
	return nil
}

// heal thaws the nodes that are frozen, and restarts those that are dead.
func (c *Cluster) heal(ctx context.Context) error {
	for _, n := range c.nodes() {
		if _, frozen := n.state(); frozen {
			if err := n.Thaw(); err != nil {
				return err
			}
		}
	}
	for _, n := range c.nodes() {
		if alive, _ := n.state(); !alive {
			if err := n.Restart(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// Conf returns what conf.Load would give a client of the cluster.
func (c *Cluster) Conf(t testing.TB) *conf.Configuration {
	t.Helper()
	configuration := conf.New()
	for _, name := range []string{"core", "hdfs", "mapred", "yarn"} {
		err := configuration.AddResource(filepath.Join(c.ConfDir, name+"-site.xml"))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
	}
	return configuration
}

// Setenv sets the variables of [Cluster.Env] until the test ends.
func (c *Cluster) Setenv(t testing.TB) {
	for _, pair := range c.Env() {
		key, value, _ := strings.Cut(pair, "=")
		t.Setenv(key, value)
	}
}

var (
	tempDirs  atomic.Int64
	notInName = regexp.MustCompile(`\W+`)
)

// TempDir returns a qualified path that no other call returns. Nothing is there yet.
func (c *Cluster) TempDir(t testing.TB) string {
	return fmt.Sprintf("%s/%s-%d", c.URI, notInName.ReplaceAllString(t.Name(), "-"), tempDirs.Add(1))
}
