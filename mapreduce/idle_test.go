package mapreduce_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// withIdleCores gives a job of one map and one reducer three cores for its helpers.
func withIdleCores(t *testing.T) {
	t.Helper()
	usual := runtime.GOMAXPROCS(4)
	t.Cleanup(func() { runtime.GOMAXPROCS(usual) })
}

var withoutHelpers = []string{"mapreduce.local.map.tasks.maximum=1", "mapreduce.local.reduce.tasks.maximum=1"}

// wideLines fill several parcels of a merge, and several pieces of a compressed file.
func wideLines() files {
	var lines []byte
	for i := range 40_000 {
		lines = fmt.Appendf(lines, "key%d\t%060d\n", i*7919%30_011, i)
	}
	return files{"a": string(lines)}
}

func compressedWith(codec compress.Codec) []string {
	const key = "mapreduce.output.fileoutputformat.compress"
	return []string{key + "=true", key + ".codec=" + codec.JavaClass(), key + ".type=BLOCK", "io.seqfile.compress.blocksize=100000"}
}

func TestHelpersChangeNoByte(t *testing.T) {
	withIdleCores(t)
	for name, setUp := range map[string]func(*textSpec){
		"identity": func(*textSpec) {},
		"combiner": func(job *textSpec) { job.SetCombinerClass(mapreduce.ReducerFunc(join)) },
		"comparator": func(job *textSpec) {
			job.SetSortComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int { return bytes.Compare(b[:4], a[:4]) }))
		},
	} {
		definition, settings := define(setUp), compressedWith(compress.Gzip)
		want := newJob(t, definition, wideLines(), slices.Concat(settings, withoutHelpers)...).succeed()
		if got := newJob(t, definition, wideLines(), settings...).succeed(); !maps.Equal(got, want) {
			t.Errorf("%s: the output depends on the helpers", name)
		}
	}
}

func TestHelpersKeepTheBlocksOfASequenceFileInOrder(t *testing.T) {
	withIdleCores(t)
	definition := define(func(job *textSpec) { job.SetOutputFormatClass(output.SequenceFile{}) })
	part := func(settings []string) string {
		file := newJob(t, definition, wideLines(), slices.Concat(settings, compressedWith(compress.Default))...).succeed()["part-r-00000"]
		r, err := seqfile.NewRawReader(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		marker := r.Header().SyncMarker
		return strings.ReplaceAll(file, string(marker[:]), "marker")
	}
	if part(nil) != part(withoutHelpers) {
		t.Error("the file depends on the helpers")
	}
}

// isCalledFrom tells whether a function whose name has the given part is on the stack.
func isCalledFrom(part string) bool {
	stack := make([]byte, 8<<10)
	return bytes.Contains(stack[:runtime.Stack(stack, false)], []byte(part))
}

func TestAPanicOnAHelperFailsItsTask(t *testing.T) {
	withIdleCores(t)
	inputs := wideLines()
	inputs["b"] = inputs["a"]
	j := newJob(t, define(func(job *textSpec) {
		job.SetSortComparatorClass(mapreduce.ComparatorFunc(func(a, b text) int {
			if string(a) == "key5000" && isCalledFrom("(*Ahead).help") {
				panic("cannot compare")
			}
			return bytes.Compare(a, b)
		}))
	}), inputs, "mapreduce.reduce.maxattempts=1")
	if err := j.fail(t.Context(), "panic: cannot compare"); !errors.As(err, new(*mapreduce.TaskError)) {
		t.Errorf("got %v", err)
	}
}

func TestNoHelperOutlivesACancelledJob(t *testing.T) {
	withIdleCores(t)
	for _, side := range []string{"map", "reduce"} {
		ctx, cancel := context.WithCancelCause(t.Context())
		stop := errors.New("stopped halfway")
		j := newJob(t, define(func(job *textSpec) {
			job.SetMapperClass(mapreduce.MapperFunc(func(ctx *textContext, key, value text) error {
				if side == "map" && string(value) == fmt.Sprintf("%060d", 30_000) {
					cancel(stop)
				}
				return ctx.Write(key, value)
			}))
			job.SetReducerClass(mapreduce.ReducerFunc(func(ctx *textContext, key *text, values textValues) error {
				if string(*key) == "key5000" {
					cancel(stop)
				}
				return join(ctx, key, values)
			}))
		}), wideLines(), compressedWith(compress.Gzip)...)
		_ = j.fail(ctx, stop.Error())

		stacks := make([]byte, 1<<20)
		stacks = stacks[:runtime.Stack(stacks, true)]
		for _, work := range []string{"(*crate).", "(*parcel).", "(*pieceEncoder)."} {
			if bytes.Contains(stacks, []byte(work)) {
				t.Errorf("after a cancelled %s, a goroutine is still in %s:\n%s", side, work, stacks)
			}
		}
	}
}
