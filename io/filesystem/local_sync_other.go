//go:build !linux

package filesystem

import "os"

// startWriteback leaves the timing to the system.
func startWriteback(*os.File, int64, int64) {}
