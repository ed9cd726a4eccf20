//go:build hadoop

package compat

import (
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/internal/settings"
)

// secretsMark is in each copy of a job's settings, and so shows that a search has met one.
const secretsMark = settings.SecretPrefix + "fs.s3a.secret.key"

func hasSecret(data []byte) bool {
	return bytes.Contains(data, []byte(s3test.SecretKey)) || bytes.Contains(data, []byte(s3test.AccessKey))
}

// wantSecretOnlyInTokenFiles searches all that a running job has on the nodes, in HDFS and on its master's pages.
func (r uploadingRun) wantSecretOnlyInTokenFiles() {
	t := r.t
	seen := map[string]bool{}
	for _, node := range r.cluster.NodeManagers {
		must(t, filepath.WalkDir(filepath.Dir(node.LocalDir()), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() || !strings.Contains(path, r.application()) {
				return nil //nolint:nilerr // Other containers come and go meanwhile.
			}
			data, _ := os.ReadFile(path)
			seen[entry.Name()] = seen[entry.Name()] || hasSecret(data)
			if isTokenFile := strings.Contains(entry.Name(), "tokens"); hasSecret(data) && !isTokenFile {
				t.Errorf("%s has a secret", path)
			} else if hasSecret(data) {
				t.Log("a secret is in", modesDownTo(node, path))
			}
			return nil
		}))
	}
	for name, want := range map[string]bool{"container_tokens": true, "job.xml": false, "launch_container.sh": false, "syslog": false, "stderr": false} {
		if has, isSeen := seen[name]; !isSeen || has != want {
			t.Errorf("%s: was found: %t, has a secret: %t", name, isSeen, has)
		}
	}
	if r.searchHDFS() == 0 {
		t.Error("found no job.xml in HDFS")
	}
	r.searchPage(r.TrackingURL() + "ws/v1/mapreduce/jobs/" + r.JobID() + "/conf")
	r.searchPage(r.TrackingURL() + "conf")
}

// modesDownTo returns a path below a node's local directory, with the mode of each of its elements.
func modesDownTo(node *cluster.Node, path string) (described string) {
	for ; len(path) > len(node.LocalDir()); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil {
			described = "/" + info.Name() + "(" + info.Mode().Perm().String() + ")" + described
		}
	}
	return described
}

// wantNoSecretInHistory searches what a job has left behind.
func (r uploadingRun) wantNoSecretInHistory() {
	for deadline := time.Now().Add(yarnPatience); r.searchHDFS() == 0; time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatal("the job's settings have not reached the history")
		}
	}
	address, _ := r.Configuration().GetRaw("mapreduce.jobhistory.webapp.address")
	r.searchPage("http://" + address + "/ws/v1/history/mapreduce/jobs/" + r.JobID() + "/conf")
	for _, node := range slices.Concat(r.cluster.ResourceManagers, r.cluster.NodeManagers, []*cluster.Node{r.cluster.HistoryServer}) {
		log, err := os.ReadFile(node.Log)
		if must(r.t, err); hasSecret(log) {
			r.t.Errorf("the log of %s has a secret", node.Name)
		}
	}
}

// searchHDFS reads the job's staged files and its history, and returns how many of them have its settings.
func (r uploadingRun) searchHDFS() (copies int) {
	root := hdfsGet(r.t, r.cluster.Conf(r.t), cluster.StagingDir)
	var search func(dir hdfsDir)
	search = func(dir hdfsDir) {
		entries, _ := dir.List(r.t.Context(), dir.Path) // Jobs come and go meanwhile, and their history moves.
		for _, entry := range entries {
			if entry.IsDir {
				search(hdfsDir{dir.FileSystem, entry.Path})
			} else if name := entry.Path.Name(); strings.Contains(entry.Path.String(), r.JobID()) && name != "program" {
				data, _ := dir.read(r.t, name)
				if bytes.Contains(data, []byte(secretsMark)) {
					copies++
				}
				if hasSecret(data) {
					r.t.Errorf("%s has a secret", entry.Path)
				}
			}
		}
	}
	search(root)
	return copies
}

// searchPage reads a page that shows the job's settings.
func (r uploadingRun) searchPage(url string) {
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodGet, url, nil)
	must(r.t, err)
	response, err := http.DefaultClient.Do(request)
	must(r.t, err)
	defer response.Body.Close() //nolint:errcheck // It was only read.
	page, err := io.ReadAll(response.Body)
	must(r.t, err)
	if hasSecret(page) || !bytes.Contains(page, []byte(secretsMark)) {
		r.t.Errorf("%s has a secret, or not the job's settings: %s\n%.500s", url, response.Status, page)
	}
}
