// Package child is the process in a container: it runs one attempt for Hadoop's
// application master, in place of org.apache.hadoop.mapred.YarnChild.
//
// The attempt is that of package task, as on a laptop. This package gives it a
// split or the fetched map output, memory, and the master's leave to commit, and
// tells the master how it goes. docs/cluster-tasks.md describes the whole.
package child

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/failure"
	"github.com/howdah-mr/howdah/internal/engine/yarn/umbilical"
	"github.com/howdah-mr/howdah/internal/rpc/ipc"
	"github.com/howdah-mr/howdah/internal/system/backoff"
	"github.com/howdah-mr/howdah/internal/system/sysprop"
)

// The exit codes are YarnChild's. The master takes any exit before done for a failure.
const (
	exitReported  = 0 // the master has been told, of success or of failure
	exitFailure   = 1
	exitLost      = 65
	exitDismissed = 66
)

// Main runs a task if args are those of a container, and returns the code to exit
// with. The caller must exit, as the attempt's goroutines may still be running.
//
// It leaves SIGTERM to end the process: the master removes what a killed attempt wrote.
func Main(args []string) (code int, isTask bool) {
	own, isTask := sysprop.TaskArguments(args)
	if !isTask {
		return refuseJava(os.Args[0], args)
	}
	sysprop.UseCommandLine(args)
	err := run(context.Background(), own)
	switch {
	case err == nil:
		return exitReported, true
	case errors.Is(err, umbilical.ErrDismissed):
		code = exitDismissed
	case errors.Is(err, umbilical.ErrLost):
		code = exitLost
	default:
		code = exitFailure
	}
	// The NodeManager puts the end of this into the attempt's diagnostics.
	fmt.Fprintln(os.Stderr, failure.Format(err))
	return code, true
}

// refuseJava keeps the driver from running when a container's script takes this
// executable for the JVM whose name it has. Some sites ask that for its version.
func refuseJava(executable string, args []string) (code int, handled bool) {
	if filepath.Base(executable) != "java" || os.Getenv("CONTAINER_ID") == "" {
		return 0, false
	}
	if slices.Equal(args, []string{"-version"}) {
		return 0, true
	}
	fmt.Fprintf(os.Stderr, "in the container of a Go task, $JAVA_HOME/bin/java is that task's program, which cannot run %q\n", args)
	return exitFailure, true
}

// run returns an error that the master could not be told of.
func run(ctx context.Context, args []string) (err error) {
	box, err := readContainer(args, os.Getenv)
	if err != nil {
		return err
	}
	defer func() { err = blame(box.id, err) }()
	if box.workDir, err = os.Getwd(); err != nil {
		return err
	}
	// As with java.io.tmpdir, temporary files go when the container does.
	if err := os.Setenv("TMPDIR", filepath.Join(box.workDir, "tmp")); err != nil {
		return err
	}
	c, err := box.loadConf()
	if err != nil {
		return err
	}
	ipc.BecomeTask(box.user)
	login, err := ipc.NewLogin(c)
	if err != nil {
		return err
	}
	master, err := umbilical.NewClient(c, login, box.master, box.id)
	if err != nil {
		return err
	}
	defer master.Close() //nolint:errcheck // It never fails.

	w := &worker{container: box, conf: c, master: master, load: task.LoadProgram, limit: budget.apply, secret: login.Secret}
	if w.task, err = awaitTask(ctx, master, box.number); err != nil {
		return err
	}
	return w.run(ctx)
}

func awaitTask(ctx context.Context, master *umbilical.Client, container int64) (t *umbilical.Task, err error) {
	err = poll(ctx, func() (bool, error) {
		t, err = master.GetTask(ctx, container)
		return t != nil, err
	})
	return t, err
}

// poll asks at once, and then less and less often, until the answer is true or an error.
func poll(ctx context.Context, ask func() (bool, error)) error {
	for wait := 10 * time.Millisecond; ; wait = min(2*wait, time.Second) {
		if ok, err := ask(); ok || err != nil {
			return err
		}
		if err := backoff.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// blame names the attempt in an error that does not yet.
func blame(id task.ID, err error) error {
	if err == nil || errors.As(err, new(*task.Error)) {
		return err
	}
	return &task.Error{ID: id, Err: err}
}
