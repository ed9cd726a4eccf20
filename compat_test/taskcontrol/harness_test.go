package taskcontrol

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/mapreduce"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
}

var probe = hadoop.Probe{Class: "TaskControlProbe", Extras: []string{"taskcontrol"}}

type jobConf = map[string]string

type question struct {
	Job    string   `json:"job"`
	Inputs []string `json:"inputs"`
	Conf   jobConf  `json:"conf"`
}

type answer struct {
	Failed   bool
	Counters map[string]int64
	Out      map[string]string
	Calls    []string
}

var recordCounter = regexp.MustCompile(`PUT_(RECORDS|GROUPS)$`)

// run does in Go what the probe does: like Hadoop's local runner, it runs one task at a time, once.
func run(t *testing.T, definition *mapreduce.Definition, q question) answer {
	t.Helper()
	dir := hadoop.TempDir(t)
	c := conf.New()
	c.Set("test.log", filepath.Join(dir, "log"))
	c.Set("test.job", q.Job)
	for _, side := range []string{"map", "reduce"} {
		c.SetInt("mapreduce."+side+".maxattempts", 1)
		c.SetInt("mapreduce.local."+side+".tasks.maximum", 1)
	}
	for key, value := range q.Conf {
		c.Set(key, value)
	}
	job, err := definition.NewJob(c)
	if err != nil {
		t.Fatal(err)
	}
	for i, text := range q.Inputs {
		name := filepath.Join(dir, strconv.Itoa(i))
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		job.AddInputPath(name)
	}
	if q.Conf["test.directory"] != "false" {
		job.SetOutputPath(filepath.Join(dir, "out"))
	}

	err = job.WaitForCompletion(t.Context(), false)
	if err != nil && !strings.Contains(err.Error(), "planned failure") {
		t.Fatal(err)
	}
	a := answer{Failed: err != nil, Counters: map[string]int64{}, Out: map[string]string{}, Calls: linesOf(filepath.Join(dir, "log"))}
	for counter := range job.Counters().All() {
		if !a.Failed && counter.Value() != 0 && (counter.Group() == "test" || recordCounter.MatchString(counter.Name())) {
			a.Counters[counter.Name()] = counter.Value()
		}
	}
	names, _ := filepath.Glob(filepath.Join(dir, "out", "[^.]*"))
	for _, name := range names {
		lines := linesOf(name)
		if q.Conf["test.unordered"] == "true" {
			slices.Sort(lines)
		}
		a.Out[filepath.Base(name)] = strings.Join(lines, "\n")
	}
	return a
}

// linesOf returns nil for a directory, and for a file that is missing.
func linesOf(name string) (lines []string) {
	data, _ := os.ReadFile(name)
	for line := range strings.Lines(string(data)) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines
}

func compare(t *testing.T, q question, want, got answer) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%.300s: -Hadoop +Howdah:\n%s", fmt.Sprintf("%s %v %q", q.Job, q.Conf, q.Inputs), diff)
	}
}
