//go:build unix && !linux

package cluster

import "syscall"

// childAttributes keeps Ctrl-C for the parent. It also ends even a frozen child
// with it, because the system hangs up on a stopped group that is orphaned.
func childAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
