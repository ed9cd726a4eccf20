//go:build linux

package measure

import (
	"bytes"
	"fmt"
	"os"
	"strings"
)

// ticksPerSecond is the unit of the times in /proc.
const ticksPerSecond = 100

// CPUSoFar returns the seconds of CPU that a running process has used, without its children.
func CPUSoFar(pid int) (float64, error) {
	file := fmt.Sprintf("/proc/%d/stat", pid)
	stat, err := os.ReadFile(file)
	if err != nil {
		return 0, err
	}
	const firstTime = 11 // The time in user mode is followed by that in the kernel.
	fields := strings.Fields(string(afterName(stat)))
	var user, system float64
	if _, err := fmt.Sscan(strings.Join(fields[min(firstTime, len(fields)):], " "), &user, &system); err != nil {
		return 0, fmt.Errorf("%s: %w", file, err)
	}
	return (user + system) / ticksPerSecond, nil
}

// afterName returns the rest of a file "stat" after the name, which is in brackets and may hold some too.
func afterName(stat []byte) []byte { return stat[bytes.LastIndexByte(stat, ')')+1:] }
