//go:build !unix

package cluster

import (
	"errors"
	"os"
	"syscall"
)

func childAttributes() *syscall.SysProcAttr { return nil }

func signalFrozen(*os.Process, bool) error { return errors.ErrUnsupported }
