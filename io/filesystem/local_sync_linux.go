package filesystem

import (
	"os"

	"golang.org/x/sys/unix"
)

// startWriteback does not wait for the disk. A write that fails is reported by the next sync.
func startWriteback(file *os.File, offset, length int64) {
	_ = unix.SyncFileRange(int(file.Fd()), offset, length, unix.SYNC_FILE_RANGE_WRITE)
}
