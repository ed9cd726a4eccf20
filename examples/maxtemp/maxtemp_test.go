package maxtemp

import (
	"math"
	"testing"

	"github.com/howdah-mr/howdah/mapreduce/mrtest"
)

func TestJob(t *testing.T) {
	in := mrtest.Files("sample.txt")
	result := mrtest.Run(t, Job, in)
	result.Part(0).Want("1951\t46C")
	result.Part(1).Want("1949\t36C", "1952\t27C")
	result.Part(2).Want("1950\t41C")
	mrtest.CheckJob(t, Job, in)
}

func TestALineWithNoUnitFailsTheJob(t *testing.T) {
	mrtest.Run(t, Job, mrtest.Lines("1949-10-01 14:21:02 34")).WantError("cannot parse")
}

func TestReading(t *testing.T) {
	mrtest.CheckWritable(t, Reading{1949, 34}, Reading{1949, -3}, Reading{-1, math.MaxInt32}, Reading{math.MaxInt32, math.MinInt32})
}
