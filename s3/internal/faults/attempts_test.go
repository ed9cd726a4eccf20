package faults

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce"
)

var errOnPurpose = errors.New("failing on purpose")

func isFirst(attempt string) bool { return strings.HasSuffix(attempt, "_0") }

// varied is the small job with a change.
func varied(change func(*textSpec)) workload {
	w := small("A")
	w.definition = define(func(job *textSpec) {
		setUpSmall(job)
		change(job)
	})
	return w
}

// beforeReducing is the small job, whose reducers first call f for the given key.
func beforeReducing(key string, f func(*textContext) error) workload {
	return varied(func(job *textSpec) {
		job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, current *text, values textValues) error {
			if current.String() == key {
				if err := f(ctx); err != nil {
					return err
				}
			}
			return reduceSmall(ctx, current, values)
		}))
	})
}

func (w workload) succeed(t *testing.T) { t.Helper(); newSite(t, w.input).prepare(w).succeed() }

func (w workload) fail(t *testing.T, words string) {
	t.Helper()
	newSite(t, w.input).prepare(w).fail(words)
}

// litter writes files of every kind, of which one stays open with a part already sent.
func litter(ctx *textContext) error {
	open, err := createSideFile(ctx, "open")
	if err != nil {
		return err
	}
	_, err = io.WriteString(open, numberedLines(6<<20, "x"))
	return errors.Join(err, ctx.Write(text("wrong"), nil), noted.Write(ctx, text("wrong"), nil), writeSideFile(ctx, "side/A", "wrong"))
}

func TestAFailedAttemptLeavesNothing(t *testing.T) {
	t.Parallel()
	ends := map[string]func() error{"error": func() error { return errOnPurpose }, "panic": func() error { panic(errOnPurpose) }}
	for name, end := range ends {
		for _, isLast := range []bool{false, true} {
			parallel(t, fmt.Sprint(name, ", of every attempt: ", isLast), func(t *testing.T) {
				w := beforeReducing("d", func(ctx *textContext) error {
					if !isLast && !isFirst(ctx.TaskAttemptID()) {
						return nil
					}
					if err := litter(ctx); err != nil {
						t.Error(err)
					}
					return end()
				}).with("fs.s3a.multipart.size=5M")
				if isLast {
					w.fail(t, errOnPurpose.Error())
				} else {
					w.succeed(t)
				}
			})
		}
	}
}

// On a disk the bytes of such a file are kept. Here they could vanish without a word.
func TestASideFileThatIsNeverClosedIsNotLost(t *testing.T) {
	t.Parallel()
	w := beforeReducing("d", func(ctx *textContext) error {
		file, err := createSideFile(ctx, "unclosed")
		if err == nil {
			_, err = io.WriteString(file, "data")
		}
		return err
	})
	w.output["unclosed"] = "data"
	r := newSite(t, w.input).prepare(w)
	err := r.wait(t.Context())
	if err != nil && !strings.Contains(err.Error(), "unclosed") {
		t.Errorf("the error does not name the file: %v", err)
	}
	r.wantAllOrNothing(step{}, err)
}

func TestClashingNamesFailTheJob(t *testing.T) {
	t.Parallel()
	// The other reducer writes part-r-00000 and side/A.
	for _, name := range []string{"side/A", "part-r-00000", "side", "side/A/below", "noted-m-00001", success} {
		parallel(t, name, func(t *testing.T) {
			w := beforeReducing("a", func(ctx *textContext) error { return writeSideFile(ctx, name, "again") })
			top, _, _ := strings.Cut(name, "/")
			w.fail(t, top)
		})
	}
}

func TestASideFileCanBeRemoved(t *testing.T) {
	t.Parallel()
	beforeReducing("a", func(ctx *textContext) error {
		if err := writeSideFile(ctx, "draft/1", "dropped"); err != nil {
			return err
		}
		fsys, dir, err := workDir(ctx)
		if err != nil {
			return err
		}
		return fsys.RemoveAll(ctx, dir.Join("draft"))
	}).succeed(t)
}

// A script's `hadoop fs -put` makes a real object in the work directory.
func TestAnObjectInTheWorkDirectoryIsCommitted(t *testing.T) {
	t.Parallel()
	s := newSite(t, small("A").input)
	s.mayCopy = true
	w := beforeReducing("a", func(ctx *textContext) error {
		dir, err := ctx.WorkOutputPath()
		key := strings.TrimPrefix(dir.Path(), "/")
		s.Put(t, key+"/by script/a+b", []byte(ctx.TaskAttemptID()[len(ctx.TaskAttemptID())-1:]))
		s.Put(t, key+"/nothing", nil)
		if isFirst(ctx.TaskAttemptID()) {
			s.Put(t, key+"/wrong", nil)
			return errOnPurpose
		}
		return err
	})
	w.output["by script/a+b"], w.output["nothing"] = "1", ""
	s.prepare(w).succeed()
}
