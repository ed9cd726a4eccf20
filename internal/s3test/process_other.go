//go:build !linux

package s3test

import "syscall"

// Only Linux ends a child with its parent.
func dieWithParent() *syscall.SysProcAttr { return nil }
