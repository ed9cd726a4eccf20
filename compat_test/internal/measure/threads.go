//go:build linux

package measure

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// sampleInterval is long enough that reading the states of 100 threads takes little of a core.
const sampleInterval = 20 * time.Millisecond

// Parallelism tells how much of a run could use how many cores.
//
// Linux shares the cores evenly among the threads that are ready to run. So those threads
// keep pace with one another as they would if each had a core, and their number at any
// moment is the number of cores that the process could use then.
type Parallelism struct {
	// Waiting is the seconds in which no thread was ready, as when all wait for the disk.
	Waiting float64
	// Work holds, for each number of ready threads, the seconds of CPU that were spent with so many.
	Work map[int]float64
}

// Watch runs cmd as [Run] does, on a machine that has so many cores and is otherwise
// idle. Meanwhile it counts the threads of the process that are ready to run.
func Watch(cmd *exec.Cmd, cores int) (Parallelism, error) {
	p := Parallelism{Work: map[int]float64{}}
	_, err := run(cmd, func() error {
		if err := cmd.Start(); err != nil {
			return err
		}
		exited := make(chan error)
		go func() { exited <- cmd.Wait() }()
		for last := time.Now(); ; {
			select {
			case err := <-exited:
				return err
			case <-time.After(sampleInterval):
				ready, now := readyThreads(cmd.Process.Pid), time.Now()
				p.add(now.Sub(last).Seconds(), ready, cores)
				last = now
			}
		}
	})
	return p, err
}

func (p *Parallelism) add(seconds float64, ready, cores int) {
	if ready == 0 {
		p.Waiting += seconds
	} else {
		p.Work[ready] += seconds * float64(min(ready, cores))
	}
}

// readyThreads counts those that have a core or wait for one. A thread that cannot
// be read has just ended, so it is not ready.
func readyThreads(pid int) (ready int) {
	dir := fmt.Sprintf("/proc/%d/task", pid)
	threads, _ := os.ReadDir(dir)
	for _, thread := range threads {
		stat, _ := os.ReadFile(filepath.Join(dir, thread.Name(), "stat"))
		if bytes.HasPrefix(afterName(stat), []byte(" R")) { // The state comes first.
			ready++
		}
	}
	return ready
}

// Seconds predicts the time on so many cores, if each is as fast as these are.
func (p Parallelism) Seconds(cores int) float64 {
	seconds := p.Waiting
	for ready, work := range p.Work {
		seconds += work / float64(min(ready, cores))
	}
	return seconds
}

// SerialShare returns the share of the time on one core that no other core can shorten.
func (p Parallelism) SerialShare() float64 { return (p.Waiting + p.Work[1]) / p.Seconds(1) }

// SpeedUp predicts how many times as fast the run is on so many cores as on one.
func (p Parallelism) SpeedUp(cores int) float64 { return p.Seconds(1) / p.Seconds(cores) }

// AmdahlSpeedUp is the bound on SpeedUp that Amdahl's law gives. It supposes that all
// work but the serial share could use every core.
func (p Parallelism) AmdahlSpeedUp(cores int) float64 {
	serial := p.SerialShare()
	return 1 / (serial + (1-serial)/float64(cores))
}
