//go:build linux

package javabench

import (
	"fmt"
	"time"

	"golang.org/x/sys/unix"
)

// side is Go or Java, with the rounds that it has run.
type side struct {
	run    func(passes int) (cpu time.Duration, err error)
	inputs int           // in one pass
	passes int           // that fill a round
	spent  time.Duration // in all rounds
	costs  []float64     // nanoseconds for an operation, in each round
}

// round runs for about roundTime.
func (s *side) round() error {
	passes := max(s.passes, 1)
	cpu, err := s.run(passes)
	if err != nil {
		return err
	}
	s.spent += cpu
	s.costs = append(s.costs, float64(cpu)/float64(passes*s.inputs))
	s.passes = int(time.Duration(passes) * roundTime / max(cpu, time.Microsecond))
	return nil
}

// warmUp runs rounds for at least the given time, and until they stop getting faster.
func (s *side) warmUp(least time.Duration) error {
	const gain = 0.95 // A smaller step is noise.
	var best float64
	for steady := 0; steady < steadyRounds || s.spent < least; steady++ {
		if err := s.round(); err != nil {
			return err
		}
		if cost := s.costs[len(s.costs)-1]; best == 0 || cost < gain*best {
			best, steady = cost, 0
		}
	}
	s.costs = nil
	return nil
}

// timeProcess returns the CPU time that all threads of a process use while work runs. A pid of 0
// stands for this process.
func timeProcess(pid int, work func() error) (time.Duration, error) {
	clock := int32(^pid<<3 | 2) // This is what clock_getcpuclockid returns.
	var before, after unix.Timespec
	if err := unix.ClockGettime(clock, &before); err != nil {
		return 0, fmt.Errorf("reading the CPU clock of process %d: %w", pid, err)
	}
	if err := work(); err != nil {
		return 0, err
	}
	err := unix.ClockGettime(clock, &after)
	return time.Duration(after.Nano() - before.Nano()), err
}
