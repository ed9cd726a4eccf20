package fsshell

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/io/copier"
	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/settings"
)

const (
	copyOptionsHelp = `
  -f          Replaces files that exist.
  -p          Keeps the times, the owner, the group and the mode.
  -t <count>  Copies that many files at a time, rather than one.
  -q <size>   Bounds how many files wait for their turn. None ever does.`
	directHelp = `
  -d          Writes a new file under its own name, rather than rename it at the end.`

	cpHelp = `Copies files and directories, within a file system or from one to another.
Several sources need a directory as <dst>.` + copyOptionsHelp + directHelp + `
Letters after -p choose what to keep: times, ownership, permission, ACL, and extended attributes (x).`

	putHelp = `Copies local files and directories to <dst>. The source - is standard input.` + copyOptionsHelp + directHelp + `
  -l          Keeps just one replica.`

	getHelp = `Copies files and directories to the local disk. The destination - is standard output.` + copyOptionsHelp + `
  -crc        Writes each file's checksums beside it, as .NAME.crc.
  -ignoreCrc  Does not verify the checksums of local sources.`
)

// plainAttributes are those that -p alone stands for.
const plainAttributes = copier.Times | copier.Ownership | copier.Mode

func copierFor(o options) copier.Copier {
	c := copier.Copier{Overwrite: o.has["-f"], Direct: o.has["-d"], Parallel: o.number["-t"]}
	if o.has["-p"] {
		c.Preserve = plainAttributes
	}
	return c
}

func cp(ctx context.Context, s *shell, args []string) error {
	preserve, args, err := cutPreserve(args)
	if err != nil {
		return err
	}
	o, err := syntax{flags: "-f -d", numbers: "-t -q", least: 2, most: unlimited}.parse(args)
	if err != nil {
		return err
	}
	sources, last := cutDestination(o.args)
	dst, err := s.destination(ctx, last)
	if err != nil {
		return err
	}
	c := copierFor(o)
	c.Preserve = preserve
	return s.copyAll(ctx, c, sources, s.expand, dst)
}

// cutPreserve takes out the option -p[topax], which Hadoop finds even among the paths.
func cutPreserve(args []string) (preserve copier.Attributes, rest []string, _ error) {
	i := slices.IndexFunc(args, func(arg string) bool { return arg == "--" || strings.HasPrefix(arg, "-p") })
	if i < 0 || args[i] == "--" {
		return 0, args, nil
	}
	if args[i] == "-p" {
		preserve = plainAttributes
	}
	meanings := map[rune]copier.Attributes{'t': copier.Times, 'o': copier.Ownership, 'p': copier.Mode, 'a': copier.ACL, 'x': copier.XAttrs}
	for _, letter := range strings.ToLower(args[i][len("-p"):]) {
		if meanings[letter] == 0 {
			return 0, nil, usageError("No attribute for " + string(letter))
		}
		preserve |= meanings[letter]
	}
	return preserve, slices.Concat(args[:i], args[i+1:]), nil
}

func put(ctx context.Context, s *shell, args []string) error {
	o, err := syntax{flags: "-f -p -l -d", numbers: "-t -q", least: 1, most: unlimited}.parse(args)
	if err != nil {
		return err
	}
	if o.has["-l"] {
		s.set("dfs.replication", "1")
	}
	sources, last := cutDestination(o.args)
	dst, err := s.destination(ctx, last)
	if err != nil {
		return err
	}
	if slices.Equal(sources, []string{"-"}) {
		return s.putInput(ctx, copierFor(o), dst)
	}
	return s.copyAll(ctx, copierFor(o), sources, s.localSource, dst)
}

// localSource also takes %20 for a space if there is no other file, since Hadoop wants it written so.
func (s *shell) localSource(ctx context.Context, arg string) ([]inode.File, error) {
	f, err := local(ctx, s.conf, arg)
	if decoded := unescape(arg); err == nil && !f.Exists && decoded != arg && decoded != "" {
		f, err = local(ctx, s.conf, decoded)
	}
	if err != nil {
		return nil, err
	}
	return []inode.File{f}, nil
}

// interruptDelay is how long Ctrl-C may take to be heard, after it has ended the program
// that feeds standard input. Half of that program's output would otherwise pass for all.
const interruptDelay = 50 * time.Millisecond

func (s *shell) putInput(ctx context.Context, c copier.Copier, dst *destination) error {
	if c.Preserve != 0 {
		return usageError("-p cannot be honoured for standard input, which has no attributes")
	}
	input := inode.File{Exists: true}
	input.Path = dst.Path.Join("-")
	target, err := dst.target(ctx, input)
	if err != nil {
		return err
	}
	if err := target.MakeParent(ctx); err != nil {
		return err
	}
	if !isTerminal(s.streams.In) {
		defer s.showProgress(ctx, &c, nil)()
	}
	err = c.Write(ctx, target, func(w io.Writer) error {
		// One goroutine reads standard input already, so this overlaps with the writing.
		if _, err := io.Copy(w, s.input(ctx)); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case <-time.After(interruptDelay):
		}
		return context.Cause(ctx)
	})
	s.report(ctx, err) // Now, so that the bar does not end at 100%.
	return nil
}

func get(ctx context.Context, s *shell, args []string) error {
	o, err := syntax{flags: "-f -p -crc -ignoreCrc", numbers: "-t -q", least: 1, most: unlimited}.parse(args)
	if err != nil {
		return err
	}
	sources, last := cutDestination(o.args)
	if isStandardOutput(last) {
		for _, option := range []string{"-p", "-crc"} {
			if o.has[option] {
				return usageError(option + " cannot be honoured for standard output")
			}
		}
		return s.print(ctx, sources, o.has["-ignoreCrc"])
	}
	writing := s.conf.Clone()
	if !o.has["-crc"] {
		writing.Set(settings.FileSystemKey("file"), "org.apache.hadoop.fs.RawLocalFileSystem")
	}
	dst, err := local(ctx, writing, last)
	if err != nil {
		return err
	}
	return s.copyAll(ctx, copierFor(o), sources, s.sourceFinder(o.has["-ignoreCrc"]), &destination{File: dst})
}

// copyAll goes on after a file that fails.
func (s *shell) copyAll(ctx context.Context, c copier.Copier, args []string, find finder, dst *destination) error {
	sources, err := s.findAll(ctx, args, s.without(copier.WhyNotCopied, find))
	if err != nil {
		return err
	}
	if err := dst.check(ctx, len(sources), c.Overwrite); err != nil || len(sources) == 0 {
		return err
	}
	inode.Survey(ctx, sources)
	if err := dst.expect(ctx, sources); err != nil {
		return err
	}
	defer s.showProgress(ctx, &c, sources)()
	c.Warn = s.warn
	batch := c.Start(func(err error) { s.report(ctx, err) })
	for _, src := range sources {
		if ctx.Err() != nil {
			break
		}
		if target, err := dst.target(ctx, src); err != nil {
			batch.Report(err)
		} else {
			batch.Add(ctx, src, target)
		}
	}
	batch.Wait(ctx)
	return nil
}

// without returns a finder whose globs pass over the leftovers of other copies, with a
// warning. One that is named in full is found.
func (s *shell) without(whyNot func(inode.File) error, find finder) finder {
	return func(ctx context.Context, arg string) ([]inode.File, error) {
		files, err := find(ctx, arg)
		return slices.DeleteFunc(files, func(f inode.File) bool {
			return !strings.HasSuffix(arg, f.Path.Name()) && s.leavesOut(whyNot(f))
		}), err
	}
}

// leavesOut tells whether there is a reason, and warns of it.
func (s *shell) leavesOut(reason error) bool {
	if reason != nil {
		s.warn(reason)
	}
	return reason != nil
}

// set changes a setting for this command alone.
func (s *shell) set(key, value string) {
	s.conf = s.conf.Clone()
	s.conf.Set(key, value)
}
