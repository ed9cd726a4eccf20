package verify

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/counterlog"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/io/listing"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// outcome is what one run of one command has left.
type outcome struct {
	dir      filesystem.Path // holds out, stdout and stderr
	took     time.Duration
	failure  string // empty if it succeeded
	lastSaid []string
	counters counterlog.Log
	printed  []string // the lines that -stdout selects
}

func (o *outcome) output() filesystem.Path { return o.dir.Join("out") }

// runSide runs one command, with its output and its logs in a new directory.
func (v *verifier) runSide(ctx context.Context, side int, inputs []string, dir filesystem.Path) (*outcome, error) {
	if err := v.fsys.MkdirAll(ctx, dir); err != nil {
		return nil, err
	}
	// A process can write only to local files, and dir may be on a cluster.
	var logs [2]*os.File
	for i, name := range []string{"stdout", "stderr"} {
		log, err := os.Create(filepath.Join(v.localDir, name))
		if err != nil {
			return nil, err
		}
		defer log.Close() //nolint:errcheck // Only the command wrote to it.
		logs[i] = log
	}
	o := &outcome{dir: dir}
	start := time.Now()
	failure, err := v.commands[side].fill(inputs, v.argument(o.output())).run(ctx, v.timeout, logs[0], logs[1])
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("-%s: %w", sideFlags[side], err)
	}
	o.took, o.failure = time.Since(start), failure

	if err := v.readLogs(ctx, o, logs[0], logs[1]); err != nil {
		return nil, err
	}
	if o.failure == "" && o.counters.Failed {
		o.failure = "it exited with 0, but a job has failed"
	}
	if o.failure == "" && v.comparesOutput() {
		o.failure, err = v.checkOutput(ctx, o.output())
	}
	return o, err
}

func (v *verifier) readLogs(ctx context.Context, o *outcome, stdout, stderr *os.File) error {
	for _, log := range []*os.File{stdout, stderr} {
		saved, err := v.fsys.Create(ctx, o.dir.Join(filepath.Base(log.Name())))
		if err != nil {
			return err
		}
		if err := errors.Join(copyWithoutSecrets(saved, log), saved.Close()); err != nil {
			return err
		}
	}
	var err error
	// Hadoop logs to either stream, as its log4j.properties says.
	if o.counters, err = counterlog.Read(io.MultiReader(fromStart(stdout), fromStart(stderr))); err != nil {
		return err
	}
	if o.lastSaid, err = lastLines(stderr); err != nil {
		return err
	}
	if v.stdout == nil {
		return nil
	}
	lines := bufio.NewScanner(fromStart(stdout))
	lines.Buffer(nil, maxPrintedLine)
	for lines.Scan() {
		if v.stdout.Match(lines.Bytes()) {
			o.printed = append(o.printed, lines.Text())
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("read %s: %w", o.dir.Join("stdout"), err)
	}
	return nil
}

// copyWithoutSecrets is for a log that has its command line in it, as that of a script may.
func copyWithoutSecrets(dst io.Writer, log *os.File) error {
	lines, buffered := bufio.NewReaderSize(fromStart(log), 1<<20), bufio.NewWriter(dst)
	for {
		line, err := lines.ReadSlice('\n')
		_, _ = buffered.WriteString(settings.HideSecrets(string(line))) // Flush returns the error.
		if errors.Is(err, io.EOF) {
			return buffered.Flush()
		} else if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}

const maxPrintedLine = 16 << 20

func fromStart(f *os.File) io.Reader { return io.NewSectionReader(f, 0, 1<<62) }

// checkOutput tells why an output is not that of finished jobs, or returns "". A job that
// fails leaves an empty directory, and many a driver exits with 0 all the same.
func (v *verifier) checkOutput(ctx context.Context, output filesystem.Path) (failure string, err error) {
	root, err := v.fsys.Stat(ctx, output)
	if errors.Is(err, fs.ErrNotExist) {
		return "it exited with 0, but wrote nothing to {out}", nil
	}
	if err != nil {
		return "", err
	}
	var hasFiles, unfinished bool
	err = listing.Walk(ctx, v.fsys, root, func(entry *listing.Entry) error {
		hasFiles = hasFiles || !entry.IsDir
		unfinished = unfinished || entry.Path.Name() == layout.Temporary
		return nil
	})
	if unfinished || !hasFiles {
		return "it exited with 0, but {out} is that of a job that did not finish", err
	}
	return "", err
}
