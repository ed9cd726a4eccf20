package cluster

import "syscall"

// childAttributes keeps Ctrl-C for the parent, and ends even a frozen child with it.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
