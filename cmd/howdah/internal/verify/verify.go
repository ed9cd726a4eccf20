// Package verify is the command howdah verify, which runs a Java job and its port on the
// same input and compares them.
//
//	take a sample, if one is wanted           subset
//	run each command into a new directory     command.go, side.go
//	compare the outputs and the counters      trial.go, counterlog
//	look for a few records that differ        shrink.go
//
// All that it writes or removes is within one directory, which it makes:
//
//	verify-ID/first/{in,java,go}      the first run, whose in is there only for a sample
//	verify-ID/run-N/{in,java,go}      the smallest input that showed the difference
package verify

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/subset"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// verifier is the state of one call of [Run].
type verifier struct {
	*options
	settings *conf.Configuration
	report   io.Writer
	progress io.Writer

	input *subset.Input
	// selection is the records of the first run. It is nil until they have been counted.
	selection subset.Selection

	fsys filesystem.FileSystem
	work filesystem.Path
	// plainPaths is set if a job would take a path with no scheme for a local one.
	plainPaths bool
	localDir   string
}

// Run carries out the command, writes its report to stdout, and tells whether the two
// sides agree. While it shrinks the input, it says how far it is on stderr.
func Run(ctx context.Context, c *conf.Configuration, args []string, stdout, stderr io.Writer) (same bool, err error) {
	o, err := parseArgs(c, args)
	if err != nil {
		return false, err
	}
	v := &verifier{options: o, settings: c, report: stdout, progress: stderr}
	if v.input, err = subset.List(ctx, c, o.inputs); err != nil {
		return false, err
	}
	if err := v.checkInput(ctx); err != nil {
		return false, err
	}
	if v.localDir, err = os.MkdirTemp("", "howdah-verify"); err != nil {
		return false, err
	}
	defer os.RemoveAll(v.localDir) //nolint:errcheck // It holds only copies of the logs.
	if err := v.makeWorkDir(ctx); err != nil {
		return false, err
	}

	first, err := v.runFirst(ctx)
	if err != nil {
		return false, errors.Join(err, v.cleanUp(ctx))
	}
	if _, err := io.WriteString(stdout, v.describe(first)); err != nil {
		return false, err
	}
	switch first.symptom {
	case agree:
		return true, errors.Join(v.say("\nJava and Go agree.\n"), v.cleanUp(ctx))
	case bothFail:
		return false, errors.New("both commands failed, so there is nothing to compare")
	}
	if len(v.inputs) > 0 && v.runs > 0 {
		if err := v.shrink(ctx, first); err != nil {
			return false, err
		}
	}
	return false, v.say("\nJava and Go differ. Their outputs and logs are in %s\n", v.shown(v.work))
}

// checkInput refuses an input on which any two jobs would agree.
func (v *verifier) checkInput(ctx context.Context) error {
	isEmpty, err := v.input.IsEmpty(ctx)
	if err == nil && isEmpty && len(v.inputs) > 0 {
		return fmt.Errorf("%s has no records, so it can prove nothing", strings.Join(v.inputs, " and "))
	}
	return err
}

func (v *verifier) say(format string, args ...any) error {
	_, err := fmt.Fprintf(v.report, format, args...)
	return err
}

func (v *verifier) makeWorkDir(ctx context.Context) error {
	parent, err := filesystem.ParsePath(v.dir)
	if err != nil {
		return fmt.Errorf("-dir: %w", err)
	}
	// Checksums would stand in the way of whoever edits the saved records.
	unchecked := v.settings.Clone()
	unchecked.Set("fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem")
	if v.fsys, parent, err = filesystem.Get(ctx, unchecked, parent); err != nil {
		return err
	}
	if v.input.Holds(parent) {
		return fmt.Errorf("%s is within the input, which must not change: name another place with -dir", parent)
	}
	defaultFS, err := v.settings.Get("fs.defaultFS", "file:///")
	if err != nil {
		return err
	}
	v.plainPaths = strings.HasPrefix(defaultFS, "file:")
	v.work = parent.Join("verify-" + strings.ToLower(rand.Text()[:8]))
	return v.fsys.Mkdir(ctx, v.work)
}

func (v *verifier) cleanUp(ctx context.Context) error {
	if v.keep {
		return v.say("The outputs and logs are in %s\n", v.shown(v.work))
	}
	return v.fsys.RemoveAll(context.WithoutCancel(ctx), v.work)
}

// argument words a path for a command, which may open a local one as a java.io.File.
func (v *verifier) argument(p filesystem.Path) string {
	if v.plainPaths && p.Scheme() == "file" {
		return p.Path()
	}
	return p.String()
}

func (v *verifier) shown(p filesystem.Path) string { return prose.Printable(v.argument(p)) }

func (v *verifier) runFirst(ctx context.Context) (*trial, error) {
	dir := v.work.Join("first")
	var err error
	switch {
	case v.head > 0:
		v.selection, err = v.input.Head(ctx, v.head)
	case v.sample > 0:
		v.selection, err = v.input.All(ctx)
	default:
		return v.try(ctx, v.inputs, dir)
	}
	if err != nil {
		return nil, err
	}
	if v.sample > 0 {
		v.selection = v.selection.Sample(v.sample, v.seed)
	}
	if err := v.say("The input is a sample of %s.\n", prose.Plural(v.selection.Len(), "record")); err != nil {
		return nil, err
	}
	return v.tryRecords(ctx, v.selection, dir)
}

// tryRecords runs both commands on a copy of some records.
func (v *verifier) tryRecords(ctx context.Context, selection subset.Selection, dir filesystem.Path) (*trial, error) {
	if err := v.input.Copy(ctx, selection, v.fsys, dir); err != nil {
		return nil, err
	}
	return v.try(ctx, v.inputsIn(dir), dir)
}

// inputsIn returns the paths of the copy of the input that is in dir.
func (v *verifier) inputsIn(dir filesystem.Path) []string {
	var inputs []string
	for _, root := range v.input.Roots() {
		inputs = append(inputs, v.argument(dir.Join(root)))
	}
	return inputs
}
