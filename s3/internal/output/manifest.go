package output

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// manifestVersion changes with the form of a manifest. A job's tasks may run another build than its client.
const manifestVersion = 1

// manifest is what a task commits, or the sum of all that the tasks have.
type manifest struct {
	Version int
	Uploads []bucket.Upload
	// Markers are the keys of empty directories.
	Markers []string `json:",omitempty"`
}

// parseManifest refuses one that could lead the job to write outside prefix.
func parseManifest(content []byte, prefix string) (m manifest, err error) {
	if err := json.Unmarshal(content, &m); err != nil {
		return m, err
	}
	if m.Version != manifestVersion {
		return m, fmt.Errorf("it is of version %d, but this program reads version %d", m.Version, manifestVersion)
	}
	for _, upload := range m.Uploads {
		if !isOutputKey(upload.Key, prefix) || upload.ID == "" || upload.Mark == "" || len(upload.Parts) == 0 {
			return m, fmt.Errorf("the upload of %q is incomplete, or is not to the output directory", upload.Key)
		}
	}
	for _, marker := range m.Markers {
		if dir, ok := strings.CutSuffix(marker, "/"); !ok || !isOutputKey(dir, prefix) {
			return m, fmt.Errorf("%q is not a directory of the output", marker)
		}
	}
	return m, nil
}

func isOutputKey(key, prefix string) bool {
	name, ok := strings.CutPrefix(key, prefix)
	first, _, _ := strings.Cut(name, "/")
	return ok && fs.ValidPath(name) && name != "." && first != layout.Temporary && bucket.IsListable(key)
}

// readManifests returns the sum of those of the tasks.
func (d *Dir) readManifests(ctx context.Context, tasks []string) (sum manifest, err error) {
	manifests := make([]manifest, len(tasks))
	err = bucket.Each(ctx, tasks, func(i int, task string) error {
		key := d.own() + tasksName + task
		content, err := d.bucket.Get(ctx, key)
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("the output of %s is missing, though the task has succeeded: %w", task, err)
		}
		if err != nil {
			return err
		}
		if manifests[i], err = parseManifest(content, d.prefix()); err != nil {
			return d.bucket.Error("read the task's commit", key, err)
		}
		return nil
	})
	for _, m := range manifests {
		sum.Uploads, sum.Markers = append(sum.Uploads, m.Uploads...), append(sum.Markers, m.Markers...)
	}
	return sum, err
}

// checkNames refuses two files of one name, or a file with the name of a directory. S3 would
// let the one replace or hide the other.
func (d *Dir) checkNames(m manifest, markSuccess bool) error {
	isFile := map[string]bool{d.successKey(): markSuccess}
	clash := func(key string) error {
		return fmt.Errorf("two tasks wrote %s%s: a file's name must hold its task's number, "+
			"as the leaf name that output.Multiple is given does: %w", d.bucket.Root, key, fs.ErrExist)
	}
	keys := m.Markers
	for _, upload := range m.Uploads {
		if isFile[upload.Key] {
			return clash(upload.Key)
		}
		isFile[upload.Key] = true
		keys = append(keys, upload.Key)
	}
	for _, key := range keys {
		for dir := path.Dir(key); len(dir) > len(d.key); dir = path.Dir(dir) {
			if isFile[dir] {
				return clash(dir)
			}
		}
	}
	return nil
}
