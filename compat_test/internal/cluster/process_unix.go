//go:build unix

package cluster

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"time"
)

var liveState = regexp.MustCompile(`(?m)^State:\s+[RSD]`)

// killGroup is kill -9 of a process group, which may be gone.
func killGroup(leader int) error {
	// To the system, 0 would mean this process's own group, and 1 every process of the user.
	if leader <= 1 {
		return fmt.Errorf("%d cannot be the leader of a container's processes", leader)
	}
	if err := syscall.Kill(-leader, syscall.SIGKILL); !errors.Is(err, syscall.ESRCH) {
		return err
	}
	return nil
}

func signalFrozen(p *os.Process, frozen bool) error {
	if !frozen {
		return p.Signal(syscall.SIGCONT)
	}
	if err := p.Signal(syscall.SIGSTOP); err != nil {
		return err
	}
	// One thread takes the signal, and stops the others. Until it gets a core, they go on answering.
	for start := time.Now(); hasLiveThread(p.Pid); time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			return errors.Join(errors.New("it did not stop within a minute"), p.Signal(syscall.SIGCONT))
		}
	}
	return nil
}

// hasLiveThread tells whether a thread of a process runs, or sleeps and may wake. It
// reports false on a system that has no /proc.
func hasLiveThread(pid int) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", pid))
	return slices.ContainsFunc(threads, func(path string) bool {
		status, _ := os.ReadFile(path) // The thread may have ended.
		return liveState.Match(status)
	})
}
