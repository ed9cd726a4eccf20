//go:build !unix

package cluster

import (
	"errors"
	"os"
	"syscall"
)

func childAttributes() *syscall.SysProcAttr { return nil }

func killGroup(int) error { return errors.ErrUnsupported }

func signalFrozen(*os.Process, bool) error { return errors.ErrUnsupported }
