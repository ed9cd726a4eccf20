//go:build linux

package measure

import (
	"math"
	"os"
	"os/exec"
	"testing"
)

func TestPredictionFromAKnownTimeline(t *testing.T) {
	p := Parallelism{Work: map[int]float64{}}
	const cores = 2
	p.add(1, 1, cores)   // planning
	p.add(16, 32, cores) // 32 maps of a second each
	p.add(3, 2, cores)   // two reducers of three seconds each
	p.add(1, 0, cores)   // a sync
	for _, figure := range []struct {
		name      string
		got, want float64
	}{
		{"seconds on one core", p.Seconds(1), 1 + 32 + 6 + 1},
		{"seconds as measured", p.Seconds(cores), 1 + 16 + 3 + 1},
		{"seconds on 16 cores", p.Seconds(16), 1 + 2 + 3 + 1},
		{"speed-up on 64 cores", p.SpeedUp(64), 40.0 / (1 + 1 + 3 + 1)},
		{"serial share", p.SerialShare(), 2.0 / 40},
		{"Amdahl's bound for 19 cores", p.AmdahlSpeedUp(19), 10},
	} {
		if math.Abs(figure.got-figure.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", figure.name, figure.got, figure.want)
		}
	}
}

func TestThreadThatCountsIsReady(t *testing.T) {
	if ready := readyThreads(os.Getpid()); ready < 1 {
		t.Errorf("%d threads are ready", ready)
	}
}

func TestSleepIsSerial(t *testing.T) {
	p, err := Watch(exec.Command("sleep", "0.3"), 2)
	if err != nil || p.Waiting == 0 || p.SerialShare() != 1 {
		t.Errorf("got %+v, %v", p, err)
	}
}
