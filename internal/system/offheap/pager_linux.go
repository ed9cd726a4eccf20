package offheap

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

func preferSmallPages(part []byte) { _ = unix.Madvise(part, unix.MADV_NOHUGEPAGE) }

// populate reads the thread's own clock, so that waiting for a core does not count.
func populate(part []byte) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := threadTime()
	_ = unix.Madvise(part, unix.MADV_POPULATE_WRITE) // Before Linux 5.14, the pages come when they are used.
	return threadTime() - start
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // Without the clock, no page is slow.
	return time.Duration(now.Nano())
}
