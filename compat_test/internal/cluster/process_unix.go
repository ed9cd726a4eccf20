//go:build unix

package cluster

import (
	"os"
	"syscall"
)

func signalFrozen(p *os.Process, frozen bool) error {
	if frozen {
		return p.Signal(syscall.SIGSTOP)
	}
	return p.Signal(syscall.SIGCONT)
}
