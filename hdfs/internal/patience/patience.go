// Package patience tells the user whom a long wait is for, well before its timeout.
package patience

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// Limit is how long a wait goes unmentioned. Only tests change it.
var Limit = 10 * time.Second

// mentioned holds the servers whose waits have been logged, and still last.
var mentioned sync.Map

// Watch logs one line unless stop is called in time. Waits for one server that
// overlap, as those of a job's tasks do, share that line.
func Watch(ctx context.Context, server string) (stop func()) {
	spoke := make(chan bool, 1)
	timer := time.AfterFunc(Limit, func() {
		_, known := mentioned.LoadOrStore(server, nil)
		if !known {
			slog.WarnContext(ctx, "still waiting for "+server)
		}
		spoke <- !known
	})
	return func() {
		if !timer.Stop() && <-spoke {
			mentioned.Delete(server)
		}
	}
}
