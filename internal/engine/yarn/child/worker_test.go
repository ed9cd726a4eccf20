package child

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/failure"
	"github.com/howdah-mr/howdah/internal/engine/yarn/jobfile"
	"github.com/howdah-mr/howdah/internal/engine/yarn/umbilical"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

const (
	algorithmKey = "mapreduce.fileoutputcommitter.algorithm.version"
	factoryKey   = "mapreduce.outputcommitter.factory.class"
	recoveryKey  = "yarn.app.mapreduce.am.job.recovery.enable"
)

// fakeMaster notes each call but the periodic reports, which it counts.
type fakeMaster struct {
	mu              sync.Mutex
	calls           []string
	statuses, pings int
	last            umbilical.Status
	diagnostics     string
	refusal         error // of each later report
	withholdsCommit bool
}

func (m *fakeMaster) locked(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	f()
}

func (m *fakeMaster) note(call string) error {
	m.locked(func() { m.calls = slices.Compact(append(m.calls, call)) })
	return nil
}

func (m *fakeMaster) StatusUpdate(_ context.Context, s *umbilical.Status) (err error) {
	m.locked(func() {
		if err = m.refusal; s == nil {
			m.pings++
		} else {
			m.statuses, m.last = m.statuses+1, *s
		}
	})
	return err
}

func (m *fakeMaster) MapEvents(context.Context, int, int) ([]umbilical.MapEvent, error) {
	return nil, nil
}
func (m *fakeMaster) CommitPending(context.Context, *umbilical.Status) error {
	return m.note("commitPending")
}
func (m *fakeMaster) Done(context.Context) error { return m.note("done") }

func (m *fakeMaster) CanCommit(context.Context) (bool, error) {
	if m.withholdsCommit { // Another attempt has won.
		m.locked(func() { m.refusal = umbilical.ErrDismissed })
	}
	return !m.withholdsCommit, m.note("canCommit")
}

func (m *fakeMaster) FatalError(_ context.Context, diagnostics string, _ bool) error {
	m.diagnostics = diagnostics
	return m.note("fatalError")
}

// awaitPings returns how many statuses came, once the attempt has seemed idle a few more times.
func (m *fakeMaster) awaitPings(ctx context.Context) (statuses int) {
	var goal int
	m.locked(func() { goal = m.pings + 3 })
	_ = poll(ctx, func() (reached bool, _ error) {
		m.locked(func() { reached, statuses = m.pings >= goal, m.statuses })
		return reached, nil
	})
	return statuses
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func writeFile(t *testing.T, name, text string) string {
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return name
}

// siteFile returns XML for key=value pairs. A leading "!" makes one final.
func siteFile(pairs ...string) string {
	text := "<configuration>"
	for _, pair := range pairs {
		pair, final := strings.CutPrefix(pair, "!")
		name, value, _ := strings.Cut(pair, "=")
		text += fmt.Sprintf("<property><name>%s</name><value>%s</value><final>%t</final></property>", name, value, final)
	}
	return text + "</configuration>"
}

// fixture is the first map of a job without reducers, which copies two lines.
type fixture struct {
	*worker
	t    *testing.T
	fake *fakeMaster
	// each is called before each record is written.
	each    func(*task.Attempt) error
	secrets map[string][]byte
}

func (f *fixture) findSecret(alias string) ([]byte, bool) {
	secret, found := f.secrets[alias]
	return secret, found
}

func newFixture(t *testing.T) *fixture {
	dir, id := t.TempDir(), task.ID{Job: "1_0001", Kind: task.Map}
	f := &fixture{t: t, fake: new(fakeMaster), each: func(*task.Attempt) error { return nil }}
	f.worker = &worker{
		container: container{id: id, appAttempt: 2, workDir: dir, localDirs: []string{filepath.Join(dir, "local")}},
		conf:      conf.New(), master: f.fake, load: f.program, limit: func(budget) {}, secret: f.findSecret,
		task: &umbilical.Task{ID: id, SplitFile: filepath.Join(dir, "job.split"), SplitOffset: 7},
	}
	f.set(settings.ReducesKey+"=0", settings.OutputDirKey+"="+filepath.Join(dir, "out"), commit.AppAttemptKey+"=2", algorithmKey+"=1",
		"mapreduce.job.dir="+dir, "mapreduce.task.progress-report.interval=1", "mapreduce.map.memory.mb=64")
	f.setInMaster(algorithmKey + "=1")
	if err := os.MkdirAll(filepath.Join(dir, "out", "_temporary", "2"), 0o700); err != nil { // as the master does
		t.Fatal(err)
	}

	if err := input.AddPaths(f.conf, writeFile(t, filepath.Join(dir, "in"), "a\nb\n")); err != nil {
		t.Fatal(err)
	}
	var split, record writable.DataOutput
	must(input.Text{}.Splits(t.Context(), f.conf))[0].Write(&split)
	jobfile.WriteSplit(&record, split.Bytes())
	writeFile(t, f.task.SplitFile, "SPL\x00\x00\x00\x01"+string(record.Bytes()))
	return f
}

func texts() task.Record { return task.Record{Key: new(writable.Text), Value: new(writable.Text)} }

func (f *fixture) program(*conf.Configuration) (*task.Program, error) {
	record := func() task.Record { return task.Record{Key: new(writable.Long), Value: new(writable.Text)} }
	return &task.Program{
		InputFormat: input.Text{}, OutputFormat: output.Text{}, NewIntermediate: texts,
		NewOrder: func(*task.Attempt) (shuffle.Order, error) { return shuffle.TextOrder(), nil },
		Source: task.Source{Format: input.Text{}, NewRecord: record, Map: func(a *task.Attempt, in *task.Input, sink task.Sink) error {
			return a.Guard(func() (err error) {
				for err == nil && in.Next() {
					err = errors.Join(f.each(a), sink.Write(in.Value, in.Value))
				}
				return err
			})
		}},
	}, nil
}

func (f *fixture) set(pairs ...string) {
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		f.conf.Set(name, value)
	}
}

func (f *fixture) setInMaster(pairs ...string) {
	writeFile(f.t, filepath.Join(f.workDir, "job_1_0001_2_conf.xml"), siteFile(pairs...))
}

// want runs the attempt, and compares its calls, the part files that it leaves, and its result.
func (f *fixture) want(calls, files string, result error) {
	f.t.Helper()
	err := f.run(f.t.Context())
	var found []string
	_ = fs.WalkDir(os.DirFS(f.workDir), "out", func(name string, _ fs.DirEntry, _ error) error {
		if strings.HasPrefix(filepath.Base(name), "part") {
			found = append(found, name)
		}
		return nil
	})
	if strings.Join(f.fake.calls, " ") != calls || strings.Join(found, " ") != files || !errors.Is(err, result) {
		f.t.Errorf("called %q, left %q and returned %v; want %q, %q and %v\n%s", f.fake.calls, found, err, calls, files, result, f.fake.diagnostics)
	}
}

const (
	successCalls  = "commitPending canCommit done"
	committedFile = "out/_temporary/2/task_1_0001_m_000000/part-m-00000"
)

func TestCommitFollowsLeave(t *testing.T) {
	f := newFixture(t)
	f.want(successCalls, committedFile, nil)
	if f.fake.last.Progress != 1 {
		t.Errorf("the last status is %+v", f.fake.last)
	}
}

func TestLosingAttemptCommitsNothing(t *testing.T) {
	f := newFixture(t)
	f.fake.withholdsCommit = true
	f.want("commitPending canCommit", "", umbilical.ErrDismissed)
}

func TestLostMasterEndsAnAttemptThatHangs(t *testing.T) {
	f, release := newFixture(t), make(chan struct{})
	f.each = func(*task.Attempt) error {
		f.fake.locked(func() { f.fake.refusal = umbilical.ErrLost })
		<-release // never closed, so that the attempt does not touch the removed directory
		return nil
	}
	if err := f.run(t.Context()); !errors.Is(err, umbilical.ErrLost) || f.fake.calls != nil {
		t.Errorf("got %v after %q", err, f.fake.calls)
	}
}

func TestOnlyWorkResetsTheTimeout(t *testing.T) {
	f := newFixture(t)
	var statuses []int
	f.each = func(a *task.Attempt) error {
		statuses = append(statuses, f.fake.awaitPings(a.Context), f.fake.awaitPings(a.Context))
		a.SetStatus("busy")
		statuses = append(statuses, f.fake.awaitPings(a.Context))
		return nil
	}
	f.want(successCalls, committedFile, nil)
	if s := statuses; len(s) != 6 || s[1] != s[0] || s[2] == s[1] || s[3] == s[2] || f.fake.last.Line != "busy" {
		t.Errorf("statuses after a record, idling, SetStatus and another record: %v; the last is %+v", s, f.fake.last)
	}
}

func TestErrorReachesTheMaster(t *testing.T) {
	f := newFixture(t)
	f.each = func(*task.Attempt) error { return fmt.Errorf("no table: %w", fs.ErrNotExist) }
	f.want("fatalError", "", nil)
	if got, ok := failure.Parse(f.fake.diagnostics); !ok || got.ID != f.id || !errors.Is(got, fs.ErrNotExist) || task.IsPermanent(got) {
		t.Errorf("got %v from %s", got, f.fake.diagnostics)
	}
}

func TestGuards(t *testing.T) {
	for want, prepare := range map[string]func(*fixture){
		algorithmKey + " is 2 on this node":              func(f *fixture) { f.conf.Unset(algorithmKey) },
		algorithmKey + " is 2 in the application master": func(f *fixture) { f.setInMaster(algorithmKey + "=2") },
		factoryKey + " is Manifests in the application":  func(f *fixture) { f.setInMaster(algorithmKey+"=1", factoryKey+"=Manifests") },
		"factory.scheme.file is Manifests on this node":  func(f *fixture) { f.set("mapreduce.outputcommitter.factory.scheme.file=Manifests") },
		"encrypted-intermediate-data is true":            func(f *fixture) { f.task.EncryptsSpill = true },
		"cannot encrypt what they spill":                 func(f *fixture) { f.set("mapreduce.job.encrypted-intermediate-data=true") },
		"set " + recoveryKey + " to false":               (*fixture).writeBesideTheShuffle,
		"not made for a Go mapper":                       func(f *fixture) { f.task.SplitOffset = 0 },
		jobfile.BuffersKey + " is 99":                    func(f *fixture) { f.set(jobfile.BuffersKey + "=99") },
		jobfile.OldCommitterKey + " is Direct in the application": func(f *fixture) {
			f.setInMaster(algorithmKey+"=1", "mapred.mapper.new-api=false", jobfile.OldCommitterKey+"=Direct")
		},
		"either someone has removed it": (*fixture).commitElsewhere,
		`fs.file.impl is "Mounts" in the master and "" here`: func(f *fixture) {
			f.commitElsewhere()
			f.setInMaster(algorithmKey+"=1", "fs.file.impl=Mounts")
		},
		"Too many counters: 3 max=2": func(f *fixture) { // with those of the bytes read and written
			f.set("mapreduce.job.counters.max=2")
			f.each = func(a *task.Attempt) error { a.Counter("group", "name"); return nil }
		},
	} {
		f := newFixture(t)
		prepare(f)
		f.want("fatalError", "", nil)
		if got, ok := failure.Parse(f.fake.diagnostics); !ok || !task.IsPermanent(got) || !strings.Contains(got.Error(), want) {
			t.Errorf("got %s, want a permanent error that says %q", f.fake.diagnostics, want)
		}
	}
}

// commitElsewhere leaves the output directory as it is when the master sees another one.
func (f *fixture) commitElsewhere() {
	if err := os.RemoveAll(filepath.Join(f.workDir, "out", "_temporary")); err != nil {
		f.t.Fatal(err)
	}
	f.setInMaster(algorithmKey+"=1", settings.OutputDirKey+"="+filepath.Join(f.workDir, "out"))
}

func TestHarmlessDifferencesFromTheMasterPass(t *testing.T) {
	f := newFixture(t)
	f.setInMaster(algorithmKey+"=1", "fs.file.impl=VendorsOwn", "fs.viewfs.mounttable.other.link./a=file:///b",
		"mapred.mapper.new-api=true", jobfile.OldCommitterKey+"=Direct")
	f.want(successCalls, committedFile, nil)
}

// writeBesideTheShuffle gives the job a reducer, and has the map write a file too.
func (f *fixture) writeBesideTheShuffle() {
	f.set(settings.ReducesKey + "=1")
	f.each = func(a *task.Attempt) error {
		_, err := a.NamedWriter(&task.Output{NewRecord: texts}, "partial")
		return err
	}
}

func TestMapCommitsFilesIfItIsNeverRecovered(t *testing.T) {
	f := newFixture(t)
	f.writeBesideTheShuffle()
	f.setInMaster(algorithmKey+"=1", recoveryKey+"=false")
	f.want(successCalls, strings.Replace(committedFile, "part", "partial", 1), nil)
	if _, err := os.Stat(filepath.Join(f.localDirs[0], "output", f.id.String(), "file.out.index")); err != nil {
		t.Error(err)
	}
}

func TestCommitWaitsForTheMastersConfiguration(t *testing.T) {
	f := newFixture(t)
	writeFile(t, filepath.Join(f.workDir, "job_1_0001_2_conf.xml"), "<configuration><property>")
	var late sync.WaitGroup
	defer late.Wait()
	late.Go(func() {
		time.Sleep(100 * time.Millisecond)
		f.setInMaster(algorithmKey + "=1")
	})
	f.want(successCalls, committedFile, nil)
}

func TestCountersAreReportedWhileTheAttemptRuns(t *testing.T) {
	f := newFixture(t)
	var read []int64
	f.each = func(a *task.Attempt) error {
		if counted := a.Poll(); counted != nil {
			read = append(read, counted.Value(counters.TaskGroup, counters.MapInputRecords))
		}
		return nil
	}
	f.want(successCalls, committedFile, nil)
	if len(read) == 0 || read[len(read)-1] != 1 {
		t.Errorf("before the second record, the copies counted %v", read)
	}
}
