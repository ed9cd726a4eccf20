// Package port is the command howdah port, which translates Java MapReduce jobs
// to Go, or tells what stands in the way.
//
// Package javac reads the source into a tree, flow analyzes it, and decl writes
// the Go with the rows of package library. Then check makes sure that the result
// compiles, audit reports on it, and module saves it.
package port

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/cmdflag"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/audit"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/check"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/javac"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/module"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce/tool"
)

// Args describes the arguments of [Run].
const Args = `[-classpath CP] [-json] [-o DIR] [options] SOURCE...

Reads Java files, folders or sources jars, and says of each job whether it is ready
to be translated to Go, needs work, or is blocked. With -o it writes the translation,
and exits with 1 if anything was left out. It needs a JDK.

Options:
  -classpath CP  the jars that the source needs, Hadoop's too; DIR/* is all in DIR
                 (default: what "hadoop classpath" prints)
  -json          print the report as JSON
  -o DIR         write a Go module into DIR, which must be new or empty
  -module PATH   the path of that module (default: example.com/ and DIR's name)
  -howdah DIR    the clone of Howdah that it builds with (default: the one that this
                 command was built from, or else the one around the current folder)
  -encoding E    the encoding of the source, such as GBK (default UTF-8)
  -jdk N         the release of Java that the jobs ran on, which decides how floats
                 are printed (default: that of the JDK that reads the source)`

// These variables of the environment are for those who work on the translator.
const (
	envTrees     = "HOWDAH_PORT_TREES"     // a directory for [javac.Request.SaveDir]
	envUnchecked = "HOWDAH_PORT_UNCHECKED" // if set, Go that does not compile is kept, and its errors are printed
)

type options struct {
	sources   []string
	classPath *string // nil if it was not given
	json      bool
	dir       string
	module    string
	clone     string
	encoding  string
	jdk       int
}

// Run audits or translates the sources that args name, and writes its report to
// stdout. An audit succeeds if the source compiles, and a translation if nothing
// was left out.
func Run(ctx context.Context, args []string, stdout io.Writer, warn func(error)) (succeeded bool, err error) {
	o, err := parseArgs(args)
	if err != nil {
		return false, fmt.Errorf("%w: %w", tool.ErrUsage, err)
	}
	if o.dir != "" {
		if err := module.CheckVacant(o.dir); err != nil {
			return false, err
		}
	}
	program, err := o.read(ctx, warn)
	if err != nil {
		return false, err
	}
	t := translator{module: o.module, jdk: o.jdk, unchecked: os.Getenv(envUnchecked) != "", warn: warn}
	clone, err := module.FindClone(o.clone)
	if err == nil {
		t.checker, err = check.New(clone)
	}
	if err != nil {
		if o.dir != "" || o.clone != "" {
			return false, err
		}
		// An audit is often made where the jobs run, on a machine with no Go.
		warn(fmt.Errorf("the translation is not compiled, so this audit may miss some places: %w", err))
	}
	result, entries, err := t.translate(ctx, program)
	if err != nil {
		return false, err
	}
	report := audit.New(program, entries, result)
	succeeded = len(report.Errors) == 0
	if o.dir != "" {
		files := map[string][]byte{}
		for _, file := range result.Files {
			files[file.Path] = file.Source
		}
		if err := module.Write(o.dir, o.module, clone, files); err != nil {
			return false, err
		}
		report.Module, succeeded = o.dir, report.IsComplete()
	}
	if o.json {
		return succeeded, report.WriteJSON(stdout)
	}
	return succeeded, report.WriteText(stdout)
}

func parseArgs(args []string) (o options, err error) {
	flags := cmdflag.NewSet()
	flags.Func("classpath", "", func(list string) error {
		o.classPath = &list
		return nil
	})
	flags.BoolVar(&o.json, "json", false, "")
	flags.Func("o", "", func(dir string) error {
		if o.dir = dir; dir == "" {
			return errors.New("it names no directory")
		}
		return nil
	})
	flags.StringVar(&o.module, "module", "", "")
	flags.StringVar(&o.clone, "howdah", "", "")
	flags.StringVar(&o.encoding, "encoding", "", "")
	flags.Func("jdk", "", func(release string) error {
		jdk, err := java.ParseJDK(release)
		o.jdk = int(jdk)
		return err
	})
	// As with javac, options may also follow the sources.
	for len(args) > 0 {
		if err := cmdflag.Parse(flags, args); err != nil {
			return o, err
		}
		if args = flags.Args(); len(args) > 0 {
			o.sources, args = append(o.sources, args[0]), args[1:]
		}
	}
	if o.module == "" {
		o.module = module.DefaultPath(o.dir)
	}
	switch {
	case len(o.sources) == 0:
		return o, errors.New("no source is named")
	case o.jdk != 0 && o.jdk < 6:
		return o, fmt.Errorf("-jdk %d is no release of Java that runs Hadoop: write one such as 8 or 17", o.jdk)
	}
	return o, module.CheckPath(o.module)
}

// read has javac read the sources.
func (o options) read(ctx context.Context, warn func(error)) (*tree.Program, error) {
	sources, err := javac.Sources(o.sources...)
	if err != nil {
		return nil, err
	}
	if err := javac.CheckJDK(); err != nil {
		return nil, err
	}
	request := javac.Request{Sources: sources, Encoding: o.encoding, SaveDir: os.Getenv(envTrees)}
	if o.classPath == nil {
		list, err := javac.HadoopClassPath(ctx)
		if err != nil {
			return nil, err
		}
		request.ClassPath, _ = javac.ClassPath(list)
	} else {
		var absent []string
		if request.ClassPath, absent = javac.ClassPath(*o.classPath); len(absent) > 0 {
			warn(fmt.Errorf("the class path has what does not exist: %s", strings.Join(absent, ", ")))
		}
	}
	program, err := javac.Read(ctx, request)
	if err != nil {
		return nil, err
	}
	warnAbout(program, warn)
	return program, nil
}

// warnAbout tells of the causes that the report would show only by their effects.
func warnAbout(program *tree.Program, warn func(error)) {
	lacksHadoop := func(p *tree.Problem) bool {
		return strings.HasPrefix(p.Missing, "org.apache.hadoop.io.") || strings.HasPrefix(p.Missing, "org.apache.hadoop.conf.")
	}
	// The tree always has this class if the class path does.
	if program.Class("org.apache.hadoop.fs.ChecksumException") == nil && slices.ContainsFunc(program.Problems(), lacksHadoop) {
		warn(errors.New(`the class path lacks Hadoop's own jars: add what "hadoop classpath" prints`))
	}
	garbled := slices.DeleteFunc(slices.Clone(program.Files), func(f *tree.File) bool { return !f.Garbled })
	if len(garbled) > 0 {
		warn(fmt.Errorf("text that is not ASCII cannot be read in %s, such as %s: name the encoding with -encoding",
			prose.Plural(len(garbled), "file"), garbled[0].Path))
	}
}
