//go:build unix

package process

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

const shell = "/bin/sh"

// Tree is a running program with its descendants.
type Tree struct {
	cmd    *exec.Cmd
	leader *watcher
}

// Start starts cmd, whose Env must be set. As Java and the shells do, it has sh read an
// executable file that the system cannot run, such as a script with no #! line.
func Start(cmd *exec.Cmd) (*Tree, error) {
	sweeper, err := sharedSweeper()
	if err != nil {
		return nil, err
	}
	leader, err := startWatcher("kill -s KILL 0")
	if err != nil {
		return nil, err
	}
	cmd.Env = append(cmd.Env, sweeper.mark)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: leader.cmd.Process.Pid}
	if err = cmd.Start(); errors.Is(err, syscall.ENOEXEC) {
		cmd = throughShell(cmd)
		err = cmd.Start()
	}
	if err != nil {
		leader.release()
		return nil, err
	}
	return &Tree{cmd, leader}, nil
}

func throughShell(cmd *exec.Cmd) *exec.Cmd {
	return &exec.Cmd{
		Path: shell, Args: append([]string{shell, cmd.Path}, cmd.Args[1:]...),
		Dir: cmd.Dir, Env: cmd.Env, SysProcAttr: cmd.SysProcAttr,
		Stdin: cmd.Stdin, Stdout: cmd.Stdout, Stderr: cmd.Stderr,
	}
}

// Wait returns when the program itself has ended.
func (t *Tree) Wait() Exit {
	_ = t.cmd.Wait() // The state tells all, since the streams are files.
	if t.cmd.ProcessState == nil {
		return Exit{Code: -1}
	}
	if status := t.cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		return Exit{Code: 128 + int(status.Signal()), Signal: status.Signal()}
	}
	return Exit{Code: t.cmd.ProcessState.ExitCode()}
}

// Kill ends the program and its group. It must be called once, even if the program has ended.
func (t *Tree) Kill() {
	// The leader has not been waited for, so no other group can have its number.
	_ = syscall.Kill(-t.leader.cmd.Process.Pid, syscall.SIGKILL)
	_ = t.cmd.Process.Kill() // It may have left the group.
	t.leader.release()
}

// watcher is a shell that acts when its lifeline is closed. It has a process group of its
// own, so that a signal to the group of this process does not reach it.
type watcher struct {
	cmd      *exec.Cmd
	lifeline io.Closer
}

func startWatcher(action string, args ...string) (*watcher, error) {
	// A script may send a signal to its whole group.
	const wait = "trap '' HUP INT QUIT TERM; read -r line; "
	cmd := exec.Command(shell, append([]string{"-c", wait + action, "howdah-watcher"}, args...)...)
	cmd.Env = []string{"PATH=/usr/bin:/bin:" + os.Getenv("PATH"), "LC_ALL=C"}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("start the shell that ends a job's processes: %w", err)
	}
	return &watcher{cmd, lifeline}, nil
}

// release has the watcher act now, and waits for it.
func (w *watcher) release() {
	_ = w.lifeline.Close() // Nothing was written.
	_ = w.cmd.Wait()       // It may have killed itself.
}
