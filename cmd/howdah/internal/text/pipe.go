package text

import (
	"errors"
	"runtime"
	"syscall"
)

// isBrokenPipe reports whether a write failed because its reader has gone.
func isBrokenPipe(err error) bool {
	if runtime.GOOS == "windows" {
		const errorBrokenPipe, errorNoData = syscall.Errno(109), syscall.Errno(232)
		return errors.Is(err, errorBrokenPipe) || errors.Is(err, errorNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}
