package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/diff"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/counterlog"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// symptom is the way in which two runs differ. A smaller input must show the same one, or
// else shrinking would drift to an input that is merely too small for the job.
type symptom int

const (
	agree symptom = iota
	bothFail
	onlyJavaFails
	onlyGoFails
	outputsDiffer
	printedDiffers
	countersDiffer
)

// trial is a run of both commands on one input.
type trial struct {
	dir      filesystem.Path
	outcomes [sideCount]*outcome
	symptom  symptom
	// findings are the paragraphs of the report.
	findings []string
}

// try runs both commands, with all that they write in dir.
func (v *verifier) try(ctx context.Context, inputs []string, dir filesystem.Path) (*trial, error) {
	t := &trial{dir: dir}
	for side := range sideCount {
		var err error
		if t.outcomes[side], err = v.runSide(ctx, side, inputs, dir.Join(sideFlags[side])); err != nil {
			return nil, err
		}
	}
	javaFailed, goFailed := t.outcomes[javaSide].failure != "", t.outcomes[goSide].failure != ""
	switch {
	case javaFailed && goFailed:
		t.symptom = bothFail
	case javaFailed:
		t.symptom = onlyJavaFails
	case goFailed:
		t.symptom = onlyGoFails
	default:
		err := errors.Join(v.compareOutputs(ctx, t), v.comparePrinted(t))
		v.compareCounters(t)
		return t, err
	}
	return t, nil
}

// note adds a paragraph. The first difference is the trial's symptom.
func (t *trial) note(s symptom, format string, args ...any) {
	if t.symptom == agree {
		t.symptom = s
	}
	t.findings = append(t.findings, strings.TrimSpace(fmt.Sprintf(format, args...)))
}

func (v *verifier) compareOutputs(ctx context.Context, t *trial) error {
	if !v.comparesOutput() {
		return nil
	}
	// A driver of several jobs has no _SUCCESS at the top, and checkOutput has looked already.
	paths := []string{"-unfinished", t.outcomes[javaSide].output().String(), t.outcomes[goSide].output().String()}
	var report strings.Builder
	same, err := diff.Run(ctx, v.settings, slices.Concat(v.diffArgs, paths), &report)
	if same {
		t.note(agree, "%s", &report)
	} else {
		t.note(outputsDiffer, "%s", &report)
	}
	return err
}

func (v *verifier) comparePrinted(t *trial) error {
	if v.stdout == nil {
		return nil
	}
	java, port := t.outcomes[javaSide].printed, t.outcomes[goSide].printed
	if len(java)+len(port) == 0 {
		return errNothingPrinted
	}
	for i := range max(len(java), len(port)) {
		if a, b := lineAt(java, i), lineAt(port, i); a != b {
			t.note(printedDiffers, "Standard output differs, first in line %d of those that match:\n  Java %s\n  Go   %s", i+1, a, b)
			return nil
		}
	}
	t.note(agree, "Standard output: the same %s.", prose.Plural(len(java), "line"))
	return nil
}

var errNothingPrinted = errors.New("no line that either command printed matches -stdout")

func lineAt(lines []string, i int) string {
	if i >= len(lines) {
		return "has no such line"
	}
	return fmt.Sprintf("%q", lines[i])
}

func (v *verifier) compareCounters(t *trial) {
	java, port := t.outcomes[javaSide].counters, t.outcomes[goSide].counters
	if java.Jobs == 0 || java.Jobs != port.Jobs {
		t.note(agree, "Counters: not compared, since Java logged those of %s, and Go those of %d.", prose.Plural(java.Jobs, "job"), port.Jobs)
		return
	}
	names := slices.DeleteFunc(counterlog.Comparable(java, port), v.ignores)
	var unequal []string
	for _, name := range names {
		if a, b := java.Totals[name], port.Totals[name]; a != b {
			unequal = append(unequal, fmt.Sprintf("  %s: Java %d, Go %d", prose.Printable(name.String()), a, b))
		}
	}
	if len(unequal) == 0 {
		t.note(agree, "Counters: all %d that must agree do.", len(names))
		return
	}
	t.note(countersDiffer, "Counters that differ:\n%s", strings.Join(unequal, "\n"))
}

func (o *options) ignores(counter counterlog.Name) bool {
	return slices.ContainsFunc(o.ignoredCounters, func(ignored string) bool {
		return ignored == counter.Group || ignored == counter.Counter || ignored == counter.String()
	})
}

func (o *options) comparesOutput() bool { return o.commands[javaSide].has("{out}") }
