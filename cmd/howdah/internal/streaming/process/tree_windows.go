package process

import (
	"errors"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Tree is a running program with its descendants.
type Tree struct {
	cmd *exec.Cmd
	// job kills its processes when this handle is closed, as it is when this process ends.
	job windows.Handle
}

// Start starts cmd, whose Env must be set.
func Start(cmd *exec.Cmd) (*Tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	t := &Tree{cmd, job}
	var assignErr error
	err = cmd.Process.WithHandle(func(handle uintptr) {
		assignErr = windows.AssignProcessToJobObject(job, windows.Handle(handle))
	})
	if err := errors.Join(err, assignErr); err != nil {
		t.Kill()
		t.Wait()
		return nil, err
	}
	return t, nil
}

// Wait returns when the program itself has ended.
func (t *Tree) Wait() Exit {
	_ = t.cmd.Wait() // The state tells all, since the streams are files.
	return Exit{Code: t.cmd.ProcessState.ExitCode()}
}

// Kill ends the program and its descendants. It must be called once, even if the program has ended.
func (t *Tree) Kill() {
	_ = t.cmd.Process.Kill() // It may have ended.
	_ = windows.CloseHandle(t.job)
}

// Sweep has nothing to do, since no process can leave its job object.
func Sweep() {}
