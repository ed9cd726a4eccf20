package streaming

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
)

// family starts descendants of each kind that is hard to find. All hold the FIFO "alive" open,
// so the test, which reads that, sees its end when the last of them has ended.
const family = `#!/bin/sh
read -r role
if [ "$role" = culprit ]; then
	until [ -e "$1/started" ]; do sleep 0.01; done
	exit 1
fi
exec 3>"$1/alive" >/dev/null 2>&1
trap '' HUP INT TERM
(sleep 600 &)
env -i sleep 600 &
(setsid sh -c 'sleep 600 & echo started >&3; wait' &)
[ "$role" = quitter ] || sleep 600
until [ -e "$1/started" ]; do sleep 0.01; done
`

func TestNoProcessOutlivesTheJob(t *testing.T) {
	t.Parallel()
	job := func(name, role string) pipeline {
		// With two maps at once, the first is that of the longer file.
		return newPipeline(name, hadoop.Bytes(role), oneAttempt, "-D mapreduce.local.map.tasks.maximum=2", "-file family.sh", "-mapper family.sh DIR").with("family.sh", family)
	}
	for _, test := range []struct {
		pipeline
		signal  syscall.Signal
		toGroup bool
		exit    int
	}{
		{pipeline: job("success", "quitter")},
		{pipeline: job("another task fails", "waiter").with("in/b", "culprit"), exit: 1},
		{pipeline: job("Ctrl-C", "waiter"), signal: syscall.SIGINT, toGroup: true, exit: 1},
		{pipeline: job("kill -9", "waiter"), signal: syscall.SIGKILL, exit: -1},
		{pipeline: job("kill -9 of the group", "waiter"), signal: syscall.SIGKILL, toGroup: true, exit: -1},
	} {
		t.Run(test.Name, func(t *testing.T) {
			t.Parallel()
			cmd := test.command(t)
			alive := openFIFO(t, cmd.Dir+"/alive")
			placeholder, err := os.OpenFile(alive.Name(), os.O_WRONLY, 0) // Until then, it keeps the FIFO from ending.
			must(t, err)
			cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			must(t, cmd.Start())
			_, err = bufio.NewReader(alive).ReadString('\n')
			must(t, errors.Join(err, placeholder.Close(), os.WriteFile(cmd.Dir+"/started", nil, 0o666)))

			if target := cmd.Process.Pid; test.signal != 0 {
				if test.toGroup {
					target = -target
				}
				must(t, syscall.Kill(target, test.signal))
			}
			if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != test.exit {
				t.Errorf("%v, want the code %d", cmd.ProcessState, test.exit)
			}
			if _, err := io.ReadAll(alive); err != nil {
				t.Fatalf("a process lives on: %v", err)
			}
			awaitNoWorkDirs(t, cmd.Dir+"/tmp")
		})
	}
}

func TestASettingThatIsTooLongForLinuxIsExplained(t *testing.T) {
	t.Parallel()
	got, stderr := newPipeline("", "", "-D half="+strings.Repeat("x", 70_000), "-D whole=${half}${half}", "-mapper cat").run(t)
	if got.Exit != 1 || !strings.Contains(stderr, "cut them with stream.jobconf.truncate.limit") {
		t.Errorf("got %+v after:\n%s", got, stderr)
	}
}

func TestADaemonOutsideTheGroupCannotHangTheJob(t *testing.T) {
	t.Parallel()
	got, stderr := newPipeline("", "", oneAttempt, "-D stream.joindelay.milli=1", "-D mapreduce.task.timeout=1500",
		`-mapper sh -c 'setsid sh -c "touch left; sleep 600" & until [ -e left ]; do sleep 0.01; done'`).run(t)
	if got.Exit != 1 || !strings.Contains(stderr, "timed out") {
		t.Errorf("got %+v after:\n%s", got, stderr)
	}
}

// patience is far more than is needed, because a loaded machine is not a failure.
const patience = time.Minute

func openFIFO(t *testing.T, path string) *os.File {
	must(t, syscall.Mkfifo(path, 0o666))
	fifo, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	t.Cleanup(func() { must(t, fifo.Close()) })
	must(t, fifo.SetDeadline(time.Now().Add(patience)))
	return fifo
}

func awaitNoWorkDirs(t *testing.T, tmp string) {
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		left, err := filepath.Glob(tmp + "/howdah-streaming-*")
		must(t, err)
		if len(left) == 0 {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("left %q", left)
		}
	}
}
