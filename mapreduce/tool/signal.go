package tool

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilInterrupted returns a context that the first Ctrl-C, SIGTERM or SIGHUP
// ends, so that a job can clean up. A second one kills the process as usual.
func untilInterrupted() (ctx context.Context, stop func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Listening would undo nohup.
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stopListening := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stopListening)

	// Otherwise progress written to a closed pipe, as after "2>&1 | head", would
	// kill the job halfway.
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)

	return ctx, func() {
		stopListening()
		signal.Stop(brokenPipes)
	}
}
