package yarn

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// delegatedStores is what tasks need to use a job's object stores as the driver does.
type delegatedStores struct {
	settings map[string]string // to add to the driver's
	terms    jobfile.Stores
}

func (d delegatedStores) areUsed() bool { return len(d.terms) > 0 }

// delegateStores covers the stores of the input and the output, and those that the job lists.
// l has located the job's splits.
func (s *submission) delegateStores(ctx context.Context, l *locator) (delegatedStores, error) {
	var read []filesystem.Path
	for file := range l.blocks {
		read = append(read, behindMount(ctx, l.systems[rootOf(file)], file))
	}
	named, _ := input.Paths(s.conf) // A format may have splits that tell no file, or may take no paths.
	read = bucketsOf(append(read, named...)...)

	if s.plan.Settings.HasOutputDir() {
		fsys, output, err := filesystem.Get(ctx, s.conf, s.plan.Settings.OutputDir)
		if err != nil {
			return delegatedStores{}, err
		}
		s.output = behindMount(ctx, fsys, output)
	}
	if err := refuseJavaOnS3(s.settings.Java, read, s.output); err != nil {
		return delegatedStores{}, err
	}
	if onS3(s.output) && !s.plan.Committer.RunsInClient() { // The program has registered a file system of its own.
		return delegatedStores{}, outputOutOfReach(s.output.String())
	}
	listed, err := listedSystems(s.conf)
	if err != nil {
		return delegatedStores{}, err
	}
	return delegate(ctx, s.conf, bucketsOf(slices.Concat(read, listed, []filesystem.Path{s.output})...))
}

// refuseJavaOnS3 refuses a Java side that would itself read or write the job's objects.
func refuseJavaOnS3(java task.Side, read []filesystem.Path, output filesystem.Path) error {
	switch {
	case java == task.MapSide && len(read) > 0:
		return fmt.Errorf("the job names a Java mapper in %s or %s, which cannot be held to the objects that were listed in %s: "+
			"copy the input to HDFS, or port the mapper", java.ClassKey(), java.OldClassKey(), read[0])
	case java == task.ReduceSide && onS3(output):
		return fmt.Errorf("the job names a Java reducer in %s or %s, whose files cannot be committed to %s: "+
			"write the output to HDFS, or port the reducer", java.ClassKey(), java.OldClassKey(), output)
	}
	return nil
}

// bucketsOf returns the root of each bucket that holds one of the paths, even in a Hadoop archive.
func bucketsOf(paths ...filesystem.Path) (roots []filesystem.Path) {
	for _, path := range paths {
		if scheme, bucket, found := strings.Cut(path.Authority(), "-"); found && path.Scheme() == "har" {
			path, _ = filesystem.ParsePath(scheme + "://" + bucket + "/") // If it is no path, it is not on S3.
		}
		if onS3(path) && !slices.Contains(roots, rootOf(path)) {
			roots = append(roots, rootOf(path))
		}
	}
	return roots
}

// listedSystems passes over a name that is no path, as the fetching of tokens does.
func listedSystems(c *conf.Configuration) (paths []filesystem.Path, err error) {
	r := settings.Reader{Conf: c}
	for _, name := range r.List(otherSystemsKey) {
		if path, err := filesystem.ParsePath(name); err == nil {
			paths = append(paths, path)
		}
	}
	return paths, r.Err()
}

func delegate(ctx context.Context, c *conf.Configuration, roots []filesystem.Path) (delegatedStores, error) {
	stores := delegatedStores{settings: map[string]string{}, terms: jobfile.Stores{}}
	var delegated []filesystem.Path
	for _, root := range roots {
		fsys, _, err := filesystem.Get(ctx, c, root)
		store, isStore := fsys.(objectstore.Delegator)
		// A site may list a bucket for Java's sake, though this program has no use for it. If the
		// job reads or writes a bucket that cannot be opened, its plan has failed already.
		if err != nil || !isStore {
			continue
		}
		added, err := store.TaskSettings(ctx)
		if err != nil {
			return stores, fmt.Errorf("give the tasks access to %s: %w", root, err)
		}
		maps.Copy(stores.settings, added)
		delegated = append(delegated, root)
	}

	inTask := withSettings(c, stores.settings)
	for _, root := range delegated {
		terms, err := objectstore.TermsOf(ctx, inTask, root)
		if err != nil {
			return stores, err
		}
		stores.terms[root.String()] = terms
	}
	return stores, nil
}

// withSettings returns a copy of c that has more settings.
func withSettings(c *conf.Configuration, more map[string]string) *conf.Configuration {
	c = c.Clone()
	for key, value := range more {
		c.Set(key, value)
	}
	return c
}
