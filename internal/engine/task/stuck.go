package task

import (
	"context"
	"log/slog"
	"time"

	"github.com/howdah-mr/howdah/internal/settings"
)

// stuckAfter is how long code may take to notice that its attempt has failed, before the user is told.
const stuckAfter = time.Second

// WarnIfStuck logs why the attempt must stop, if end has not been called soon after. One
// goroutine may wait for ever for another that has failed, and the error would then never be seen.
func (a *Attempt) WarnIfStuck() (end func()) {
	ended := make(chan struct{})
	stop := context.AfterFunc(a.untilFailure, func() {
		select {
		case <-ended:
		case <-time.After(stuckAfter):
			slog.Warn("an attempt must stop, but its code has not returned: whatever waits on a channel must also wait on ctx.Done()",
				"attempt", a.ID.String(), "cause", context.Cause(a.untilFailure))
		}
	})
	return func() {
		stop()
		close(ended)
	}
}

// Await runs code that the caller can cut off from the task's input and output. Once the attempt
// must stop, it waits only for mapreduce.task.timeout, after which a cluster would kill the code.
func (a *Attempt) Await(code func()) {
	defer a.WarnIfStuck()()
	// The code may change the configuration, so this is read first. A bad value is for YARN to refuse.
	millis, _ := a.Conf.GetLong(settings.TaskTimeoutKey, 600_000)
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		code()
	}()
	select {
	case <-returned:
		return
	case <-a.untilFailure.Done():
	}
	var timeout <-chan time.Time
	if patience := time.Duration(millis) * time.Millisecond; patience > 0 {
		timeout = time.After(patience)
	}
	select {
	case <-returned:
	case <-timeout:
		a.hasGivenUp.Store(true)
		a.signals.Or(stopSignal)
	}
}
