// Package fsshell is the command howdah fs, the counterpart of hadoop fs. Its options,
// output, messages and exit codes are those of org.apache.hadoop.fs.FsShell, except where
// docs/fs.md says otherwise.
package fsshell

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/console"
	"github.com/howdah-mr/howdah/internal/io/copier"
	"github.com/howdah-mr/howdah/internal/rpc/ipc"
	"github.com/howdah-mr/howdah/internal/settings"
)

// The exit codes of hadoop fs, besides 0.
const (
	ExitFailure     = 1
	ExitInterrupted = 130
	ExitUsage       = 255
)

// Streams are the standard ones. A progress bar is drawn if Err is a terminal.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// shell is one run of a command.
type shell struct {
	name    string // of the command, without its dash
	conf    *conf.Configuration
	streams Streams
	out     *bufio.Writer
	in      *bufio.Reader     // made on first use
	bar     *console.Progress // nil unless one is shown
	failed  bool
}

// usageError is a mistake in the command line, which ends the command.
type usageError string

func (e usageError) Error() string { return string(e) }

var errOutput = errors.New("Unable to write to output stream.") //nolint:staticcheck,revive // Hadoop's wording.

// Run runs the command in args, which follow the generic options, and returns the code to exit with.
func Run(ctx context.Context, c *conf.Configuration, args []string, streams Streams) int {
	s := &shell{conf: c, streams: streams, out: bufio.NewWriter(streams.Out)}
	if len(args) == 0 {
		s.tell(generalUsage())
		return ExitUsage
	}
	cmd, known := commandNamed(args[0])
	if !known {
		s.tell(unknownCommand(args[0]) + generalUsage())
		return ExitUsage
	}
	s.name = cmd.name
	err := cmd.run(ctx, s, args[1:])
	if misuse, ok := errors.AsType[usageError](err); ok {
		s.tell(fmt.Sprintf("%s: %s\n%s", args[0], misuse, cmd.usageLine()))
		return ExitUsage
	}
	if s.out.Flush() != nil {
		err = errOutput
	}
	s.report(ctx, err)
	switch {
	case ctx.Err() != nil:
		s.tell(s.name + ": Interrupted\n")
		return ExitInterrupted
	case s.failed:
		return ExitFailure
	}
	return 0
}

// report tells of an error, unless it is nil or due to an interrupt. The command goes on.
func (s *shell) report(ctx context.Context, err error) {
	if err == nil || ctx.Err() != nil {
		return
	}
	s.failed = true
	s.tell(s.name + ": " + message(err) + "\n")
}

// warn tells of something that does not change the exit code.
func (s *shell) warn(err error) { s.tell(s.name + ": Warning: " + err.Error() + "\n") }

// message words an error. For one that a NameNode threw, those are the NameNode's own words.
func message(err error) string {
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		if remote, ok := cause.(*ipc.RemoteError); ok { //nolint:errorlint // One of several joined errors is not all there is to tell.
			line, _, _ := strings.Cut(remote.Message, "\n")
			if draft, ok := errors.AsType[*copier.DraftError](err); ok {
				return draft.Reword(line)
			}
			return line
		}
	}
	return err.Error()
}

// tell writes to standard error, after all that has gone to standard output.
func (s *shell) tell(text string) {
	_ = s.out.Flush() // The writer keeps its error for the end.
	write := func() { _, _ = io.WriteString(s.streams.Err, settings.HideSecrets(text)) }
	if s.bar != nil {
		s.bar.Interrupt(write)
	} else {
		write()
	}
}

// printf writes to standard output. If that fails, the end of the command tells.
func (s *shell) printf(format string, args ...any) { _, _ = fmt.Fprintf(s.out, format, args...) }

// stopped tells whether there is no point in going on: nobody reads the output, or wants it.
func (s *shell) stopped(ctx context.Context) bool {
	_, err := s.out.Write(nil)
	return err != nil || ctx.Err() != nil
}

// warnOfNoDefaultFS helps those who would take their local files for the cluster's.
func (s *shell) warnOfNoDefaultFS() error {
	r := settings.Reader{Conf: s.conf}
	if r.Boolean("hadoop.shell.missing.defaultFs.warning", false) && r.Trimmed(settings.DefaultFSKey, "file:///") == "file:///" {
		s.tell(fmt.Sprintf("Warning: fs.defaultFS is not set when running \"%s\" command.\n", s.name))
	}
	return r.Err()
}

// input returns standard input in a form that ends with ctx, since a read of a terminal or a
// pipe cannot be called off.
func (s *shell) input(ctx context.Context) *bufio.Reader {
	if s.in == nil {
		r, w := io.Pipe()
		context.AfterFunc(ctx, func() { w.CloseWithError(context.Cause(ctx)) })
		go func() {
			_, err := io.Copy(w, s.streams.In)
			w.CloseWithError(err)
		}()
		s.in = bufio.NewReader(r)
	}
	return s.in
}
